import type { LifeboatSetup, LifeboatTypes } from '../../../games/lifeboat/types.ts';
import type { VoyageMove } from '../../../lab/voyage/boat.ts';
import type { RatedVoyageMove, VoyageHint } from '../../../lab/voyage/pilot.ts';
import { type OnSearch, searchFor } from '../../../lab/voyage/search.ts';
import { reviewVoyage } from '../../../play/review-voyage.ts';
import type { Session } from '../../../play/session.ts';
import { voyageCoach } from '../../../play/voyage-coach.ts';
import {
  ESTIMATED,
  goalText,
  orderNames,
  orderText,
  ratingText,
  thinkingText,
  unratedText,
  voyageReviewLines,
} from '../../../play/voyage-words.ts';
import { bar, table } from '../../layout.ts';
import { printReckoning } from '../../play/review.ts';
import { printJson } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';
import { showStatus } from '../../status.ts';

type Voyage = Session<LifeboatTypes>;

/** On a narrower screen the names need the bars' room. */
const NARROW = 62;

/** A search that is long enough to report says so, on a line that is wiped afterwards. */
export function thinking<Result>(screen: Screen, job: (onSearch: OnSearch) => Result): Result {
  let isShown = false;
  try {
    return job((positions) => {
      isShown = true;
      showStatus(screen.say(thinkingText(positions)));
    });
  } finally {
    if (isShown) showStatus('');
  }
}

export function autopilotFor(screen: Screen, setup: LifeboatSetup): (session: Voyage) => VoyageMove {
  thinking(screen, (onSearch) => searchFor(setup, onSearch));
  const coach = voyageCoach(setup);
  if (!coach.exact) screen.warn(ESTIMATED);
  return (session) => coach.best(session.view());
}

export function hintFor(session: Voyage, screen: Screen): VoyageHint {
  return thinking(screen, (onSearch) => voyageCoach(session.setup, onSearch).hint(session.view()));
}

export function printHint(screen: Screen, hint: VoyageHint, session: Voyage): void {
  const { exact, moves } = hint;
  const { language } = screen;
  const { green, dim } = screen.colours;
  const { seats } = session.view();
  const barOf = ({ win, saved }: RatedVoyageMove): string =>
    screen.width < NARROW ? '' : bar(saved === undefined ? win : saved / seats.length, Math.floor(screen.width / 6));
  const rows = moves.map((rated, index) => [
    orderText(rated.move, language),
    orderNames(rated.move, seats, language),
    ratingText(rated, exact, language),
    (index === 0 ? green : dim)(barOf(rated)),
    index === 0 ? green(screen.say({ ru: '◄ совет', en: '◄ advised' })) : '',
  ]);
  const [, ...lines] = table([{}, { shrinks: true }, { align: 'right' }, {}, {}], rows, screen.width - 2);
  if (!exact) screen.paragraph('warning', ESTIMATED);
  screen.paragraph('plain', goalText(hint));
  screen.printAll(lines.map((line) => `  ${line}`));
  screen.paragraph('miss', unratedText(exact));
}

export function printReview(screen: Screen, session: Voyage, json = false): void {
  const review = thinking(screen, (onSearch) => reviewVoyage(session, onSearch));
  if (json) {
    printJson(screen, { type: 'review', ...review });
    return;
  }
  printReckoning(screen, review, {
    title: { ru: 'Разбор: шанс довезти всех', en: 'Review: the chance to land everybody' },
    step: { ru: 'ход', en: 'move' },
    lines: voyageReviewLines(review, screen.language),
  });
}
