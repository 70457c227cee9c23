import { COMMAND, figure, processSeconds, type Row, sideBySide } from '../measure.ts';

function battleSeconds(...flags: string[]): Promise<number> {
  return processSeconds(COMMAND, 'arena', '--seed', '1', ...flags);
}

function ratioRow(work: string, slow: number, quick: number, base: string, most: number): Row {
  return {
    work,
    measured: `${figure(slow / quick)}× ${base} (${figure(slow * 1000)} against ${figure(quick * 1000)} ms)`,
    target: `at most ${most}×`,
    met: slow / quick <= most,
  };
}

export default async function measure(): Promise<Row[]> {
  const start = await sideBySide(31, { bare: () => processSeconds('-e', '0'), battle: () => battleSeconds() });
  const crowd = await sideBySide(5, {
    small: () => battleSeconds('--fighters', '1000'),
    large: () => battleSeconds('--fighters', '10000'),
  });
  return [
    ratioRow('`tiltyard arena --seed 1`, piped', start.battle, start.bare, '`node -e 0`', 3.5),
    ratioRow('The same with 10,000 fighters', crowd.large, crowd.small, '1,000 fighters', 15),
  ];
}
