import { TiltyardError } from '../../engine/errors.ts';
import { countEn, countRu, formatCount, formatNumber, formatPercent } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { excerpt, nameIn, toJsonIn } from '../../engine/names.ts';
import { isClassId } from '../../games/arena/classes.ts';
import { classNamer } from '../../games/arena/contenders.ts';
import { teamLabel } from '../../games/arena/teams.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { type Estimate, estimate, formatChance } from '../../lab/chances.ts';
import { PRECISION_FIELD } from '../../lab/goal.ts';
import type { ArenaEstimates, DuelEstimates, SimulateOptions } from '../../lab/simulate.ts';
import type { Summary } from '../../lab/simulation.ts';
import { type ParallelOptions, simulateArenaInParallel, simulateDuelInParallel } from '../../node/simulate.ts';
import { numeralOf, readValue } from '../../scenario/numbers.ts';
import { bar, type Column } from '../layout.ts';
import type { Screen } from '../screen.ts';
import { interruptibly } from './progress.ts';
import { POLICY_NAMES, printTable, printTeamRule, TEAM_COLUMN } from './report.ts';
import { type LabFlags, loadStudy } from './study.ts';

const MOST_FIGHTERS_SHOWN = 30;
const DRAW: Localized = { ru: 'ничья', en: 'a draw' };
const CLASS: Localized = { ru: 'Класс', en: 'Class' };
const RULE_OF_THUMB: Localized = { ru: 'простое правило', en: 'a rule of thumb' };

/** A line of a table of estimates: its first cells, then the chance. */
type Entry = readonly [labels: string[], win: Estimate];

function printEstimates(screen: Screen, labels: Column[], entries: readonly Entry[], { precision }: Summary): void {
  const decimals = precision < 0.0002 ? 3 : 2;
  const chance = (value: number): string => formatChance(value, screen.language, decimals);
  const columns: Column[] = [
    ...labels,
    { title: { ru: 'Шанс', en: 'Chance' }, align: 'right' },
    { title: { ru: 'Интервал 95%', en: '95% interval' }, align: 'right' },
    {},
  ];
  const rows = entries.map(([cells, { p, low, high }]) => [
    ...cells,
    chance(p),
    screen.colours.dim(`${chance(low)} – ${chance(high)}`),
    screen.colours.cyan(bar(p, Math.floor(screen.width / 5))),
  ]);
  printTable(screen, columns, rows);
}

function bestFirst(entries: Entry[]): Entry[] {
  return entries.sort(([, a], [, b]) => b.p - a.p);
}

function drawEntry(screen: Screen, { draws, runs }: Summary): Entry[] {
  return draws > 0 ? [[[screen.say(DRAW)], estimate(draws, runs)]] : [];
}

/** `unit` is the title of a column of lengths: rounds or blows. */
function printLengths(screen: Screen, unit: Localized, mean: number, result: Summary): void {
  const { language } = screen;
  const count = (value: number): string => formatCount(value, language);
  const tallest = Math.max(...result.histogram.map(({ runs }) => runs));
  const rows = result.histogram.map(({ from, to, runs }) => [
    from === to ? count(from) : `${count(from)}–${count(to)}`,
    formatChance(runs / result.runs, language, 1),
    screen.colours.yellow('█'.repeat(Math.round((runs / tallest) * (screen.width / 2)))),
  ]);
  const share = { ru: 'Доля', en: 'Share' };
  printTable(screen, [{ title: unit, align: 'right' }, { title: share, align: 'right' }, {}], rows);

  const average = mean < 10_000 ? formatNumber(mean, language) : count(mean);
  const [least, most] = [count(result.shortest), count(result.longest)];
  screen.print();
  screen.tell('plain', {
    ru: `${unit.ru} в среднем: ${average} (от ${least} до ${most}).`,
    en: `${unit.en} on average: ${average} (from ${least} to ${most}).`,
  });
  if (result.longest < LIMITS.turns) return;
  screen.tell('warning', {
    ru: `Бой, дошедший до предела в ${most}, считается ничьей.`,
    en: `A fight that reaches the cap of ${most} is a draw.`,
  });
}

function printHeading(screen: Screen, title: Localized, { seed }: Summary): void {
  screen.tell('heading', title);
  screen.tell('miss', `${screen.say({ ru: 'Код расчёта', en: 'Seed' })}: ${excerpt(seed)}`);
}

function printRest(screen: Screen, count: number, rest: Localized): void {
  if (count <= 0) return;
  screen.tell('miss', {
    ru: `…и ещё ${rest.ru}; полный список даёт --json.`,
    en: `…and ${rest.en}; --json lists them all.`,
  });
}

function printFighters(screen: Screen, result: ArenaEstimates, classOf: (id: string) => string): void {
  const { language } = screen;
  const entries = (result.fighters ?? []).map(
    ({ name, class: id, win }): Entry => [
      [nameIn(name, language), id ? classOf(id) : screen.say({ ru: 'случайный', en: 'random' })],
      win,
    ],
  );
  if (entries.length === 0) return;
  const isOwn = result.fighters?.some(({ class: id }) => id && !isClassId(id));
  const labels = [
    { title: { ru: 'Боец', en: 'Fighter' }, shrinks: true },
    { title: CLASS, shrinks: isOwn },
  ];
  printEstimates(screen, labels, bestFirst(entries).slice(0, MOST_FIGHTERS_SHOWN), result);
  const rest = entries.length - MOST_FIGHTERS_SHOWN;
  printRest(screen, rest, { ru: countRu(rest, 'боец', 'бойца', 'бойцов'), en: countEn(rest, 'more fighter') });
}

function printArenaEstimates(screen: Screen, result: ArenaEstimates, settings: ArenaSettings): void {
  const { runs, classes, teams, blows } = result;
  const nameOf = classNamer(settings);
  const classOf = (id: string): string => screen.say(nameOf(id));
  const title = { ru: `Арена: ${countRu(runs, 'бой', 'боя', 'боёв')}`, en: `The arena: ${countEn(runs, 'battle')}` };
  printHeading(screen, title, result);
  const entries = Object.entries(classes).map(([id, win]): Entry => [[classOf(id)], win]);
  const draw = drawEntry(screen, result);
  if (teams) {
    const sides = Object.entries(teams).map(([team, win]): Entry => [[screen.say(teamLabel(team))], win]);
    printEstimates(screen, [TEAM_COLUMN], [...bestFirst(sides).slice(0, MOST_FIGHTERS_SHOWN), ...draw], result);
    const rest = sides.length - MOST_FIGHTERS_SHOWN;
    printRest(screen, rest, { ru: countRu(rest, 'команда', 'команды', 'команд'), en: countEn(rest, 'more team') });
  }
  printEstimates(
    screen,
    [{ title: CLASS, shrinks: !Object.keys(classes).every(isClassId) }],
    [...bestFirst(entries), ...(teams ? [] : draw)],
    result,
  );
  printFighters(screen, result, classOf);
  if (teams) printTeamRule(screen);
  printLengths(screen, { ru: 'Ударов', en: 'Blows' }, blows, result);
}

function printDuelEstimates(screen: Screen, result: DuelEstimates): void {
  const { runs, draws, win, rounds } = result;
  const play = result.ruleOfThumb ? RULE_OF_THUMB : POLICY_NAMES[result.policy];
  const title = {
    ru: `Дракон: ${countRu(runs, 'дуэль', 'дуэли', 'дуэлей')}, ${play.ru}`,
    en: `Dragon: ${countEn(runs, 'duel')}, ${play.en}`,
  };
  printHeading(screen, title, result);
  const entries: Entry[] = [
    [[screen.say({ ru: 'герой', en: 'the hero' })], win],
    [[screen.say({ ru: 'дракон', en: 'the dragon' })], estimate(runs - draws - Math.round(win.p * runs), runs)],
    ...drawEntry(screen, result),
  ];
  printEstimates(screen, [{ title: { ru: 'Победитель', en: 'Winner' } }], entries, result);
  printLengths(screen, { ru: 'Раундов', en: 'Rounds' }, rounds, result);
}

interface SimulateFlags extends Omit<LabFlags, 'runs'> {
  readonly runs?: number;
  readonly precision?: string;
  readonly workers?: number;
}

/** An error this large is more likely a percent that lost its sign. */
const COARSE = 0.05;

function readPrecision(screen: Screen, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const numeral = numeralOf(text);
  if (numeral?.value === 0) {
    throw new TiltyardError('bad-settings', {
      ru: '--precision: погрешность 0 недостижима, такой расчёт шёл бы вечно. Задайте, например, 0,1%, а точный ответ даёт команда odds.',
      en: '--precision: an error of 0 is never reached, so the job would run for ever. Try 0.1%, or the odds command for an exact answer.',
    });
  }
  const precision = readValue(PRECISION_FIELD, text, '--precision');
  if (!numeral?.percent && precision === numeral?.value && precision >= COARSE) {
    screen.warn({
      ru: `--precision ${text} — это ${formatPercent(precision, 'ru')}. Если вы имели в виду ${text}%, допишите знак %.`,
      en: `--precision ${text} is ${formatPercent(precision, 'en')}. If you meant ${text}%, add the % sign.`,
    });
  }
  return precision;
}

export async function runSimulate(screen: Screen, game: string, files: string[], flags: SimulateFlags): Promise<void> {
  const { runs, workers, ...studyFlags } = flags;
  const precision = readPrecision(screen, flags.precision);
  const study = await loadStudy(screen, game, files, studyFlags);
  const watched = <Result extends Summary>(
    simulate: (options: SimulateOptions & ParallelOptions) => Promise<Result>,
  ): Promise<Result> =>
    interruptibly(screen, (signal, { showRuns }) =>
      simulate({ seed: study.seed, runs, precision, workers, signal, onProgress: showRuns }),
    );
  const report = <Result extends Summary>(result: Result, print: (screen: Screen, result: Result) => void): void => {
    if (flags.json) screen.print(toJsonIn({ game: study.game, ...result }, screen.language));
    else print(screen, result);
    if (precision === undefined || result.precision <= precision || result.runs !== runs) return;
    const wanted = localized((language) => formatPercent(precision, language, 4));
    screen.warn({
      ru: `Предел --runs исчерпан раньше, чем погрешность дошла до ${wanted.ru}.`,
      en: `The --runs cap came before a precision of ${wanted.en}.`,
    });
  };

  if (study.game === 'arena') {
    const { settings = {} } = study;
    const result = await watched((options) => simulateArenaInParallel(settings, options));
    report(result, () => printArenaEstimates(screen, result, settings));
    return;
  }
  const { settings, policy } = study;
  const result = await watched((options) => simulateDuelInParallel(settings, { ...options, policy }));
  if (result.ruleOfThumb) {
    screen.warn({
      ru: 'Дуэль слишком велика для точного расчёта: герой играет по простому правилу.',
      en: 'This duel is too large to solve for best play, so the hero follows a rule of thumb.',
    });
  }
  report(result, printDuelEstimates);
}
