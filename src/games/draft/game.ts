import * as z from 'zod/mini';
import { forkable, type Game } from '../../engine/game.ts';
import { oneOf } from '../../engine/schema.ts';
import { DraftMatch } from './match.ts';
import { draftNarrator, explainDraft } from './narrator.ts';
import { dealDraft, draftNotes, draftSetupSchema } from './settings.ts';
import type { DraftTypes } from './types.ts';

export const draft: Game<DraftTypes> = {
  id: 'draft',
  title: { ru: 'Арена: драфт', en: 'Arena: the draft' },
  revision: 1,
  setupSchema: draftSetupSchema,
  moveSchema: z.pipe(
    z.looseObject({ type: oneOf(['fighter', 'thing']) }),
    z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('fighter'), fighter: z.number() }),
      z.strictObject({ type: z.literal('thing'), thing: z.number(), wearer: z.number() }),
    ]),
  ),
  deal: dealDraft,
  notes: draftNotes,
  start: forkable((setup, random) => new DraftMatch(setup, random)),
  narrator: draftNarrator,
  explain: explainDraft,
};
