import { type Field, formatValue } from '../../engine/fields.ts';
import { formatPercent } from '../../engine/format.ts';
import type { Language } from '../../engine/language.ts';
import { toJsonIn } from '../../engine/names.ts';
import { dialAt } from '../../lab/balance/dials.ts';
import type { Chance, Point } from '../../lab/balance/study.ts';
import { TARGET_FIELD, type Tuning, tune } from '../../lab/balance/tune.ts';
import { formatMeasured } from '../../lab/chances.ts';
import type { Screen } from '../screen.ts';
import { withProgress } from './progress.ts';
import { printMethod, studyJson, subjectText } from './report.ts';
import { type LabFlags, loadStudy } from './study.ts';
import { readFlag, readRange, splitVary } from './vary.ts';

interface TuneFlags extends LabFlags {
  readonly vary: string;
  readonly target?: string;
}

const EVEN = 0.5;

/** What became of the target, and how freely the value may be changed. */
function findings(tuning: Tuning, field: Field, language: Language): string[] {
  const value = (number: number): string => formatValue(field, number, language);
  const chance = (point: Chance): string => formatMeasured(point, language);
  const at = (point: Point): string => `${chance(point)} ${{ ru: 'при', en: 'at' }[language]} ${value(point.value)}`;
  const target = formatPercent(tuning.target, language, 4);
  const { verdict, steps, plateau, searched } = tuning;
  const lines = [
    verdict === 'reached' && { ru: `Цель ${target} достигнута.`, en: `The target of ${target} is reached.` },
    steps && {
      ru: `Цель ${target} лежит между двумя ступенями: ${at(steps[0])} и ${at(steps[1])}.`,
      en: `The target of ${target} lies between two steps: ${at(steps[0])} and ${at(steps[1])}.`,
    },
    verdict === 'out-of-reach' && {
      ru: `Цель ${target} недостижима: при значениях от ${value(searched.from)} до ${value(searched.to)} ближе подойти не удалось.`,
      en: `The target of ${target} is out of reach: no value tried from ${value(searched.from)} to ${value(searched.to)} comes nearer.`,
    },
    plateau && {
      ru: `Шанс один и тот же при значениях от ${value(plateau.from)} до ${value(plateau.to)}.`,
      en: `The chance is the same from ${value(plateau.from)} to ${value(plateau.to)}.`,
    },
  ];
  return lines.flatMap((line) => (line ? line[language] : []));
}

export async function runTune(screen: Screen, game: string, files: string[], flags: TuneFlags): Promise<void> {
  const study = await loadStudy(screen, game, files, flags);
  const { vary, range } = splitVary(study, flags.vary);
  const setting = dialAt(study, vary);
  const target = readFlag('--target', TARGET_FIELD, flags.target) ?? EVEN;
  const ends = range === undefined ? {} : readRange(setting, range);
  const points: Point[] = [];
  const tuning = withProgress(screen, (onProgress) =>
    tune(study, { vary, target, ...ends, onProgress, onPoint: (point) => points.push(point) }),
  );
  if (flags.json) {
    screen.print(toJsonIn({ ...tuning, ...studyJson(study, points) }, screen.language));
    return;
  }

  const { language } = screen;
  const value = (number: number): string => formatValue(setting.field, number, language);
  const now =
    setting.value === undefined ? '' : ` (${screen.say({ ru: 'сейчас', en: 'now' })} ${value(setting.value)})`;
  screen.tell({
    tone: tuning.verdict === 'out-of-reach' ? 'warning' : 'victory',
    text: `${tuning.path} = ${value(tuning.value)}${now}`,
  });
  screen.tell({
    tone: 'heading',
    text: `${screen.say(subjectText(study, tuning.for))}: ${formatMeasured(tuning, screen.language)}`,
  });
  screen.print();
  for (const text of findings(tuning, setting.field, language)) screen.tell({ tone: 'plain', text });
  if (study.game === 'dragon' && tuning.steps && setting.field.kind === 'number') {
    const flags = `--set ${tuning.path}=${tuning.value} --vary dragon.fireball`;
    const text = screen.say({
      ru: 'Вероятности меняют шанс плавно. Чтобы попасть точнее, попробуйте:',
      en: 'A probability moves the chance smoothly. To come nearer, try:',
    });
    screen.tell({ tone: 'plain', text });
    screen.print(`  ${flags}`);
  }
  printMethod(screen, study, [tuning, ...(tuning.steps ?? [])]);
}
