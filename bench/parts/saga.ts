import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { formatPercent } from '../../src/engine/format.ts';
import { range } from '../../src/engine/lists.ts';
import { nameIn } from '../../src/engine/names.ts';
import { saga } from '../../src/games/saga/game.ts';
import type { SagaMove, SagaTypes } from '../../src/games/saga/types.ts';
import { estimate, marginOf } from '../../src/lab/chances.ts';
import { nextMove, randomMove } from '../../src/play/saga-coach.ts';
import { Session } from '../../src/play/session.ts';
import { figure, type Row } from '../measure.ts';

const SEEDS = 500;

type Saga = Session<SagaTypes>;

interface Trial {
  readonly wins: Record<'careless' | 'random' | 'best', boolean>;
  readonly savedAll: boolean;
  readonly isChampion: boolean;
  /** Each treasure that the hints were offered. */
  readonly offered: readonly { readonly name: string; readonly isBest: boolean }[];
}

function playOut(session: Saga, choose: (session: Saga) => SagaMove, isDone = (): boolean => false): boolean {
  for (session.advance(); session.outcome === 'unfinished' && !isDone(); session.advance())
    session.play(choose(session));
  return session.outcome === 'won';
}

/** Nearly all the time goes on the tournament's hints, so the two players who follow them share one game up to there. */
function trial(seed: string): Trial {
  const session = Session.start(saga, {}, seed);
  const careless = playOut(session.copy(), (own) => nextMove(own, 'careless'));
  playOut(session, nextMove, () => session.view().stage === 'treasure');
  const random = playOut(session.copy(), (own) => (own.view().offer ? randomMove(own) : nextMove(own)));
  const offered: Trial['offered'][number][] = [];
  const best = playOut(session, () => {
    const move = nextMove(session);
    for (const [index, { name }] of (session.view().offer ?? []).entries())
      offered.push({ name: nameIn(name, 'en'), isBest: move.type === 'treasure' && move.treasure === index });
    return move;
  });
  const { saved, isChampion } = session.view();
  const savedAll = saved?.length === session.setup.gifts.length;
  return { wins: { careless, random, best }, savedAll, isChampion: isChampion === true, offered };
}

if (!isMainThread) parentPort?.postMessage((workerData as string[]).map(trial));

async function trials(): Promise<Trial[]> {
  const threads = availableParallelism();
  const shares = range(threads).map(async (thread): Promise<Trial[]> => {
    const seeds = range(SEEDS).flatMap((index) => (index % threads === thread ? `bench ${index}` : []));
    const [done] = await once(new Worker(new URL(import.meta.url), { workerData: seeds }), 'message');
    return done;
  });
  return (await Promise.all(shares)).flat();
}

export default async function measure(): Promise<Row[]> {
  const all = await trials();
  const percent = (share: number): string => formatPercent(share, 'en', 1);
  const shareOf = (test: (one: Trial) => boolean): number => all.filter(test).length / SEEDS;
  const shown = (share: number): string => `${percent(share)} ± ${percent(marginOf(estimate(share * SEEDS, SEEDS)))}`;
  const rate = (player: keyof Trial['wins']): number => shareOf(({ wins }) => wins[player]);
  const [careless, random, best] = [rate('careless'), rate('random'), rate('best')];

  const offered = all.flatMap((one) => one.offered);
  const treasures = [...new Set(offered.map(({ name }) => name))]
    .map((name) => {
      const offers = offered.filter((offer) => offer.name === name);
      return { name, offers: offers.length, share: offers.filter(({ isBest }) => isBest).length / offers.length };
    })
    .sort((a, b) => b.share - a.share);
  const fewest = Math.min(...treasures.map(({ offers }) => offers));
  const [savedAll, champion] = [shareOf((one) => one.savedAll), shareOf((one) => one.isChampion)];
  return [
    {
      work: `Sagas won of ${SEEDS}: careless`,
      measured: shown(careless),
      target: 'at most 10%',
      met: careless <= 0.1,
    },
    {
      work: 'The same: by the hints, with treasures at random',
      measured: shown(random),
      target: '10 points under the next',
      met: best - random >= 0.1,
    },
    {
      work: 'The same: by the hints throughout',
      measured: `${shown(best)}; all landed in ${percent(savedAll)}, the tournament won in ${percent(champion)}`,
      target: '60–80%',
      met: best >= 0.6 && best <= 0.8,
    },
    {
      work: `How often a treasure is the best, of at least ${figure(fewest)} offers each`,
      measured: treasures.map(({ name, share }) => `${name} ${formatPercent(share, 'en', 0)}`).join(', '),
      target: '10–70%',
      met: treasures.every(({ share }) => share >= 0.1 && share <= 0.7),
    },
  ];
}
