import { formatValue } from '../../engine/fields.ts';
import { nameIn } from '../../engine/names.ts';
import type { Setting } from '../../engine/tunables.ts';
import { Contenders } from '../../games/arena/contenders.ts';
import { labelOfClass } from '../../games/arena/fighter-class.ts';
import { teamLabel } from '../../games/arena/teams.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { usualRange } from '../../lab/balance/values.ts';
import type { Screen } from '../screen.ts';
import { argumentsOf, type Changes, chooseNumber, numbersOf } from './numbers.ts';
import { BACK, choose, type, typePath } from './prompts.ts';

const JOBS = [
  { value: 'odds', label: { ru: 'Точные шансы', en: 'Exact odds' } },
  { value: 'simulate', label: { ru: 'Шансы по множеству боёв', en: 'Odds from many fights' } },
  { value: 'worth', label: { ru: 'Чего стоит каждая характеристика', en: 'What each stat is worth' } },
  { value: 'sweep', label: { ru: 'Как шанс зависит от настройки', en: 'How the chance depends on a setting' } },
  { value: 'tune', label: { ru: 'Подобрать настройку под нужный шанс', en: 'Tune a setting to a target chance' } },
  { value: 'balance', label: { ru: 'Уравнять классы', en: 'Make the classes even' } },
] as const;

const FORMATS = [
  { value: 'duel', label: { ru: 'В дуэлях один на один', en: 'In duels, one against one' } },
  { value: 'melee', label: { ru: 'В общем бою', en: 'In the melee' } },
] as const;

/** A team, a class that can enter or a listed fighter. Dealt teams all have the same chance. */
async function askWhose(screen: Screen, settings: ArenaSettings): Promise<string[] | undefined> {
  const { fighters, classes, teams } = new Contenders(settings);
  const names = new Set(fighters.map(({ name }) => nameIn(name, screen.language)));
  const whose = await choose(screen, { ru: 'Чей шанс считать?', en: 'Whose chance?' }, [
    ...(settings.teams ? [] : teams).map((team) => ({ value: `team ${team}`, label: teamLabel(team) })),
    ...classes.map((kind) => ({ value: kind.id, label: labelOfClass(kind) })),
    ...[...names].map((name) => ({ value: name, label: name })),
    BACK,
  ]);
  return whose === undefined ? undefined : ['--for', whose];
}

async function askTarget(screen: Screen, { path }: Setting): Promise<string[] | undefined> {
  const target = await type(
    screen,
    { ru: 'Какой нужен шанс на победу?', en: 'What chance to win do you want?' },
    '50%',
  );
  return target === undefined ? undefined : ['--vary', path, '--target', target];
}

async function askRange(screen: Screen, number: Setting): Promise<string[] | undefined> {
  const usual = usualRange(number).map((end) => formatValue(number.field, end, 'en'));
  const span = await type(screen, { ru: 'В каких пределах?', en: 'Over what range?' }, usual.join('..'));
  return span === undefined ? undefined : ['--vary', `${number.path}=${span}`];
}

async function askBalance(screen: Screen): Promise<string[] | undefined> {
  const format = await choose(screen, { ru: 'Где они должны быть равны?', en: 'Even where?' }, [...FORMATS, BACK]);
  if (!format) return undefined;
  const question = {
    ru: 'В какой файл сохранить? Пусто — не сохранять',
    en: 'Save to which file? Leave it empty for none',
  };
  const file = await typePath(screen, question);
  return file === undefined ? undefined : ['--format', format, ...(file ? ['--save', file] : [])];
}

/** The arguments of a lab command, or undefined if the user backs out. */
export async function askLabJob(screen: Screen, changes: Changes): Promise<string[] | undefined> {
  if (changes.game === 'lifeboat') return ['odds', 'lifeboat', ...argumentsOf(changes), '--rules', 'voyage'];
  const { settings, numbers } = await numbersOf(screen, changes.game, changes);
  const arena = changes.game === 'arena' ? (settings as ArenaSettings) : undefined;
  // An arena of random fighters has no exact odds.
  const jobs = JOBS.filter(({ value }) => (arena ? value !== 'odds' || arena.fighters?.length : value !== 'balance'));
  const job = await choose(screen, { ru: 'Что посчитать?', en: 'What would you like to know?' }, [...jobs, BACK]);
  if (!job) return undefined;
  const args = [job, changes.game, ...argumentsOf(changes)];
  if (job === 'odds' || job === 'simulate') return args;
  if (job === 'balance') {
    const how = await askBalance(screen);
    return how && [...args, ...how];
  }

  if (job !== 'worth') {
    const used = numbers.filter(({ needsRules }) => !needsRules);
    const number = await chooseNumber(screen, { ru: 'Какую настройку менять?', en: 'Vary which setting?' }, used);
    const variation = number && (await (job === 'tune' ? askTarget : askRange)(screen, number));
    if (!variation) return undefined;
    args.push(...variation);
    if (arena && new ArenaTunables(arena).at(number.path).holder()) return args;
  }
  const whose = arena ? await askWhose(screen, arena) : [];
  return whose && [...args, ...whose];
}
