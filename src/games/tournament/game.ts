import * as z from 'zod/mini';
import { forkable, type Game } from '../../engine/game.ts';
import { nameSchema, numberIn, oneOf } from '../../engine/schema.ts';
import { TournamentMatch } from './match.ts';
import { explainTournament, tournamentNarrator } from './narrator.ts';
import { dealTournament, PLAYER_FIELD, tournamentNotes, tournamentSetupSchema } from './settings.ts';
import type { TournamentTypes } from './types.ts';

export const tournament: Game<TournamentTypes> = {
  id: 'tournament',
  title: { ru: 'Турнир', en: 'Tournament' },
  revision: 1,
  setupSchema: tournamentSetupSchema,
  moveSchema: z.lazy(() => {
    const player = numberIn(PLAYER_FIELD);
    return z.pipe(
      z.looseObject({ type: oneOf(['class', 'thing', 'decline', 'join', 'remove', 'next', 'finish']) }),
      z.discriminatedUnion('type', [
        z.strictObject({ type: z.literal('class'), player, class: z.number() }),
        z.strictObject({ type: z.literal('thing'), player, thing: z.number(), replaces: z.optional(z.number()) }),
        z.strictObject({ type: z.literal('decline'), player }),
        z.strictObject({ type: z.literal('join'), player, name: nameSchema }),
        z.strictObject({ type: z.literal('remove'), player }),
        z.strictObject({ type: z.literal('next') }),
        z.strictObject({ type: z.literal('finish') }),
      ]),
    );
  }),
  deal: dealTournament,
  notes: tournamentNotes,
  start: forkable((setup, random) => new TournamentMatch(setup, random)),
  narrator: tournamentNarrator,
  explain: explainTournament,
};
