import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { READMES, sampleWith } from '../scripts/sample.js';
import { startSite } from '../scripts/site.js';
import * as sagaDefaults from '../src/games/saga/defaults.ts';
import { effectOf } from '../src/games/saga/words.ts';
import { arena, dragon, lifeboat, Session } from '../src/index.ts';
import { environment, root, sandbox, sandboxFile, tiltyard } from './support/command.ts';

const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const PAGES = [...Object.keys(READMES), ...docs.map((name) => `docs/${name}`)];

const read = (page: string) => readFileSync(join(root, page), 'utf8');
const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

function expectInOrder(output: string, parts: string[]) {
  let rest = output.replace(/\s+/g, ' ');
  for (const part of parts) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}

describe.each([
  ['check', 30],
  ['teaching', 6],
])('the table of commands in %s.md', (name, count) => {
  const rowsOf = (page: string) =>
    captured(read(page), /^\|.*?\| (`npm start -- .*)$/gm).map((row) => {
      const [[command], ...cells] = row.split('|').map((cell) => captured(cell, /`([^`]+)`/g));
      const [typed, prints] = name === 'check' ? cells : [[], cells[0]];
      return { args: command.split(' ').slice(3), typed, prints };
    });
  const rows = rowsOf(`docs/${name}.ru.md`);

  let site: Awaited<ReturnType<typeof startSite>>;
  beforeAll(async () => {
    if (rows.some(({ args }) => args[0] === 'serve')) site = await startSite(sandbox);
  });
  afterAll(() => site?.stop());

  test('has the same rows in both languages', () => {
    expect(rows.length).toBeGreaterThanOrEqual(count);
    expect(rowsOf(`docs/${name}.md`)).toEqual(rows);
  });

  test.each(rows)('$args, typing $typed, prints $prints', async ({ args, typed, prints }) => {
    expect(prints).not.toEqual([]);
    if (args[0] === 'serve') return expectInOrder(await (await fetch(site.url + typed[0])).text(), prints);
    const { stdout, stderr } = tiltyard(args, typed);
    expectInOrder(stdout + stderr, prints);
  });
});

describe('the rules', () => {
  /** Each section's numbers, as a set: the two languages put them in different orders. */
  const numbersOf = (page: string, thousands: RegExp) =>
    read(page)
      .replace(/\]\(.*?\)/g, '')
      .replace(thousands, '')
      .split(/^#+ /m)
      .map((section) => new Set(captured(section, /(\d+(?:[.,]\d+)?%?)/g).map((text) => text.replace(',', '.'))));

  test('have the same numbers in both languages, section by section', () => {
    const english = numbersOf('docs/rules.md', /(?<=\d),(?=000)/g);
    expect(english.length).toBeGreaterThan(15);
    expect(numbersOf('docs/rules.ru.md', /(?<=\d) (?=000)/g)).toEqual(english);
  });

  test.each(['docs/rules.md', 'docs/rules.ru.md'])('%s has the numbers that the games deal', (page) => {
    const { crew, shore, waves } = Session.start(lifeboat).setup;
    const { hero, dragon: foe } = Session.start(dragon).setup;
    const tactics = Session.start(dragon, { rules: 'tactics' }).setup;
    const row = (...cells: number[]) => `| ${cells.join(' | ')} |`;
    const percent = (chance: number) => ` ${Math.round(100 * chance)}%`;
    expectInOrder(read(page), [
      row(...crew.map(({ strength }) => strength)),
      ` ${shore} `,
      percent(waves),
      row(hero.hp, hero.defence, hero.str, hero.weapon, hero.shield),
      row(foe.hp, foe.defence, foe.str, foe.weapon),
      percent(hero.accuracy),
      ` ${hero.heal} `,
      percent(foe.sleep),
      percent(foe.fireball),
      ` ${tactics.hero.blocks} `,
      percent(tactics.hero.heavy),
      ` ${tactics.dragon.weapon},`,
      percent(tactics.dragon.sleep),
      ` ${Session.start(arena).setup.fighters.length} `,
    ]);
  });
});

test.each([
  ['docs/rules.md', 'en'],
  ['docs/rules.ru.md', 'ru'],
] as const)("%s has the saga's gifts, treasures and hero", (page, language) => {
  const { hp, defence, weapon, accuracy, heal, blocks } = sagaDefaults.hero;
  expectInOrder(read(page).split(/^## /m).at(-1), [
    ...[sagaDefaults.voyage.shore, hp, defence, weapon, `${100 * accuracy}%`, heal, blocks].map((one) => ` ${one}`),
    ...sagaDefaults.crew.map(
      ({ strength, gift }) => `${strength} | ${gift.name[language]} | ${effectOf(gift, language)} |`,
    ),
    ...sagaDefaults.treasures.map(({ name, adds, charmed }) =>
      [name[language], ...[adds, charmed].map((one) => effectOf({ name, adds: one }, language)), ''].join(' | ').trim(),
    ),
  ]);
});

describe('a program in the docs', () => {
  const programs = PAGES.flatMap((page) =>
    captured(read(page), /^```js\n(.*?)^```/gms).map((code, index) => ({ page, number: index + 1, code })),
  );

  beforeAll(() => {
    mkdirSync(join(sandbox, 'node_modules'));
    symlinkSync(root, join(sandbox, 'node_modules/tiltyard'), 'junction');
    symlinkSync(join(root, 'node_modules/zod'), join(sandbox, 'node_modules/zod'), 'junction');
  });

  test.each(programs)('$page, number $number, prints what its comments say', ({ code }) => {
    const options = { cwd: sandbox, env: environment, encoding: 'utf8' } as const;
    const { stdout, stderr } = spawnSync(process.execPath, [sandboxFile('program.mjs', code)], options);
    const promised = captured(code, /\/\/ → (.*)/g);
    expect(stderr).toBe('');
    expect(stdout.trimEnd().split('\n').slice(-promised.length)).toEqual(promised);
  });
});

test.each(Object.entries(READMES))('%s shows real output (node scripts/sample.js remakes it)', (name, flags) => {
  expect(read(name)).toContain(sampleWith(flags));
});

test('every link in the docs leads to a file, and to a heading that it has', () => {
  const slug = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-');
  const broken = PAGES.flatMap((page) =>
    captured(read(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(join(root, target))) return true;
      return (
        anchor !== undefined &&
        !captured(read(target), /^#+ (.*)/gm)
          .map(slug)
          .includes(anchor)
      );
    }),
  );
  expect(broken).toEqual([]);
});
