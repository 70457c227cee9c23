import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { command, environment, sandbox, sandboxFile, tiltyard } from './support/command.ts';

const read = (name: string) => readFileSync(join(sandbox, name), 'utf8');
const options = { cwd: sandbox, env: { ...environment, TILTYARD_LANG: 'en', NODE: process.execPath, CLI: command } };

function shell(script: string) {
  const line = `tiltyard() { "$NODE" "$CLI" "$@"; }; ${script}`;
  return spawnSync('sh', ['-c', line], { ...options, encoding: 'utf8', timeout: 100_000 });
}

const SWEEP = 'sweep dragon --vary dragon.hp=100..500';

describe.skipIf(process.platform === 'win32')('a file that the user asked for', () => {
  // A limit on a file's size cuts a write short, just as the last free block of a disk does.
  test.each([
    ['arena --save kept', '1'],
    [`${SWEEP} --steps 50 --csv kept`, '2'],
    ['init dragon kept', '3'],
  ])('is left as it was when the disk cannot hold it: %s', (line, name) => {
    sandboxFile(name, '');
    const { status, stdout, stderr } = shell(`ulimit -f 1; tiltyard ${line.replace('kept', name)}`);
    expect([status, read(name)]).toEqual([2, '']);
    expect(stderr).toMatch(/^Cannot write .*larger than the system allows.\n$/);
    expect(stdout).not.toContain('saved');
    expect(readdirSync(sandbox).filter((file) => file.endsWith('.tmp'))).toEqual([]);
  });

  test('is not called whole when it is cut output', () => {
    expect(shell('ulimit -f 1; tiltyard arena --json > cut')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Cannot write "stdout".*\n$/),
    });
  });

  test.each([
    'tiltyard arena --fighters 500 --seed 1 --save',
    'yes attack | tiltyard dragon --seed 1 --save',
    `tiltyard ${SWEEP} --csv`,
  ])('is the same when nobody reads the output: %s', (line) => {
    const { stderr } = shell(`rm -f whole unread; ${line} whole > /dev/null; ${line} unread | true`);
    expect([read('unread'), stderr]).toEqual([read('whole'), '']);
  });

  test('does not keep an endless script running for nobody', () => {
    expect(shell('yes row | tiltyard lifeboat --save endless | true').status).toBe(0);
    expect(JSON.parse(read('endless')).outcome).toBe('unfinished');
  });

  test('keeps the finished points of a sweep after Ctrl-C, in the middle of a point of hours', async () => {
    // Two listed fighters are solved at once, and a third, who is rolled, has to be simulated.
    sandboxFile('pair.csv', 'name,class,hp,attack,protection\nA,paladin,100,20,0\nB,warrior,100,20,0\n');
    const args = 'sweep arena pair.csv --vary count=2..3 --for A --runs 1000000000 --csv part.csv'.split(' ');
    const child = spawn(process.execPath, [command, ...args], { ...options, timeout: 100_000 });
    const stdout = child.stdout.toArray();
    const [warning] = await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
    expect(String(warning)).toMatch(/this will take \d+ (minute|hour|day)/);
    expect(read('part.csv')).toMatch(/^count,win,low,high,exact\n2,0\.\d+,.*,true\n$/);
    expect((await stdout).join('')).toContain('The table is saved');
  });
});

test('init writes the file itself, and never over another', () => {
  const file = join(sandbox, 'duel.yaml');
  const printed = tiltyard(['init', 'dragon']).stdout;
  expect(tiltyard(['init', 'dragon', file]).stdout).toContain(`tiltyard dragon ${file}`);
  expect(tiltyard(['init', 'arena', file])).toMatchObject({ status: 2, stderr: expect.stringContaining('существует') });
  expect(read('duel.yaml')).toBe(printed);
});
