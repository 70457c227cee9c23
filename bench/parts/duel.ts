import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dragon } from '../../src/games/dragon/game.ts';
import { simulateDuel } from '../../src/lab/simulate.ts';
import { Session } from '../../src/play/session.ts';
import { figure, numbersFrom, type Row, requireChance, secondsOf, sideBySide } from '../measure.ts';

const RIVAL = 'bench/rivals/boardgame';
const HERO_WINS = 0.6289415583;

function installRival(): boolean {
  if (existsSync(`${RIVAL}/node_modules/.package-lock.json`)) return true;
  console.error('Installing boardgame.io…');
  const command = 'npm install --prefix . --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error';
  return spawnSync(command, { cwd: RIVAL, shell: true, stdio: 'inherit' }).status === 0;
}

function rivalRate(): number {
  const runs = 2000;
  const [seconds = Number.NaN, wins = Number.NaN] = numbersFrom(process.execPath, [`${RIVAL}/duel.cjs`, String(runs)]);
  requireChance('boardgame.io', wins, HERO_WINS, runs);
  return runs / seconds;
}

async function ownRate(): Promise<number> {
  const runs = 500_000;
  const play = (): void =>
    requireChance('The lab', simulateDuel({}, { seed: 'bench', runs, policy: 'attack' }).win.p, HERO_WINS, runs);
  return runs / (await secondsOf(play));
}

function passAndUndo(rounds: number): void {
  const session = Session.start(dragon, { dragon: { sleep: 1, fireball: 0 } }, 'bench');
  for (let round = 0; round < rounds; round++) {
    session.advance();
    session.play('pass');
  }
  while (session.undo());
}

async function undoRow(): Promise<Row> {
  const { short, long } = await sideBySide(15, {
    short: () => secondsOf(() => passAndUndo(300)),
    long: () => secondsOf(() => passAndUndo(3000)),
  });
  return {
    work: 'A duel of 3,000 passes and 3,000 undos',
    measured: `${figure(long / short)}× the time of 300 (${figure(long * 1000)} ms)`,
    target: 'at most 14×',
    met: long / short <= 14,
  };
}

export default async function measure(): Promise<Row[]> {
  const installed = installRival();
  const { own, rival } = await sideBySide(5, { own: ownRate, rival: installed ? rivalRate : () => Number.NaN });
  return [
    {
      work: 'Classic duel, always attacking, through the ordinary engine',
      measured: installed
        ? `${figure(own / rival)}× boardgame.io (${figure(own)} against ${figure(rival)} duels/s)`
        : `${figure(own)} duels/s; boardgame.io could not be installed`,
      target: '100×',
      met: installed ? own / rival >= 100 : undefined,
    },
    await undoRow(),
  ];
}
