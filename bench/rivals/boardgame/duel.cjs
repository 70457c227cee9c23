// The classic duel, always attacking, written the ordinary way for boardgame.io.
// Usage: node duel.cjs RUNS. Prints the seconds taken and the share of duels won by the hero.
process.env.NODE_ENV = 'production';
const { Client } = require('boardgame.io/client');

const hero = { hp: 1000, defence: 100, str: 120, weapon: 250, accuracy: 0.75 };
const dragon = { hp: 2000, defence: 120, str: 150, weapon: 0, sleep: 0.5, fireball: 0.5 };

const duel = {
  setup: () => ({ hero: hero.hp, dragon: dragon.hp }),
  moves: {
    // One move is a whole round, which spares the framework a second player and half its turns.
    attack({ G, random }) {
      if (random.Number() < hero.accuracy) G.dragon -= hero.str + hero.weapon - dragon.defence;
      if (G.dragon <= 0 || random.Number() < dragon.sleep) return;
      G.hero -= random.Number() < dragon.fireball ? 2 * dragon.str : dragon.str + dragon.weapon - hero.defence;
    },
  },
  endIf: ({ G }) => (G.dragon <= 0 ? { winner: 'hero' } : G.hero <= 0 ? { winner: 'dragon' } : undefined),
  disableUndo: true,
};

function heroWins(seed) {
  const client = Client({ game: { ...duel, seed }, numPlayers: 1, debug: false });
  while (!client.getState().ctx.gameover) client.moves.attack();
  return client.getState().ctx.gameover.winner === 'hero';
}

const runs = Number(process.argv[2]);
for (let run = 0; run < runs / 2; run++) heroWins(`warm-up ${run}`);
const start = performance.now();
let wins = 0;
for (let run = 0; run < runs; run++) wins += Number(heroWins(`duel ${run}`));
console.log((performance.now() - start) / 1000, wins / runs);
