// Classes with abilities and hooks. In a clone: `npm run build`, then `node examples/vampire.js`.
import { abilities, fight, Paladin, Person, simulateArena, Thing, Warrior } from 'tiltyard';

// Abilities are plain numbers under one symbol. Such a class is saved and measured like any other.
class Vampire extends Person {
  [abilities] = { drain: 0.6, revive: 0.25 };
}

class SpikedBelt extends Thing {
  [abilities] = { thorns: 0.15 };
}

// For anything else there are hooks. This one remembers who struck it, and pays them back.
class Avenger extends Person {
  grudges = new Map();

  [abilities] = {
    onStruck({ striker, taken }) {
      this.grudges.set(striker, (this.grudges.get(striker) ?? 0) + taken);
    },
    onStrike({ target, hurt, heal }) {
      const grudge = this.grudges.get(target) ?? 0;
      this.grudges.delete(target);
      hurt(target, grudge / 2);
      heal(this, grudge / 4);
    },
  };
}

// A list within the list is a team.
const vlad = new Vampire('Vlad', 100, 25, 0.1);
vlad.setThings([new SpikedBelt('Spiked belt', 0.02, 0, 0)]);
const night = [vlad, new Avenger('Edmond', 100, 25, 0.1)];
const day = [new Paladin('Galahad', 100, 20, 0.1), new Warrior('Ulf', 100, 20, 0.1)];
const { team, events } = fight([night, day], { seed: 'example' });
console.log(`${team.map(({ name }) => name).join(' and ')} win, after ${events.at(-1).blows} blows.`);

// The lab measures hooks on real objects, which it makes anew for each battle.
const fighters = [Vampire, Avenger].map((kind) => ({
  name: kind.name,
  class: kind,
  hp: 100,
  attack: 20,
  protection: 0.1,
}));
const { classes, runs } = simulateArena({ fighters }, { seed: 'example' });
console.log(`In ${runs} duels the vampire wins ${(100 * classes.vampire.p).toFixed(1)}%.`);
