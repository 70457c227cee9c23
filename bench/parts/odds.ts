import { OPPONENTS } from '../../src/games/dragon/opponents.ts';
import { type DuelSettings, OPPONENT_IDS } from '../../src/games/dragon/types.ts';
import { arenaOdds } from '../../src/lab/arena/odds.ts';
import { duelOdds } from '../../src/lab/duel/odds.ts';
import { figure, type Row, secondsOf } from '../measure.ts';

function duelSeconds(settings: DuelSettings, known: number, within = 1e-9): Promise<number> {
  return secondsOf(() => {
    const { win } = duelOdds(settings);
    if (Math.abs(win - known) > within) throw new Error(`The solver found ${win}, but the chance is ${known}`);
  });
}

/** Each case is solved once, and the first by a cold process, as the command does it. */
export default async function measure(): Promise<Row[]> {
  const usual = await duelSeconds({}, 0.8839676766);
  const tenfold = await duelSeconds({ hero: { hp: 10_000 }, dragon: { hp: 20_000 } }, 0.7970626198);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const monsters = new Map<string, number>();
  for (const opponent of OPPONENT_IDS)
    monsters.set(opponent, await duelSeconds({ opponent }, OPPONENTS[opponent].win, 0.005));
  const slowest = Math.max(...monsters.values());
  const [name] = [...monsters].find(([, seconds]) => seconds === slowest) ?? [];
  const fighters = (['paladin', 'paladin', 'paladin', 'warrior', 'warrior', 'warrior'] as const).map((id) => ({
    name: id,
    class: id,
    hp: 100,
    attack: 20,
    protection: 0.1,
  }));
  const six = await secondsOf(() => arenaOdds({ fighters }));
  return [
    { work: '`odds dragon`, defaults', measured: `${figure(usual * 1000)} ms`, target: '20 ms', met: usual <= 0.02 },
    {
      work: '`odds dragon`, both hp × 10',
      measured: `${figure(tenfold * 1000)} ms, ${figure(megabytes)} MB`,
      target: '300 ms, 200 MB',
      met: tenfold <= 0.3 && megabytes <= 200,
    },
    {
      work: '`odds dragon`, the slowest monster of the bestiary',
      measured: `${figure(slowest * 1000)} ms (${name})`,
      target: '300 ms',
      met: slowest <= 0.3,
    },
    { work: '`odds arena`, three paladins and three warriors', measured: `${figure(six * 1000)} ms` },
  ];
}
