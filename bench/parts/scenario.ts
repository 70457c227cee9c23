import { spawnSync } from 'node:child_process';
import type { FighterSettings } from '../../src/games/arena/types.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { writeScenario } from '../../src/scenario/write.ts';
import { COMMAND, figure, type Row, secondsOf, sideBySide } from '../measure.ts';

function roster(count: number): FighterSettings[] {
  const stats = { class: 'paladin', hp: 100, attack: 20, protection: 0.1 } as const;
  return Array.from({ length: count }, (_, index) => ({ name: `Боец ${index}`, ...stats }));
}

const FORMATS: Record<string, (count: number) => string> = {
  YAML: (count) => writeScenario('arena', { fighters: roster(count) }, 'ru'),
  JSON: (count) => JSON.stringify(roster(count), null, 2),
  CSV: (count) =>
    ['name;class;hp;attack;protection', ...roster(count).map((row) => Object.values(row).join(';'))].join('\n'),
  Python: (count) => `fighters = ${JSON.stringify(roster(count), null, 4)}`,
};

const doubling = Array.from({ length: 40 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);
const PAST_A_LIMIT = [
  'a'.repeat(6e6),
  '['.repeat(5e6),
  ['a0: &a0 [x]', ...doubling].join('\n'),
  `fighters:\n${'- {name: a, hp: 1}\n'.repeat(250_000)}`,
  `a: [${`[${'1,'.repeat(9000)}],`.repeat(280)}]`,
  `names = [${"'a',".repeat(1e6)}]`,
  `name,class\n${'a,elf\n'.repeat(800_000)}`,
];

function readSeconds(content: string, count: number): Promise<number> {
  return secondsOf(() => {
    const { settings } = readScenario('arena', [{ name: 'roster', content }]);
    if (settings.fighters?.length !== count) throw new Error('Some fighters were lost');
  });
}

function refusalSeconds(input: string): Promise<number> {
  return secondsOf(() => {
    const args = ['--max-old-space-size=512', COMMAND, 'check', 'arena', '-', '--lang=en'];
    const { status, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
    if (status !== 2 || !stderr.includes('limit')) throw new Error(`Not refused by a limit: ${stderr}`);
  });
}

export default async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [format, write] of Object.entries(FORMATS)) {
    const [few, many] = [write(1000), write(10_000)];
    const { small, large } = await sideBySide(5, {
      small: () => readSeconds(few, 1000),
      large: () => readSeconds(many, 10_000),
    });
    rows.push({
      work: `Reading 10,000 fighters from ${format}`,
      measured: `${figure(large / small)}× the time of 1,000 (${figure(large)} s)`,
      target: '15×',
      met: large / small <= 15,
    });
  }
  let slowest = 0;
  for (const input of PAST_A_LIMIT) slowest = Math.max(slowest, await refusalSeconds(input));
  return [
    ...rows,
    {
      work: `Refusing a file past a limit under a 512 MB heap, the slowest of ${PAST_A_LIMIT.length} kinds`,
      measured: `${figure(slowest)} s`,
      target: '2 s',
      met: slowest <= 2,
    },
  ];
}
