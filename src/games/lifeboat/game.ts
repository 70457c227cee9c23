import * as z from 'zod/mini';
import { forkable, type Game } from '../../engine/game.ts';
import { keysOf } from '../../engine/lists.ts';
import { oneOf } from '../../engine/schema.ts';
import { LIFEBOAT_COMMANDS } from './commands.ts';
import { LifeboatMatch } from './match.ts';
import { explainLifeboat, lifeboatNarrator } from './narrator.ts';
import { lifeboatNotes, lifeboatSetup, lifeboatSetupSchema } from './settings.ts';
import type { LifeboatTypes } from './types.ts';

export const lifeboat: Game<LifeboatTypes> = {
  id: 'lifeboat',
  title: { ru: 'За бортом', en: 'Lifeboat' },
  revision: 1,
  setupSchema: lifeboatSetupSchema,
  moveSchema: z.pipe(
    z.looseObject({ type: oneOf(keysOf(LIFEBOAT_COMMANDS)) }),
    z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('add'), name: z.string(), strength: z.number() }),
      z.strictObject({ type: z.literal('fight'), attacker: z.number(), target: z.number() }),
      z.strictObject({ type: z.literal(['row', 'heal']), seat: z.number() }),
    ]),
  ),
  deal: (settings) => lifeboatSetup(settings),
  notes: lifeboatNotes,
  start: forkable((setup, random) => new LifeboatMatch(setup, random)),
  narrator: (_setup, language, random) => lifeboatNarrator(language, random),
  explain: explainLifeboat,
};
