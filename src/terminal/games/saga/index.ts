import { saga } from '../../../games/saga/game.ts';
import type { SagaTypes } from '../../../games/saga/types.ts';
import { SAGA_RULES } from '../../../games/saga/words.ts';
import { reviewSaga } from '../../../play/review-saga.ts';
import { REVIEW_COLUMNS, REVIEW_TITLE, sagaReviewLines, stageCells } from '../../../play/review-saga-words.ts';
import { asSagaHint, nextMove, type SagaPolicy, treasureHint } from '../../../play/saga-coach.ts';
import { sagaMoveOf } from '../../../play/saga-parts.ts';
import { sagaSummary } from '../../../play/saga-results.ts';
import type { Session } from '../../../play/session.ts';
import { printJson, type TerminalGame } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';
import { working } from '../../status.ts';
import { drawGifts, drawRoad } from './drawing.ts';
import { partAtHand, SagaStage } from './stage.ts';
import { askTreasure, printTreasureHint } from './treasures.ts';

function printHelp(screen: Screen, session: Session<SagaTypes>): void {
  const [{ setup }, state] = [session, session.view()];
  const { part, game } = partAtHand(session) ?? {};
  screen.printAll(drawRoad(screen, setup, state));
  if (state.stage === 'crossing') screen.printAll(drawGifts(screen, setup));
  if (part?.outcome === 'unfinished') game?.controls?.help(screen, part);
  else for (const rule of Object.values(SAGA_RULES)) screen.paragraph('plain', rule);
}

function printReview(screen: Screen, session: Session<SagaTypes>, json = false): void {
  const review = working(screen, (onPiece) => reviewSaga(session, onPiece));
  if (json) {
    printJson(screen, { type: 'review', ...review });
    return;
  }
  screen.rule(screen.say(REVIEW_TITLE));
  const columns = REVIEW_COLUMNS.map((title, index) =>
    index === 0 ? { title, shrinks: true } : ({ title, align: 'right' } as const),
  );
  const rows = review.stages.map((stage) => stageCells(stage, screen.language));
  if (rows.length > 0) screen.print(...screen.table(columns, rows), '');
  for (const { tone, text } of sagaReviewLines(review, screen.language)) screen.paragraph(tone, text);
}

export const terminalSaga: TerminalGame<SagaTypes> = {
  rules: saga,
  stage: (context, session) => new SagaStage(context, session),
  controls: {
    async ask(dialog, session) {
      const { part, game } = partAtHand(session) ?? {};
      return part ? sagaMoveOf(part, await game?.controls?.ask(dialog, part)) : askTreasure(dialog, session.view());
    },
    help: printHelp,
    waitsForEnter: (session) => session.view().part?.status.kind !== 'auto',
  },
  coach: {
    hint(session, screen) {
      const { part, game } = partAtHand(session) ?? {};
      if (part && game?.coach) return asSagaHint(part, game.coach.hint(part, screen));
      return working(screen, (onPiece) => treasureHint(session.setup, session.view(), onPiece));
    },
    show(screen, hint, session) {
      const { part, game } = partAtHand(session) ?? {};
      if (!part) return printTreasureHint(screen, hint, session.view());
      const own = ({ move }: { readonly move: SagaTypes['move'] }): unknown => 'move' in move && move.move;
      const moves = hint.moves.map((rated) => ({ ...rated, move: own(rated) }));
      game?.coach?.show(screen, { ...hint, best: own({ move: hint.best }), moves }, part);
    },
  },
  computerMove: nextMove,
  autopilot: (screen, _setup, policy: SagaPolicy) => (session) => working(screen, () => nextMove(session, policy)),
  review: printReview,
  summary: sagaSummary,
};
