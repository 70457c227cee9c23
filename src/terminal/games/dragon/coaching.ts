import type { DuelMove, DuelSetup, DuelTypes } from '../../../games/dragon/types.ts';
import { formatChance } from '../../../lab/chances.ts';
import { duelPlayer, type Policy } from '../../../lab/duel/policy.ts';
import { duelCoach } from '../../../play/coach.ts';
import { reviewDuel, reviewLines } from '../../../play/review.ts';
import type { Session } from '../../../play/session.ts';
import { bar, table } from '../../layout.ts';
import { printReckoning } from '../../play/review.ts';
import type { TerminalGame } from '../../play/stage.ts';
import { printJson } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';
import { moveName } from './controls.ts';

export function autopilotFor(
  screen: Screen,
  setup: DuelSetup,
  policy: Policy,
): (session: Session<DuelTypes>) => DuelMove {
  const player = duelPlayer(setup, policy);
  if (!player.exact) {
    screen.warn({
      ru: 'Дуэль слишком велика для точного расчёта: герой играет по простому правилу.',
      en: 'The duel is too large to solve exactly, so the hero plays by a rule of thumb.',
    });
  }
  return (session) => player.move(session.view());
}

export const duelCoaching: TerminalGame<DuelTypes>['coach'] = {
  hint(session) {
    const coach = duelCoach(session.setup);
    const state = session.view();
    return { exact: coach.exact, best: coach.best(state), moves: coach.hint(state) };
  },
  show(screen, { exact, best, moves }) {
    const { green, dim } = screen.colours;
    const text = exact
      ? screen.say({
          ru: 'Точный шанс на победу после хода, если дальше играть без ошибок:',
          en: 'The exact chance to win after each move, with best play from then on:',
        })
      : screen.say({
          ru: 'Дуэль слишком велика для точного расчёта. Примерные шансы при игре по простому правилу:',
          en: 'The duel is too large to solve exactly. Estimated chances, playing by a rule of thumb:',
        });
    const rows = moves.map(({ move, win }) => [
      moveName(screen, move),
      formatChance(win, screen.language, exact ? 2 : 0),
      (move === best ? green : dim)(bar(win, Math.floor(screen.width / 4))),
      move === best ? green(screen.say({ ru: '◄ совет', en: '◄ advised' })) : '',
    ]);
    const [, ...lines] = table([{}, { align: 'right' }, {}, {}], rows, screen.width);
    screen.paragraph('plain', text);
    screen.printAll(lines.map((line) => `  ${line}`));
  },
};

export function printReview(screen: Screen, session: Session<DuelTypes>, json = false): void {
  const review = reviewDuel(session);
  if (json) {
    printJson(screen, { type: 'review', ...review });
    return;
  }
  printReckoning(screen, review, {
    title: { ru: 'Разбор: шанс на победу по ходу дуэли', en: 'Review: the chance to win as it went' },
    step: { ru: 'раунд', en: 'round' },
    lines: reviewLines(review, screen.language),
  });
}
