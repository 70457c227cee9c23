import { forkable, type Game } from '../../engine/game.ts';
import { oneOf } from '../../engine/schema.ts';
import { DuelMatch } from './match.ts';
import { duelNarrator } from './narrator.ts';
import { duelNotes, duelSetup, duelSetupSchema } from './settings.ts';
import { DUEL_MOVES, type DuelTypes } from './types.ts';
import { DUEL_REFUSALS } from './words.ts';

export const dragon: Game<DuelTypes> = {
  id: 'dragon',
  title: { ru: 'Дракон', en: 'Dragon' },
  revision: 1,
  setupSchema: duelSetupSchema,
  moveSchema: oneOf(DUEL_MOVES),
  deal: (settings) => duelSetup(settings),
  notes: duelNotes,
  start: forkable((setup, random) => new DuelMatch(setup, random)),
  narrator: duelNarrator,
  explain: ({ reason }, language) => DUEL_REFUSALS[reason][language],
};
