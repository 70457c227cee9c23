// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import fc from 'fast-check';
import { withoutIdle } from '../../src/games/dragon/monster-edits.ts';

/** A move. Its `then` comes last, so that no test need spell the key. */
export const move = (name, rest = {}, then = undefined) => ({ name, ...rest, ...(then && { then }) });

export const BABA_YAGA = {
  name: 'Баба-яга',
  hp: 2000,
  defence: 120,
  moves: [
    move('Метла', { chance: 0.5, damage: 220 }),
    move('Прячется в ступе', { chance: 0.25, guard: 200 }),
    move('Колдует', { chance: 0.25, guard: -120 }, 'Проклятие'),
    move('Проклятие', { damage: 400, fire: true }),
  ],
  phases: [
    {
      below: 0.5,
      moves: [move('Костяная нога', { chance: 0.7, damage: 280 }), move('Переводит дух', { chance: 0.3, guard: -120 })],
    },
  ],
};

export const upTo = (max, min = 0) => fc.integer({ min, max });
export const chance = fc.constantFrom(0, 0.3, 0.5, 0.75, 1);
const SPLITS = [[1], [1, 0], [0.5, 0.5], [0.25, 0.75, 0], [0.2, 0.3, 0.5]];
const effects = fc.record({
  damage: fc.constantFrom(0, 0, 2, 3, 5, 9),
  fire: fc.boolean(),
  guard: fc.constantFrom(0, 0, -3, -1, 2, 20),
  next: fc.option(upTo(8), { freq: 2 }),
});
const list = fc.tuple(fc.constantFrom(...SPLITS), fc.array(effects, { minLength: 3, maxLength: 3 }));

/** Chains, endless circles, walls that no sword passes, and phases in any order. */
const monster = fc
  .tuple(fc.array(list, { minLength: 1, maxLength: 3 }), fc.shuffledSubarray([0.3, 0.5, 0.8], { minLength: 2 }))
  .map(([lists, thresholds]) => {
    const names = lists.flatMap(([split], at) => split.map((_, index) => `m${at}${index}`));
    const [moves, ...later] = lists.map(([split, all], at) =>
      split.map((share, index) => {
        const { next, ...rest } = all[index];
        return move(`m${at}${index}`, { chance: share, ...rest }, next !== null && names[next % names.length]);
      }),
    );
    return withoutIdle({ moves, phases: later.map((own, index) => ({ below: thresholds[index], moves: own })) });
  });

export const smallHero = fc.record({
  hp: upTo(16, 1),
  defence: upTo(4),
  str: upTo(5, 2),
  weapon: upTo(3),
  shield: upTo(4),
  accuracy: chance,
  potions: upTo(2),
  heal: upTo(8),
  blocks: upTo(2),
  heavy: chance,
});

export const smallMonsterDuels = fc.record({
  rules: fc.constantFrom('classic', 'tactics'),
  hero: smallHero,
  dragon: fc.tuple(upTo(16, 1), upTo(3), monster).map(([hp, defence, own]) => ({ hp, defence, ...own })),
});
