import { TiltyardError } from '../../engine/errors.ts';
import { type Field, formatValue } from '../../engine/fields.ts';
import { formatPercent } from '../../engine/format.ts';
import type { Language } from '../../engine/language.ts';
import { isSameData } from '../../engine/lists.ts';
import { toJsonIn } from '../../engine/names.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { duelTunables, pathIn } from '../../games/dragon/tunables.ts';
import { type Dial, dialAt } from '../../lab/balance/measure.ts';
import type { Chance, DuelStudy, Point, Study } from '../../lab/balance/study.ts';
import { TARGET_FIELD, type Tuning, tune } from '../../lab/balance/tune.ts';
import { formatMeasured } from '../../lab/chances.ts';
import { monsterPath, partsOfPath } from '../../scenario/changes.ts';
import { argumentLine, commandLine } from '../invocation.ts';
import { loadSettings } from '../load-settings.ts';
import { outlastReader } from '../output.ts';
import type { Screen } from '../screen.ts';
import { withProgress } from './progress.ts';
import { chanceText, printMethod, studyJson } from './report.ts';
import { requireRoomForScenario, saveScenario } from './save-scenario.ts';
import { type LabFlags, loadStudy, readFlag, readRange, requireOutputFree, splitVary } from './study.ts';

interface TuneFlags extends LabFlags {
  readonly vary: string;
  readonly target?: string;
  readonly save?: string;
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

/** A probability to tune next: the dragon's chance of fire, or that of a monster's first move that has rivals. */
function smoothPath({ settings = {} }: DuelStudy, language: Language): string {
  const rows = duelTunables(settings).all();
  const found = rows.find(({ key, value = 0 }) => key === 'fireball' || (key === 'chance' && value > 0 && value < 1));
  return found ? pathIn(found, language) : 'hero.accuracy';
}

function printTuning(screen: Screen, study: Study, dial: Dial, tuning: Tuning): void {
  const { field, value: present } = dial;
  const path = pathIn(dial, screen.language);
  const value = (number: number): string => formatValue(field, number, screen.language);
  const now = present === undefined ? '' : ` (${screen.say({ ru: 'сейчас', en: 'now' })} ${value(present)})`;
  screen.tell(tuning.verdict === 'out-of-reach' ? 'warning' : 'victory', `${path} = ${value(tuning.value)}${now}`);
  screen.tell('heading', chanceText(screen, study, tuning));
  screen.print();
  for (const text of findings(tuning, field, screen.language)) screen.tell('plain', text);
  if (study.game === 'dragon' && tuning.steps && field.kind === 'number') {
    screen.tell('plain', {
      ru: 'Вероятности меняют шанс плавно. Чтобы попасть точнее, попробуйте:',
      en: 'A probability moves the chance smoothly. To come nearer, try:',
    });
    screen.print(
      `  ${argumentLine(['--set', `${path}=${tuning.value}`, '--vary', smoothPath(study, screen.language)])}`,
    );
  }
  printMethod(screen, study, [tuning, ...(tuning.steps ?? [])]);
}

/**
 * The changes that give the tuned duel, if any do. A move's chance that `--set` gave earlier would hold, where the
 * search has moved it, so the other chances may have to be said too.
 */
async function changesFor(
  { settings = {} }: DuelStudy,
  { path, value }: Tuning,
  files: string[],
  flags: TuneFlags,
  change: string,
): Promise<string[] | undefined> {
  const { set = [] } = flags;
  if (files.includes('-') || !set.some((earlier) => monsterPath(partsOfPath(earlier)))) return [change];
  const before = duelTunables(settings);
  const tuned = before.at(path).turn(settings, () => value);
  const old = new Set(before.all().map((row) => `${row.path}=${row.value}`));
  const moved = duelTunables(tuned)
    .all()
    .flatMap((row) => (row.path === path ? [] : `${row.path}=${row.value}`))
    .filter((text) => !old.has(text));
  for (const changes of [[change], [change, ...moved]]) {
    const played = await loadSettings({ warn() {} }, 'dragon', files, { ...flags, set: [...set, ...changes] }).catch(
      () => undefined,
    );
    if (played && isSameData(duelSetup(played), duelSetup(tuned))) return changes;
  }
  return undefined;
}

/** The arguments that play the game with more changes, or nothing where only a saved scenario could. */
function playing({ game }: Study, files: string[], flags: TuneFlags, changes: string[]): string[] | undefined {
  const [change = ''] = changes;
  const { roster = [], things = [], list, rules, opponent, elves, heroes, set = [] } = flags;
  if ([...files, ...roster, ...things].includes('-') || (game === 'dragon' && files.length > 1)) return undefined;
  // A flag outranks --set.
  const fighters = change.startsWith('count=') ? undefined : flags.fighters;
  const teams = change.startsWith('teams=') ? undefined : flags.teams;
  const given = { roster, things, list, rules, opponent, fighters, teams, set: [...set, ...changes] };
  const options = Object.entries(given).flatMap(([flag, values = []]) =>
    [values].flat().flatMap((one) => [`--${flag}`, String(one)]),
  );
  return [game, ...files, ...(elves ? ['--elves'] : []), ...(heroes ? ['--heroes'] : []), ...options];
}

function saveTuned(screen: Screen, file: string, study: Study, dial: Dial, tuning: Tuning): Promise<void> {
  // The nearest value may be absurd, and a script must not take its file for a balanced game.
  if (tuning.verdict === 'out-of-reach') {
    throw new TiltyardError('bad-settings', {
      ru: `Цель недостижима, поэтому сценарий не сохранён. Ближайшая достижимая: --target ${formatPercent(tuning.win, 'ru')}`,
      en: `The target is out of reach, so no scenario is saved. The nearest within reach: --target ${formatPercent(tuning.win, 'en')}`,
    });
  }
  const remark = `${pathIn(dial, screen.language)} = ${formatValue(dial.field, tuning.value, screen.language)}. ${chanceText(screen, study, tuning)}`;
  const settings = dial.settingsAfter(() => tuning.value);
  return saveScenario(screen, file, study.game, settings, remark);
}

export async function runTune(screen: Screen, game: string, files: string[], flags: TuneFlags): Promise<void> {
  const { save, json } = flags;
  requireOutputFree('--save', save, json);
  const study = await loadStudy(screen, game, files, flags);
  const { vary, range } = splitVary(study, flags.vary);
  const dial = dialAt(study, vary);
  const target = readFlag('--target', TARGET_FIELD, flags.target) ?? EVEN;
  const ends = range === undefined ? {} : readRange(dial, range);
  if (save !== undefined && save !== '-') {
    await requireRoomForScenario(save);
    outlastReader();
  }
  const points: Point[] = [];
  const tuning = withProgress(screen, (onProgress) =>
    tune(study, { vary, target, ...ends, onProgress, onPoint: (point) => points.push(point) }),
  );
  if (json) screen.print(toJsonIn({ ...tuning, ...studyJson(study, points) }, screen.language));
  else if (save !== '-') printTuning(screen, study, dial, tuning);

  if (save !== undefined) await saveTuned(screen, save, study, dial, tuning);
  if (json || save === '-' || tuning.verdict === 'out-of-reach') return;
  const change = `${pathIn(dial, screen.language)}=${dial.field.typed === 'multiplier' ? 'x' : ''}${formatValue(dial.field, tuning.value, 'en')}`;
  const changes = study.game === 'dragon' ? await changesFor(study, tuning, files, flags, change) : [change];
  const args = save === undefined ? changes && playing(study, files, flags, changes) : [study.game, save];
  const saved = save === undefined ? '' : screen.say({ ru: 'Сценарий сохранён. ', en: 'The scenario is saved. ' });
  const advice = args
    ? { ru: `Сыграть: ${commandLine(args)}`, en: `To play it: ${commandLine(args)}` }
    : { ru: 'Чтобы сыграть, добавьте --save ФАЙЛ.', en: 'To play it, add --save FILE.' };
  screen.print('', saved + screen.say(advice));
}
