import { itemAt, range, sum } from '../../src/engine/lists.ts';
import { Random } from '../../src/engine/random.ts';
import { rollThings } from '../../src/games/arena/deal.ts';
import { draft } from '../../src/games/draft/game.ts';
import type { DraftSettings } from '../../src/games/draft/types.ts';
import { computerPick, draftHint } from '../../src/play/draft-computer.ts';
import { Session } from '../../src/play/session.ts';
import { hardDraftChance } from '../../test/support/drafts.ts';
import { figure, median, type Row } from '../measure.ts';

const DRAFTS = 1000;
const POOLS = 50;

/** Drafts of hard against easy, with sides alternating: how many hard won, and the seconds of each of its picks. */
function series(drafts: number, settings: DraftSettings): { wins: number; picks: number[] } {
  const result = { wins: 0, picks: [] as number[] };
  for (let seed = 0; seed < drafts; seed++) {
    const hard = seed % 2 === 0 ? 'computer' : 'player';
    const session = Session.start(draft, settings, `bench-${seed}`);
    for (let status = session.status(); status.kind === 'choose'; status = session.status()) {
      const start = performance.now();
      const move = computerPick(session, status.by === hard ? 'hard' : 'easy');
      if (status.by === hard) result.picks.push((performance.now() - start) / 1000);
      session.play(move);
    }
    session.advance();
    result.wins += Number(session.outcome === hard);
  }
  return result;
}

function thinkingRow(pool: string, picks: readonly number[]): Row {
  const slowest = Math.max(...picks);
  return {
    work: `Draft, one pick by \`hard\`, ${pool}`,
    measured: `median ${figure(median(picks) * 1000)} ms, slowest ${figure(slowest * 1000)} ms`,
    target: 'under 300 ms',
    met: slowest < 0.3,
  };
}

function winsRow(pool: string, { wins }: { wins: number }): Row {
  return {
    work: `Draft, \`hard\` against \`easy\`, ${pool}, ${figure(DRAFTS)} drafts`,
    measured: `wins ${figure((100 * wins) / DRAFTS)}%`,
    target: 'at least 85%',
    met: wins >= 0.85 * DRAFTS,
  };
}

/** How far the first hint's best chance is from what that pick wins when both sides go on as `hard`. */
function hintRow(pool: string, settings: DraftSettings): Row {
  const hints = range(POOLS).map((seed) => {
    const session = Session.start(draft, settings, `hint-${seed}`);
    const start = performance.now();
    const { move, win } = itemAt(draftHint(session), 0);
    const seconds = (performance.now() - start) / 1000;
    session.play(move);
    return { seconds, miss: Math.abs(win - hardDraftChance(session, 4000)) };
  });
  const miss = (100 * sum(hints.map((hint) => hint.miss))) / POOLS;
  return {
    work: `Draft, the first hint, ${pool}, ${POOLS} pools`,
    measured: `${figure(miss)} points off on average; median ${figure(median(hints.map(({ seconds }) => seconds)))} s`,
    target: 'within 5 points',
    met: miss <= 5,
  };
}

export default function measure(): Row[] {
  const usual = series(DRAFTS, {});
  const heroes = series(DRAFTS, { pack: 'heroes' });
  const crowd = series(4, { count: 10_000, things: rollThings(10_000, new Random('bench', 'deal')) });
  return [
    winsRow('the usual pool', usual),
    winsRow('the heroes', heroes),
    hintRow('the usual pool', {}),
    hintRow('the heroes', { pack: 'heroes' }),
    thinkingRow('the usual pool and the heroes', [...usual.picks, ...heroes.picks]),
    thinkingRow('10,000 fighters and 10,000 things', crowd.picks),
  ];
}
