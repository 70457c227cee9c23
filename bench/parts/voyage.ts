import { Random } from '../../src/engine/random.ts';
import { lifeboat } from '../../src/games/lifeboat/game.ts';
import type { LifeboatTypes } from '../../src/games/lifeboat/types.ts';
import { voyageOdds } from '../../src/lab/voyage/odds.ts';
import { Session } from '../../src/play/session.ts';
import { voyageCoach } from '../../src/play/voyage-coach.ts';
import { figure, type Row, requireChance } from '../measure.ts';

const VOYAGES = 2000;
const FOOLISH_VOYAGES = 40;

function start(seed: string): Session<LifeboatTypes> {
  const session = Session.start(lifeboat, { rules: 'voyage' }, seed);
  session.advance();
  return session;
}

/** A hint as a screen asks for it, with a new coach each time. */
function timedHint(session: Session<LifeboatTypes>): { move: LifeboatTypes['move']; ms: number } {
  const from = performance.now();
  const { best } = voyageCoach(session.setup).hint(session.view());
  return { move: best, ms: performance.now() - from };
}

/** The slowest hint of so many voyages, in which that share of the moves is made at random. */
function sail(voyages: number, folly: number): { slowest: number; wins: number } {
  const random = new Random('bench', 'computer');
  let [slowest, wins] = [0, 0];
  for (let voyage = 0; voyage < voyages; voyage++) {
    const session = start(`bench ${voyage}`);
    for (; session.outcome === 'unfinished'; session.advance()) {
      const { move, ms } = timedHint(session);
      slowest = Math.max(slowest, ms);
      session.play(random.next() < folly ? random.pick(session.legalMoves()) : move);
    }
    wins += Number(!session.view().seats.includes(null));
  }
  return { slowest, wins };
}

export default function measure(): Row[] {
  const first = timedHint(start('bench')).ms;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const followed = sail(VOYAGES, 0);
  const share = followed.wins / VOYAGES;
  requireChance('Following the hints', share, voyageOdds().win, VOYAGES);
  const strayed = sail(FOOLISH_VOYAGES, 0.5).slowest;
  return [
    {
      work: "The voyage's first hint",
      measured: `${figure(first / 1000)} s, ${figure(megabytes)} MB for the whole process`,
      target: 'under 2 s and 200 MB',
      met: first < 2000 && megabytes < 200,
    },
    {
      work: `The slowest later hint in ${figure(VOYAGES)} voyages that follow them`,
      measured: `${figure(followed.slowest)} ms; ${figure(VOYAGES - followed.wins)} of the voyages lost someone`,
      target: 'under 50 ms',
      met: followed.slowest < 50,
    },
    {
      work: `The slowest hint in ${FOOLISH_VOYAGES} voyages with half the moves made at random`,
      measured: `${figure(strayed / 1000)} s`,
      target: 'under 2 s',
      met: strayed < 2000,
    },
  ];
}
