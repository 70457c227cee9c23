import * as z from 'zod/mini';
import { forkable, type Game, HELPS } from '../../engine/game.ts';
import { oneOf } from '../../engine/schema.ts';
import { SagaMatch } from './match.ts';
import { explainSaga, sagaNarrator } from './narrator.ts';
import { PART_GAMES } from './part.ts';
import { dealSaga, sagaSetupSchema } from './settings.ts';
import type { SagaTypes } from './types.ts';

export const saga: Game<SagaTypes> = {
  id: 'saga',
  title: { ru: 'Сага', en: 'Saga' },
  revision: 1,
  setupSchema: sagaSetupSchema,
  moveSchema: z.pipe(
    z.looseObject({ type: oneOf(['lifeboat', 'draft', 'treasure', 'dragon']) }),
    z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('lifeboat'), move: PART_GAMES.lifeboat.moveSchema }),
      z.strictObject({ type: z.literal('draft'), move: PART_GAMES.draft.moveSchema }),
      z.strictObject({ type: z.literal('treasure'), treasure: z.number() }),
      z.strictObject({ type: z.literal('dragon'), move: PART_GAMES.dragon.moveSchema }),
    ]),
  ),
  deal: dealSaga,
  notes: () => [],
  start: forkable((setup, random) => new SagaMatch(setup, random)),
  narrator: sagaNarrator,
  explain: explainSaga,
  withHelp: (setup, help) => ({ ...setup, help: HELPS.filter((kind) => kind === help || setup.help?.includes(kind)) }),
};
