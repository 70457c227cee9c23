import type { Command } from 'commander';
import { TiltyardError } from '../../engine/errors.ts';
import type { Level } from '../../games/draft/types.ts';
import type { GameId } from '../../games/registry.ts';
import { dailySeed } from '../../games/saga/daily.ts';
import { Session } from '../../play/session.ts';
import { isScenarioGame } from '../../scenario/types.ts';
import { gameCommands, terminalGame } from '../games/table.ts';
import { loadSettings, type SettingFlags } from '../load-settings.ts';
import { AS_JSON, FAST, FILES, SAVE, SCENARIO_FLAGS, SEED } from '../options.ts';
import { begunGame } from '../play/recent-games.ts';
import { launch, type RunFlags } from '../play/run-game.ts';
import { requireReplaceable } from '../play/saver.ts';
import type { AutoPolicy } from '../play/stage.ts';
import type { Screen } from '../screen.ts';
import { declare } from '../usage.ts';

interface GameFlags extends SettingFlags, Omit<RunFlags, 'auto'> {
  readonly seed?: string;
  readonly auto?: boolean;
  readonly policy?: AutoPolicy;
  readonly daily?: boolean;
  readonly draft?: boolean;
  readonly level?: Level;
}

/** A flag that would be ignored is a mistake that the user wants to hear of. */
function requireCompanion(flags: GameFlags, flag: keyof GameFlags, companion: keyof GameFlags): void {
  if (flags[flag] === undefined || flags[companion]) return;
  throw new TiltyardError('bad-settings', {
    ru: `Флаг --${flag} действует только вместе с --${companion}.`,
    en: `--${flag} works only together with --${companion}.`,
  });
}

async function play(screen: Screen, id: GameId, files: readonly string[], flags: GameFlags): Promise<void> {
  requireCompanion(flags, 'policy', 'auto');
  requireCompanion(flags, 'level', 'draft');
  const given = isScenarioGame(id) ? await loadSettings(screen, id, files, flags) : {};
  const { rules: game } = await terminalGame(flags.draft ? 'draft' : id);
  const settings = flags.draft ? { ...given, level: flags.level } : given;
  const seed = flags.daily ? dailySeed() : flags.seed;
  // Whoever comes back to the day's saga carries on with it.
  const isReturn = flags.daily && !flags.auto && !flags.json && flags.save === undefined && process.stdin.isTTY;
  const begun = isReturn && (await begunGame(id, dailySeed()));
  if (begun) return launch(screen, begun.session, 'play', { ...flags, auto: undefined, save: begun.path }, settings);
  const session = Session.start(game, settings, seed);
  for (const note of game.notes(settings)) screen.warn(note);
  if (flags.save !== undefined) await requireReplaceable(flags.save);
  const auto = flags.auto ? (flags.policy ?? 'best') : undefined;
  await launch(screen, session, 'play', { ...flags, auto }, settings);
}

export function addGameCommands(program: Command, screen: Screen): void {
  for (const { id, ...usage } of gameCommands()) {
    const scenario = isScenarioGame(id)
      ? [id === 'arena' ? FILES : { ...FILES, term: '[FILE]' }, ...SCENARIO_FLAGS]
      : [];
    const takes = [...usage.takes, ...scenario, SEED, SAVE, FAST, AS_JSON];
    const command = declare(program.command(id), screen, { ...usage, takes });
    command.action(() => play(screen, id, [command.processedArgs[0] || []].flat(), command.opts()));
  }
}
