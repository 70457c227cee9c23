// A class of fighter of your own. In a clone: `npm run build`, then `node examples/own-class.js`.
import { arena, fight, nameIn, openRecord, Paladin, Person, Session, Thing } from 'tiltyard';

// A class is a constructor that changes the numbers on their way to Person, and a chance to dodge.
class Rogue extends Person {
  dodge = 0.25;

  constructor(name, hp, attack, protection) {
    super(name, hp * 0.75, attack * 3, protection);
  }
}

// 1. Make the fighters yourself: name, hp, attack, protection.
const robin = new Rogue('Robin', 100, 20, 0.1);
robin.setThings([new Thing('Cloak', 0.05, 0, 10)]); // name, protection, attack, life
console.log(`${robin.name}: ${robin.hp} hp, attack ${robin.attack}, protection ${robin.protection}`);

const { winner } = fight([robin, new Paladin('Galahad', 100, 20, 0.1)], { seed: 'example' });
console.log(`The duel goes to ${winner.name}, with ${winner.hp} hp left.\n`);

// 2. Or enter the class in a battle. The arena rolls what is left out: stats, things and two more fighters.
const session = Session.start(arena, { count: 3, fighters: [{ name: 'Marian', class: Rogue }] }, 'example');
for (const fighter of session.view().fighters) {
  console.log(`${nameIn(fighter.name, 'en')}, ${fighter.class}: ${fighter.hp} hp, attack ${fighter.attack}`);
}

const tell = session.narrator('en');
for (const event of session.advance()) {
  for (const line of tell(event)) console.log(line.text);
}

// 3. A record keeps each fighter's totals, so it opens where there is no Rogue. For abilities and hooks, see vampire.js.
const saved = JSON.stringify(session.record());
console.log(`\nThe record replays to the outcome "${openRecord(saved).outcome}".`);
