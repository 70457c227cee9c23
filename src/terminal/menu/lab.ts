import { formatValue } from '../../engine/fields.ts';
import { localized } from '../../engine/language.ts';
import { nameIn } from '../../engine/names.ts';
import type { Setting } from '../../engine/tunables.ts';
import { classLabel, rolledClasses } from '../../games/arena/classes.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { usualRange } from '../../lab/balance/values.ts';
import type { Screen } from '../screen.ts';
import { argumentsOf, type Changes, chooseNumber, numbersOf } from './numbers.ts';
import { BACK, choose, type } from './prompts.ts';

const JOBS = [
  { value: 'odds', label: { ru: 'Точные шансы', en: 'Exact odds' } },
  { value: 'simulate', label: { ru: 'Шансы по множеству боёв', en: 'Odds from many fights' } },
  { value: 'worth', label: { ru: 'Чего стоит каждая характеристика', en: 'What each stat is worth' } },
  { value: 'sweep', label: { ru: 'Как шанс зависит от настройки', en: 'How the chance depends on a setting' } },
  { value: 'tune', label: { ru: 'Подобрать настройку под нужный шанс', en: 'Tune a setting to a target chance' } },
] as const;

/** A listed fighter, or a class that a random fighter may have. */
async function askWhose(screen: Screen, { fighters = [] }: ArenaSettings): Promise<string[] | undefined> {
  const names = new Set(fighters.map(({ name }) => nameIn(name, screen.language)));
  const whose = await choose(screen, { ru: 'Чей шанс считать?', en: 'Whose chance?' }, [
    ...rolledClasses(false).map((id) => ({ value: id, label: localized((language) => classLabel(id, language)) })),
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

/** The arguments of a lab command, or undefined if the user backs out. */
export async function askLabJob(screen: Screen, changes: Changes): Promise<string[] | undefined> {
  const { settings, numbers } = await numbersOf(screen, changes.game, changes);
  const arena = changes.game === 'arena' ? (settings as ArenaSettings) : undefined;
  // An arena of random fighters has no exact odds.
  const jobs = JOBS.filter(({ value }) => value !== 'odds' || !arena || arena.fighters?.length);
  const job = await choose(screen, { ru: 'Что посчитать?', en: 'What would you like to know?' }, [...jobs, BACK]);
  if (!job) return undefined;
  const args = [job, changes.game, ...argumentsOf(changes)];
  if (job === 'odds' || job === 'simulate') return args;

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
