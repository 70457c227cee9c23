import type { Command } from 'commander';
import { TiltyardError } from '../../engine/errors.ts';
import type { Level } from '../../games/draft/types.ts';
import type { GameId } from '../../games/registry.ts';
import type { Policy } from '../../lab/duel/policy.ts';
import { gameOf } from '../../play/records.ts';
import { Session } from '../../play/session.ts';
import { isScenarioGame } from '../../scenario/types.ts';
import { gameCommands } from '../games/table.ts';
import { loadSettings, type SettingFlags } from '../load-settings.ts';
import { fastOption, filesArgument, jsonOption, listOption, saveOption, seedOption, setOption } from '../options.ts';
import { launch, type RunFlags } from '../play/run-game.ts';
import { requireReplaceable } from '../play/saver.ts';
import type { Screen } from '../screen.ts';
import { addExamples } from '../usage.ts';

interface GameFlags extends SettingFlags, Omit<RunFlags, 'auto'> {
  readonly seed?: string;
  readonly auto?: boolean;
  readonly policy?: Policy;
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
  const game = gameOf(flags.draft ? 'draft' : id);
  const settings = flags.draft ? { ...given, level: flags.level } : given;
  const session = Session.start(game, settings, flags.seed);
  for (const note of game.notes(settings)) screen.warn(note);
  if (flags.save !== undefined) await requireReplaceable(flags.save);
  await launch(screen, session, 'play', { ...flags, auto: flags.auto ? (flags.policy ?? 'best') : undefined });
}

export function addGameCommands(program: Command, screen: Screen): void {
  for (const { id, description, options, examples } of gameCommands()) {
    const command = program.command(id).description(screen.say(description));
    const readsFiles = isScenarioGame(id);
    if (readsFiles) command.addArgument(filesArgument(screen, id === 'arena' ? '[FILE...]' : '[FILE]'));
    const common = [...(readsFiles ? [setOption, listOption] : []), seedOption, saveOption, fastOption, jsonOption];
    for (const option of [...(options?.(screen) ?? []), ...common.map((make) => make(screen))])
      command.addOption(option);
    const files = (): string[] => [command.processedArgs[0] || []].flat();
    addExamples(command, screen, examples).action(() => play(screen, id, files(), command.opts()));
  }
}
