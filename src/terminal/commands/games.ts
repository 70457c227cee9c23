import { type Command, Option } from 'commander';
import { TiltyardError } from '../../engine/errors.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import { arena } from '../../games/arena/game.ts';
import { draft } from '../../games/draft/game.ts';
import { LEVELS, type Level } from '../../games/draft/types.ts';
import { dragon } from '../../games/dragon/game.ts';
import { lifeboat } from '../../games/lifeboat/game.ts';
import { LIFEBOAT_RULES } from '../../games/lifeboat/types.ts';
import type { Policy } from '../../lab/duel/policy.ts';
import type { AnySession } from '../../play/records.ts';
import { Session } from '../../play/session.ts';
import { type LaunchOptions, launch } from '../games/launch.ts';
import { loadSettings, type SettingFlags } from '../load-settings.ts';
import {
  arenaOptions,
  armouryOption,
  choiceOption,
  duelOptions,
  fastOption,
  filesArgument,
  jsonOption,
  listOption,
  policyOption,
  reviewOption,
  saveOption,
  seedOption,
  setOption,
} from '../options.ts';
import type { ShowFlags } from '../play/run-game.ts';
import { requireReplaceable } from '../play/saver.ts';
import type { Screen } from '../screen.ts';
import { addExamples } from '../usage.ts';

const EXAMPLES = {
  lifeboat: ['--rules voyage', '--set crew.6.strength=4'],
  dragon: ['student.py', '--set hero.hp=500 --set dragon.sleep=30%', '--opponent whelp'],
  arena: ['class.txt things.csv', '--elves --fighters 20', '--draft --level easy'],
};

interface GameFlags extends SettingFlags, ShowFlags {
  readonly seed?: string;
  readonly save?: string;
  readonly auto?: boolean;
  readonly policy?: Policy;
  readonly review?: boolean;
  readonly draft?: boolean;
  readonly level?: Level;
}

function deal<T extends GameTypes>(
  screen: Screen,
  game: Game<T>,
  settings: T['settings'],
  flags: GameFlags,
): Session<T> {
  const session = Session.start(game, settings, flags.seed);
  for (const note of game.notes(settings)) screen.warn(note);
  return session;
}

async function play(
  screen: Screen,
  session: AnySession,
  flags: GameFlags,
  auto?: LaunchOptions['auto'],
): Promise<void> {
  const { json, fast, armoury, save, review } = flags;
  if (save !== undefined) await requireReplaceable(save);
  await launch(screen, session, { mode: 'play', json, fast, armoury, save, review, auto });
}

/** A flag that would be ignored is a mistake that the user wants to hear of. */
function requireCompanion(flag: string, given: unknown, companion: string, present: unknown): void {
  if (given === undefined || present) return;
  throw new TiltyardError('bad-settings', {
    ru: `Флаг ${flag} действует только вместе с ${companion}.`,
    en: `${flag} works only together with ${companion}.`,
  });
}

export function addGameCommands(program: Command, screen: Screen): void {
  const say = (ru: string, en: string): string => screen.say({ ru, en });
  const declare = (name: keyof typeof EXAMPLES, description: string, own: readonly Option[]): Command => {
    const command = program.command(name).description(description);
    command.addArgument(filesArgument(screen, name === 'arena' ? '[FILE...]' : '[FILE]'));
    const common = [setOption, listOption, seedOption, saveOption, fastOption, jsonOption].map((option) =>
      option(screen),
    );
    for (const option of [...own, ...common]) command.addOption(option);
    return addExamples(command, screen, EXAMPLES[name]);
  };

  declare('lifeboat', say('«За бортом»: драться, грести и лечиться', 'Lifeboat: fight, row and heal'), [
    choiceOption(
      '--rules',
      LIFEBOAT_RULES,
      say('правила (classic); voyage — плавание к берегу', 'the rules (classic); a voyage has a shore to reach'),
    ),
  ]).action(async (file: string | undefined, flags: GameFlags) => {
    const settings = await loadSettings(screen, 'lifeboat', file ? [file] : [], flags);
    await play(screen, deal(screen, lifeboat, settings, flags), flags);
  });

  declare('dragon', say('«Дракон»: дуэль героя и дракона', "Dragon: a hero's duel"), [
    ...duelOptions(screen),
    new Option('--auto', say('герой играет сам', 'the hero plays by himself')),
    policyOption(screen),
    reviewOption(screen),
  ]).action(async (file: string | undefined, flags: GameFlags) => {
    requireCompanion('--policy', flags.policy, '--auto', flags.auto);
    const settings = await loadSettings(screen, 'dragon', file ? [file] : [], flags);
    await play(screen, deal(screen, dragon, settings, flags), flags, flags.auto ? (flags.policy ?? 'best') : undefined);
  });

  declare('arena', say('«Арена»: бой до последнего бойца', 'Arena: the last one standing'), [
    ...arenaOptions(screen),
    armouryOption(screen).conflicts('draft'),
    new Option('--draft', say('набрать команду и сыграть против компьютера', 'pick a team and play the computer')),
    choiceOption('--level', LEVELS, say('сила компьютера в драфте (hard)', "the computer's level in a draft (hard)")),
  ]).action(async (files: string[], flags: GameFlags) => {
    requireCompanion('--level', flags.level, '--draft', flags.draft);
    const settings = await loadSettings(screen, 'arena', files, flags);
    const session = flags.draft
      ? deal(screen, draft, { ...settings, level: flags.level }, flags)
      : deal(screen, arena, settings, flags);
    await play(screen, session, flags);
  });
}
