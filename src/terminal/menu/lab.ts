import { formatValue } from '../../engine/fields.ts';
import { localized } from '../../engine/language.ts';
import { nameIn } from '../../engine/names.ts';
import { classLabel, rolledClasses } from '../../games/arena/classes.ts';
import type { Screen } from '../screen.ts';
import { argumentsOf, type Changes, chooseDial, type Dial, dialsOf } from './numbers.ts';
import { BACK, choose, type } from './prompts.ts';

const JOBS = [
  { value: 'odds', label: { ru: 'Точные шансы', en: 'Exact odds' } },
  { value: 'simulate', label: { ru: 'Шансы по множеству боёв', en: 'Odds from many fights' } },
  { value: 'worth', label: { ru: 'Чего стоит каждая характеристика', en: 'What each stat is worth' } },
  { value: 'sweep', label: { ru: 'Как шанс зависит от настройки', en: 'How the chance depends on a setting' } },
  { value: 'tune', label: { ru: 'Подобрать настройку под нужный шанс', en: 'Tune a setting to a target chance' } },
] as const;

/** A listed fighter, or a class that a random fighter may have. */
async function askWhose(screen: Screen, dials: readonly Dial[]): Promise<string[] | undefined> {
  const names = new Set(dials.flatMap(({ owner }) => (owner ? nameIn(owner, screen.language) : [])));
  const whose = await choose(screen, { ru: 'Чей шанс считать?', en: 'Whose chance?' }, [
    ...rolledClasses(false).map((id) => ({ value: id, label: localized((language) => classLabel(id, language)) })),
    ...[...names].map((name) => ({ value: name, label: name })),
    BACK,
  ]);
  return whose === undefined ? undefined : ['--for', whose];
}

async function askTarget(screen: Screen, { path }: Dial): Promise<string[] | undefined> {
  const target = await type(
    screen,
    { ru: 'Какой нужен шанс на победу?', en: 'What chance to win do you want?' },
    '50%',
  );
  return target === undefined ? undefined : ['--vary', path, '--target', target];
}

async function askRange(screen: Screen, { path, field, value = 0 }: Dial): Promise<string[] | undefined> {
  const ends = field.kind === 'number' ? [Math.floor(value / 2), Math.ceil(value * 2) || 100] : [0, 1];
  const usual = ends.map((end) => formatValue(field, Math.min(field.max, Math.max(field.min, end)), 'en')).join('..');
  const span = await type(screen, { ru: 'В каких пределах?', en: 'Over what range?' }, usual);
  return span === undefined ? undefined : ['--vary', `${path}=${span}`];
}

async function askVariation(
  screen: Screen,
  dials: readonly Dial[],
  job: 'sweep' | 'tune',
): Promise<string[] | undefined> {
  const dial = await chooseDial(screen, { ru: 'Какую настройку менять?', en: 'Vary which setting?' }, dials);
  const variation = dial && (await (job === 'tune' ? askTarget : askRange)(screen, dial));
  if (!variation || dial.owner) return variation;
  const whose = await askWhose(screen, dials);
  return whose && [...variation, ...whose];
}

/** The arguments of a lab command, or undefined if the user backs out. */
export async function askLabJob(screen: Screen, changes: Changes): Promise<string[] | undefined> {
  const dials = await dialsOf(screen, changes);
  // An arena of random fighters has no exact odds.
  const hasStats = dials.some(({ owner }) => owner);
  const jobs = JOBS.filter(({ value }) => hasStats || value !== 'odds');
  const job = await choose(screen, { ru: 'Что посчитать?', en: 'What would you like to know?' }, [...jobs, BACK]);
  if (!job) return undefined;
  const args = [job, changes.game, ...argumentsOf(changes)];
  if (job === 'odds' || job === 'simulate' || (job === 'worth' && changes.game === 'dragon')) return args;
  const more = await (job === 'worth' ? askWhose(screen, dials) : askVariation(screen, dials, job));
  return more && [...args, ...more];
}
