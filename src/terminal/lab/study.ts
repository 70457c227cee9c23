import { TiltyardError } from '../../engine/errors.ts';
import { answersTo } from '../../engine/names.ts';
import { newSeed } from '../../engine/random.ts';
import { arena } from '../../games/arena/game.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { dragon } from '../../games/dragon/game.ts';
import type { Study } from '../../lab/balance/study.ts';
import type { Policy } from '../../lab/duel/policy.ts';
import { RUNS_FIELD } from '../../lab/goal.ts';
import { CLASS_WORDS } from '../../scenario/keys.ts';
import { loadSettings, type SettingFlags } from '../load-settings.ts';
import { badValue, parseChoice } from '../options.ts';
import type { Screen } from '../screen.ts';
import { readFlag } from './vary.ts';

export interface LabFlags extends SettingFlags {
  readonly policy?: Policy;
  readonly for?: string;
  readonly seed?: string;
  readonly runs?: string;
  readonly json?: boolean;
}

function refuseFlag(flag: string, game: string): never {
  throw new TiltyardError('bad-settings', {
    ru: `Флаг ${flag} не относится к игре ${game}.`,
    en: `The flag ${flag} does not apply to the game ${game}.`,
  });
}

/** A listed fighter's name stays as it is; any other word for a class becomes that class. */
function contenderIn({ fighters = [] }: ArenaSettings, typed: string): string {
  return fighters.some(({ name }) => answersTo(name, typed)) ? typed : (CLASS_WORDS.find(typed) ?? typed);
}

/** What a lab command was asked about. The notes on its settings go to stderr. */
export async function loadStudy(screen: Screen, typed: string, files: string[], flags: LabFlags): Promise<Study> {
  const game = parseChoice('GAME', typed, ['dragon', 'arena']);
  const sampling = { seed: flags.seed ?? newSeed(), runs: readFlag('--runs', RUNS_FIELD, flags.runs) };
  if (game === 'dragon') {
    if (flags.for !== undefined) refuseFlag('--for', game);
    const settings = await loadSettings(screen, game, files, flags);
    for (const note of dragon.notes(settings)) screen.warn(note);
    return { game, settings, policy: flags.policy, ...sampling };
  }
  if (flags.policy !== undefined) refuseFlag('--policy', game);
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
