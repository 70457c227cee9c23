// The tournament's numbers.
import { type Field, wholeField } from '../../engine/fields.ts';

export const ROUNDS = { usual: 5, most: 12 } as const;
export const ROUNDS_FIELD: Field = wholeField({ ru: 'число раундов', en: 'rounds' }, 1, ROUNDS.most);

export const PLAYERS = { usual: 8, fewest: 2, most: 200 } as const;

/** How many classes or things a player chooses among. */
export const OFFERED = 3;

export const DUELS_A_MATCH = 3;

/** A class watches every duel, so healers tire sooner than in the arena, and a longer duel than this is a draw. */
export const BLOWS = { fatigue: 20, most: 200 } as const;
