// The duel's numbers. Change any of them, and `npm start -- dragon` plays the new game.

export const hero = {
  hp: 1000,
  defence: 100,
  str: 120,
  weapon: 250,
  shield: 150,
  accuracy: 0.75,
  potions: 1,
  heal: 500,
};

export const dragon = {
  hp: 2000,
  defence: 120,
  str: 150,
  weapon: 0,
  sleep: 0.5,
  fireball: 0.5,
};

/** What the tactics rules add or change. */
export const tactics = {
  hero: { blocks: 2, heavy: 0.35 },
  dragon: { weapon: 50, sleep: 0.3 },
};
