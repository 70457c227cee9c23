import { formatValue } from '../../engine/fields.ts';
import type { Screen } from '../screen.ts';
import { argumentsOf, type Changes, chooseDial, dialsOf } from './numbers.ts';
import { BACK, choose, type } from './prompts.ts';

const JOBS = [
  { value: 'odds', label: { ru: 'Точные шансы', en: 'Exact odds' } },
  { value: 'simulate', label: { ru: 'Сыграть много раз и посчитать', en: 'Play many times and count' } },
  { value: 'worth', label: { ru: 'Чего стоит каждая характеристика', en: 'What each stat is worth' } },
  { value: 'sweep', label: { ru: 'График шанса по одной настройке', en: 'Plot the chance across one setting' } },
  { value: 'tune', label: { ru: 'Подобрать настройку под нужный шанс', en: 'Tune a setting to a target chance' } },
] as const;

async function askWhose(screen: Screen, changes: Changes): Promise<string[]> {
  if (changes.game !== 'arena') return [];
  const title = { ru: 'Чей шанс считать? Имя бойца или класс', en: "Whose chance? A fighter's name or a class" };
  return ['--for', (await type(screen, title, 'paladin')) ?? 'paladin'];
}

async function askVariation(screen: Screen, changes: Changes, job: 'sweep' | 'tune'): Promise<string[] | undefined> {
  const dial = await chooseDial(
    screen,
    { ru: 'Какую настройку менять?', en: 'Vary which setting?' },
    await dialsOf(screen, changes),
  );
  if (!dial) return undefined;
  if (job === 'tune') {
    const target = await type(screen, { ru: 'Какой нужен шанс победы?', en: 'What chance to win do you want?' }, '50%');
    return ['--vary', dial.path, '--target', target ?? '50%'];
  }
  const { field, value = 0 } = dial;
  const ends = field.kind === 'number' ? [Math.floor(value / 2), Math.ceil(value * 2) || 100] : [0, 1];
  const usual = ends.map((end) => formatValue(field, Math.min(field.max, Math.max(field.min, end)), 'en')).join('..');
  const span = await type(screen, { ru: 'В каких пределах?', en: 'Over what range?' }, usual);
  return ['--vary', `${dial.path}=${span ?? usual}`];
}

/** The arguments of a lab command, or undefined if the user backs out. */
export async function askLabJob(screen: Screen, changes: Changes): Promise<string[] | undefined> {
  const job = await choose(screen, { ru: 'Что посчитать?', en: 'What would you like to know?' }, [...JOBS, BACK]);
  if (!job) return undefined;
  const args = [job, changes.game, ...argumentsOf(changes)];
  if (job === 'odds' || job === 'simulate') return args;
  const variation = job === 'worth' ? [] : await askVariation(screen, changes, job);
  return variation && [...args, ...variation, ...(await askWhose(screen, changes))];
}
