import * as z from 'zod/mini';
import { forkable, type Game } from '../../engine/game.ts';
import { dealArena } from './deal.ts';
import { requireTotals } from './fighter.ts';
import { ArenaMatch } from './match.ts';
import { battleNarrator } from './narrator.ts';
import { arenaNotes, designNotes } from './notes.ts';
import { arenaSetupSchema } from './schemas.ts';
import { planArena } from './settings.ts';
import type { ArenaTypes } from './types.ts';

export const arena: Game<ArenaTypes> = {
  id: 'arena',
  title: { ru: 'Арена', en: 'Arena' },
  revision: 1,
  setupSchema: arenaSetupSchema,
  moveSchema: z.never(),
  deal: (settings, random) => dealArena(planArena(settings), random),
  notes(settings) {
    const plan = planArena(settings);
    return [...designNotes(settings), ...arenaNotes(plan)];
  },
  start: forkable((setup, random) => new ArenaMatch(setup, random)),
  narrator: (setup, language, random) => battleNarrator(setup.fighters, language, random),
  explain: (refusal) => refusal,
  requireRecordable: (setup) => requireTotals(setup.fighters),
};
