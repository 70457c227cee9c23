import { TiltyardError } from '../../engine/errors.ts';
import { formatValue } from '../../engine/fields.ts';
import { formatCount, formatNumber, formatPercent } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { excerpt, listOfNames, nameIn, toJsonIn } from '../../engine/names.ts';
import { CLASS_FIELDS, CLASS_KEYS, type ClassKey, describedClasses } from '../../games/arena/class-numbers.ts';
import { Contenders } from '../../games/arena/contenders.ts';
import { DUELLIST } from '../../games/arena/duellist.ts';
import { labelOfClass } from '../../games/arena/fighter-class.ts';
import { formatChance } from '../../lab/chances.ts';
import { type Balance, type BalanceFormat, balance, type ClassStanding } from '../../lab/classes/balance.ts';
import { CLASS_KEYS as CLASS_SPELLINGS } from '../../scenario/design-keys.ts';
import { commandLine } from '../invocation.ts';
import { badValue } from '../options.ts';
import { outlastReader } from '../output.ts';
import type { Screen } from '../screen.ts';
import { printHeatMap } from './heat-map.ts';
import { withProgress } from './progress.ts';
import { printTable } from './report.ts';
import { requireRoomForScenario, saveScenario } from './save-scenario.ts';
import { type LabFlags, loadStudy, requireOutputFree } from './study.ts';

interface BalanceFlags extends LabFlags {
  readonly format?: BalanceFormat;
  readonly vary?: string;
  readonly save?: string;
}

const FORMAT_NAMES: Record<BalanceFormat, Localized> = {
  duel: { ru: 'в дуэлях', en: 'in duels' },
  melee: { ru: 'в общем бою', en: 'in the melee' },
};

function readKey(text: string): ClassKey {
  const key = CLASS_KEYS.find((known) => known === CLASS_SPELLINGS.find(text));
  if (key) return key;
  const keys = CLASS_KEYS.join(', ');
  throw badValue('--vary', text, {
    ru: `множитель или способность: ${keys}`,
    en: `a multiplier or an ability: ${keys}`,
  });
}

/** Many classes have small shares, and a small tolerance. */
function decimalsFor(tolerance: number): number {
  return tolerance < 0.01 ? 2 : 1;
}

function percent(share: number, decimals = 1): Localized {
  return localized((language) => formatPercent(share, language, decimals));
}

function verdictOf({ verdict, format, vary, classes, even, gap, tolerance }: Balance): Localized {
  const [where, { typed }] = [FORMAT_NAMES[format], CLASS_FIELDS[vary]];
  const decimals = decimalsFor(tolerance);
  const aim = percent(even, decimals);
  const furthest = classes.toSorted((a, b) => Math.abs(b.after.win - even) - Math.abs(a.after.win - even));
  const name = listOfNames([itemAt(furthest, 0).name]);
  const points = (share: number): Localized => localized((language) => formatNumber(share * 100, language, decimals));
  const wereEven = classes.every(({ before, after }) => before.value === after.value);
  const measure = {
    ru: `дальше всех от ${aim.ru} класс «${name.ru}», на ${points(gap).ru} п. п. при допустимых ${points(tolerance).ru}`,
    en: `the furthest from ${aim.en} is ${name.en}, by ${points(gap).en} of the ${points(tolerance).en} points allowed`,
  };
  return {
    even: {
      ru: `Классы ${wereEven ? 'и так ' : ''}равны ${where.ru}: ${measure.ru}.`,
      en: `The classes are ${wereEven ? 'already ' : ''}even ${where.en}: ${measure.en}.`,
    },
    unsure: {
      ru: `Из-за погрешности неясно, равны ли классы ${where.ru}: ${measure.ru}.`,
      en: `The error leaves it unclear whether the classes are even ${where.en}: ${measure.en}.`,
    },
    uneven: {
      ru: `Уравнять классы ${where.ru} не удалось: подходящих значений ${vary} не нашлось. В лучшем варианте ${measure.ru}.`,
      en: `The classes could not be evened ${where.en}: no ${vary} ${typed === 'multiplier' ? 'multipliers' : 'values'} were found that do it. At the nearest, ${measure.en}.`,
    },
    'no-effect': {
      ru: `Уравнять классы ${where.ru} не удалось: от значения ${vary} здесь ничего не зависит. Сейчас ${measure.ru}.`,
      en: `The classes could not be evened ${where.en}: changing ${vary} has no effect here. As it is, ${measure.en}.`,
    },
  }[verdict];
}

function adviceOn({ verdict, vary, runs }: Balance): Localized | undefined {
  if (verdict === 'even') return undefined;
  const more = Number((runs * 4).toPrecision(1));
  if (verdict === 'unsure') return { ru: `Точнее выйдет с --runs ${more}.`, en: `--runs ${more} would be more exact.` };
  const other = vary === 'hp' ? 'attack' : 'hp';
  return {
    ru: `Попробуйте --vary ${other} или измените способности самого сильного и самого слабого классов.`,
    en: `Try --vary ${other}, or change the abilities of the strongest and the weakest.`,
  };
}

function printClasses(screen: Screen, { vary, classes, tolerance }: Balance): void {
  const decimals = decimalsFor(tolerance);
  const { language } = screen;
  const field = CLASS_FIELDS[vary];
  const cells = ({ value, win, error }: ClassStanding): string[] => [
    (field.typed === 'multiplier' ? '×' : '') + formatValue(field, value, language),
    `${formatChance(win, language, decimals)} ± ${formatChance(error, language, decimals)}`,
  ];
  const wins = { title: { ru: 'Победы', en: 'Wins' }, align: 'right' } as const;
  printTable(
    screen,
    [
      { title: { ru: 'Класс', en: 'Class' }, shrinks: true },
      { title: { ru: 'Было', en: 'Before' }, align: 'right' },
      wins,
      { title: { ru: 'Стало', en: 'After' }, align: 'right' },
      wins,
    ],
    classes.map(({ name, before, after }) => [nameIn(name, language), ...cells(before), ...cells(after)]),
  );
}

/** What "even" meant here, where that is not plain. */
function remarksOn({ format, classes, settings, draws, runs, seed }: Balance): Localized[] {
  const contenders = new Contenders(settings);
  const isMelee = format === 'melee';
  const held = classes.filter((one) => one.held).map(({ name }) => name);
  const absent = describedClasses(settings, contenders.book).filter(({ id }) => !classes.some((one) => one.id === id));
  const sizes = new Set(classes.map(({ id }) => contenders.membersOf(contenders.of(id)).length));
  const { hp, attack, protection } = DUELLIST;
  const [heldNames, absentNames] = [listOfNames(held), listOfNames(absent.map(labelOfClass))];
  const [drawn, guard] = [percent(draws), percent(protection)];
  const remarks = [
    !isMelee && {
      ru: `В дуэли у каждого здоровье ${hp}, атака ${attack} и защита ${guard.ru}, вещей нет. В общем бою расклад другой: для него есть --format melee.`,
      en: `Each duellist has ${hp} hp, attack ${attack} and ${guard.en} protection, and no things. A melee goes differently: --format melee evens that.`,
    },
    isMelee &&
      contenders.teams.length > 0 && {
        ru: 'Класс побеждает, когда он есть в победившей команде, поэтому в сумме может выйти больше 100%.',
        en: 'A class wins when it is on the winning team, so the shares may add up to more than 100%.',
      },
    isMelee &&
      sizes.size > 1 && {
        ru: 'Бойцов разных классов не поровну, а уравниваются классы целиком: боец редкого класса выходит сильнее.',
        en: 'The classes differ in numbers, and are evened as wholes: a fighter of a rare class comes out stronger.',
      },
    absent.length > 0 && {
      ru: `В этот бой не выходят и оставлены как есть: ${absentNames.ru}.`,
      en: `Not in this battle, and left as they are: ${absentNames.en}.`,
    },
    held.length > 0 && {
      ru: `Не описаны в classes и оставлены как есть: ${heldNames.ru}.`,
      en: `Not described in classes, and left as they are: ${heldNames.en}.`,
    },
    draws >= 0.005 && { ru: `Ничьих: ${drawn.ru}.`, en: `Draws: ${drawn.en}.` },
    {
      ru: `После ± указан 95%-й интервал. Проверочных боёв на класс: ${formatCount(runs, 'ru')}, не считая подбора. Код расчёта: ${excerpt(seed)}`,
      en: `± is the 95% margin of error. Games per class: ${formatCount(runs, 'en')}, none of them seen by the search. Seed: ${excerpt(seed)}`,
    },
  ];
  return remarks.flatMap((remark) => remark || []);
}

function printBalance(screen: Screen, result: Balance): void {
  const [where, { label }] = [FORMAT_NAMES[result.format], CLASS_FIELDS[result.vary]];
  screen.tell('heading', {
    ru: `Баланс классов ${where.ru}: ${label.ru}`,
    en: `Class balance ${where.en}: ${label.en}`,
  });
  printClasses(screen, result);
  if (result.matchUps) printHeatMap(screen, result.matchUps);
  screen.print();
  for (const remark of remarksOn(result)) screen.tell('miss', remark);
  screen.print();
  screen.tell(result.verdict === 'even' ? 'victory' : 'warning', verdictOf(result));
  const advice = adviceOn(result);
  if (advice) screen.tell('plain', advice);
}

export async function runBalance(screen: Screen, game: string, files: string[], flags: BalanceFlags): Promise<void> {
  const { save, json, format } = flags;
  requireOutputFree('--save', save, json);
  const vary = readKey(flags.vary ?? 'hp');
  const study = await loadStudy(screen, game, files, flags);
  if (study.game !== 'arena') {
    throw new TiltyardError('unsupported', {
      ru: 'balance уравнивает классы арены. Дуэль с драконом настраивает команда tune.',
      en: "balance evens the arena's classes. For the dragon's duel there is tune.",
    });
  }
  if (save !== undefined && save !== '-') {
    await requireRoomForScenario(save);
    outlastReader();
  }
  const { settings, seed, runs } = study;
  const result = withProgress(screen, (onProgress) => balance(settings, { format, vary, seed, runs, onProgress }));
  const isUsable = result.verdict === 'even' || result.verdict === 'unsure';
  if (json) screen.print(toJsonIn({ game: study.game, ...result }, screen.language));
  else if (save !== '-') printBalance(screen, result);
  else if (result.verdict !== 'even') screen.warn(verdictOf(result));

  if (save === undefined) {
    if (json || !isUsable || result.classes.every(({ before, after }) => before.value === after.value)) return;
    screen.tell('plain', { ru: 'Чтобы сохранить, добавьте --save ФАЙЛ.', en: 'To keep them, add --save FILE.' });
    return;
  }
  // A script must not take the file for a balanced game.
  if (!isUsable) {
    throw new TiltyardError('bad-settings', {
      ru: 'Классы не уравнены, поэтому сценарий не сохранён.',
      en: 'The classes are not even, so no scenario is saved.',
    });
  }
  await saveScenario(screen, save, study.game, result.settings, screen.say(verdictOf(result)));
  if (json || save === '-') return;
  const command = commandLine([study.game, save]);
  screen.print(
    screen.say({ ru: `Сценарий сохранён. Сыграть: ${command}`, en: `The scenario is saved. To play it: ${command}` }),
  );
}
