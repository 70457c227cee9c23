import { TiltyardError } from '../../engine/errors.ts';
import type { Field } from '../../engine/fields.ts';
import { fold } from '../../engine/language.ts';
import { answersTo } from '../../engine/names.ts';
import { newSeed } from '../../engine/random.ts';
import type { Setting } from '../../engine/tunables.ts';
import { Contenders } from '../../games/arena/contenders.ts';
import { arena } from '../../games/arena/game.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { dragon } from '../../games/dragon/game.ts';
import type { Study } from '../../lab/balance/study.ts';
import type { Policy } from '../../lab/duel/policy.ts';
import { RUNS_FIELD } from '../../lab/goal.ts';
import { arenaPath, duelPath, partsOfPath } from '../../scenario/changes.ts';
import { CLASS_WORDS } from '../../scenario/keys.ts';
import { type Numeral, numeralOf, readValue } from '../../scenario/numbers.ts';
import { loadSettings, type SettingFlags } from '../load-settings.ts';
import { badValue, parseChoice } from '../options.ts';
import type { Screen } from '../screen.ts';

export interface LabFlags extends SettingFlags {
  readonly policy?: Policy;
  readonly for?: string;
  readonly seed?: string;
  readonly runs?: string;
  readonly json?: boolean;
}

/** A name that the settings give stays as it is; any other word for a built-in class becomes that class. */
function contenderIn(settings: ArenaSettings, typed: string): string {
  const contenders = new Contenders(settings);
  const isFighter = contenders.fighters.some(({ name }) => answersTo(name, typed));
  if (isFighter || contenders.classNamed(typed) || contenders.teamNamed(typed)) return typed;
  return CLASS_WORDS.find(typed) ?? typed;
}

/** What a lab command was asked about. The notes on its settings go to stderr. */
export async function loadStudy(screen: Screen, typed: string, files: string[], flags: LabFlags): Promise<Study> {
  if (fold(typed) === 'lifeboat') {
    throw new TiltyardError('unsupported', {
      ru: 'Эта команда не работает с игрой lifeboat. Шансы плавания даёт odds lifeboat --rules voyage, а числа меняет --set.',
      en: 'This command does not work on lifeboat. For the chances of a voyage, run odds lifeboat --rules voyage, and change its numbers with --set.',
    });
  }
  const game = parseChoice('GAME', typed, ['dragon', 'arena']);
  const sampling = { seed: flags.seed ?? newSeed(), runs: readFlag('--runs', RUNS_FIELD, flags.runs) };
  const foreign = game === 'dragon' ? 'for' : 'policy';
  if (flags[foreign] !== undefined) {
    throw new TiltyardError('bad-settings', {
      ru: `Флаг --${foreign} не относится к игре ${game}.`,
      en: `The flag --${foreign} does not apply to the game ${game}.`,
    });
  }
  if (game === 'dragon') {
    const settings = await loadSettings(screen, game, files, flags);
    for (const note of dragon.notes(settings)) screen.warn(note);
    return { game, settings, policy: flags.policy, ...sampling };
  }
  const settings = await loadSettings(screen, game, files, flags);
  for (const note of arena.notes(settings)) screen.warn(note);
  return { game, settings, for: flags.for && contenderIn(settings, flags.for), ...sampling };
}

export function requireOutputFree(flag: string, file: string | undefined, json: boolean | undefined): void {
  if (!json || file !== '-') return;
  throw badValue(flag, file, {
    ru: 'имя файла: вывод уже занят флагом --json',
    en: "a file's name: --json has taken the output",
  });
}

/** `--vary PATH` or `--vary PATH=RANGE`. */
export function splitVary(study: Study, text: string): { vary: string; range?: string } {
  // A name may have an equals sign in it, and then a key follows.
  const [, path = text, range] = /^(.*)=(?!.*[^.]\.\p{L}+$)(.*)$/su.exec(text) ?? [];
  const parts = partsOfPath(path.trim());
  return { vary: study.game === 'arena' ? arenaPath(study.settings ?? {}, parts) : duelPath(parts), range };
}

export function readFlag(flag: string, field: Field, text: string | undefined): number | undefined {
  return text === undefined ? undefined : readValue(field, text, flag);
}

/** A bare 1 is 100% when it stands alone, but 1% in `1..100` or as the step of `0..50%`. */
export function onScaleOf(range: string, field: Field, text: string): string {
  const ends = range.split('..').map(numeralOf);
  const isPercent = ({ percent, value }: Numeral): boolean => percent || (Math.abs(value) > 1 && !field.typed);
  const inPercent = field.kind !== 'number' && ends.some((end) => end && isPercent(end));
  return inPercent && /^-?1$/.test(text.trim()) ? `${text}%` : text;
}

export function readRange({ path, field }: Setting, range: string): { from: number; to: number } {
  const [from, to, ...extra] = range.split(/\.{2,3}/);
  if (!from || !to || extra.length > 0) {
    throw badValue('--vary', range, {
      ru: 'диапазон ОТ..ДО, например 100..500',
      en: 'a range FROM..TO, such as 100..500',
    });
  }
  const read = (end: string): number => readValue(field, onScaleOf(range, field, end), `--vary ${path}`);
  return { from: read(from), to: read(to) };
}
