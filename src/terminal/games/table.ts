import { formatPercent } from '../../engine/format.ts';
import type { GameTypes } from '../../engine/game.ts';
import { type Language, type Localized, localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { LEVELS } from '../../games/draft/types.ts';
import { DIFFICULTIES, OPPONENTS } from '../../games/dragon/opponents.ts';
import { OPPONENT_IDS } from '../../games/dragon/types.ts';
import { LIFEBOAT_RULES } from '../../games/lifeboat/types.ts';
import type { GameId, TypesOf } from '../../games/registry.ts';
import { padEnd, widest } from '../layout.ts';
import type { Item } from '../menu/prompts.ts';
import { ARENA_FLAGS, ARMOURY, choice, DUEL_FLAGS, POLICY, REVIEW } from '../options.ts';
import type { TerminalGame } from '../play/stage.ts';
import type { Usage } from '../usage.ts';
import { terminalArena } from './arena/index.ts';

/** Ways to play that have a list of their own in the menu. */
interface Branch {
  readonly title: Localized;
  modes(): Item<readonly string[]>[];
}

/** The command named after a game, with its own flags beside those that every game takes, and its branch of the menu. */
export interface GameCommand extends Usage {
  readonly id: GameId;
  readonly menuHint: Localized;
  /** The ways to play, as the flags that choose them. */
  readonly modes: readonly Item<readonly string[] | Branch>[];
}

interface Row<T extends GameTypes> {
  /** A game that takes moves loads its screens now; the arena's start with the command. */
  screens(): Promise<TerminalGame<T>>;
  /** Null for a game that another's command, or the site, starts. */
  readonly command: Omit<GameCommand, 'id'> | null;
}

const AS_SET = {
  value: [],
  label: { ru: 'Играть', en: 'Play' },
  hint: { ru: 'правила из задания', en: "the exercise's rules" },
};

const BESTIARY_TITLE = {
  ru: 'Бестиарий: шанс на победу при игре без ошибок',
  en: 'The bestiary: your chance to win with best play',
};

function bestiary(): Item<readonly string[]>[] {
  const widestOf = (texts: readonly Localized[], language: Language): number =>
    widest(texts.map((text) => text[language]));
  const names = OPPONENT_IDS.map((id) => OPPONENTS[id].dragon.name);
  return OPPONENT_IDS.map((id) => {
    const { dragon, difficulty, win, character } = OPPONENTS[id];
    const label = localized((language) =>
      [
        padEnd(dragon.name[language], widestOf(names, language)),
        padEnd(DIFFICULTIES[difficulty][language], widestOf(Object.values(DIFFICULTIES), language)),
        formatPercent(win, language),
      ].join('  '),
    );
    return { value: ['--opponent', id], label, hint: character };
  });
}

/** What the terminal offers of each game, in the order of the help and the menu. */
const TERMINAL_GAMES: { readonly [Id in GameId]: Row<TypesOf<Id>> } = {
  lifeboat: {
    screens: async () => (await import('./lifeboat/index.ts')).terminalLifeboat,
    command: {
      ru: '«За бортом»: драться, грести и лечиться',
      en: 'Lifeboat: fight, row and heal',
      takes: [
        {
          ...choice('--rules', LIFEBOAT_RULES),
          ru: 'правила (classic); voyage — плавание к берегу',
          en: 'the rules (classic); a voyage has a shore to reach',
        },
        { term: '--auto', ru: 'плавание идёт само, по подсказкам', en: 'the voyage plays itself, following the hints' },
        REVIEW,
      ],
      examples: ['--rules voyage', '--rules voyage --auto --review', '--set crew.6.strength=4'],
      menuHint: { ru: 'шестеро в лодке', en: 'six castaways in a boat' },
      modes: [
        AS_SET,
        {
          value: ['--rules', 'voyage'],
          label: { ru: 'Плавание', en: 'The voyage' },
          hint: { ru: 'довезите всех до берега сквозь волны', en: 'bring everyone ashore through the waves' },
        },
        {
          value: ['--rules', 'voyage', '--auto', '--review'],
          label: { ru: 'Смотреть, как плывёт компьютер', en: 'Watch the computer sail' },
        },
      ],
    },
  },
  dragon: {
    screens: async () => (await import('./dragon/index.ts')).terminalDuel,
    command: {
      ru: '«Дракон»: дуэль героя и дракона',
      en: "Dragon: a hero's duel",
      takes: [
        ...DUEL_FLAGS,
        { term: '--auto', ru: 'герой играет сам', en: 'the hero plays by himself' },
        POLICY,
        REVIEW,
      ],
      examples: ['student.py', '--set hero.hp=500 --set dragon.sleep=30%', '--opponent yaga'],
      menuHint: { ru: 'дуэль с тренером', en: 'a duel, with a coach' },
      modes: [
        AS_SET,
        {
          value: ['--rules', 'tactics'],
          label: { ru: 'Тактика', en: 'Tactics' },
          hint: { ru: 'дракон объявляет ход, щит ломается', en: 'the dragon announces its move, the shield breaks' },
        },
        {
          label: { ru: 'Бестиарий', en: 'The bestiary' },
          hint: { ru: 'девять чудищ из сказок', en: 'nine monsters of the folk tales' },
          value: { title: BESTIARY_TITLE, modes: bestiary },
        },
        {
          value: ['--auto', '--review'],
          label: { ru: 'Смотреть, как играет компьютер', en: 'Watch the computer play' },
        },
      ],
    },
  },
  arena: {
    screens: async () => terminalArena,
    command: {
      ru: '«Арена»: бой до последнего бойца',
      en: 'Arena: the last one standing',
      takes: [
        ...ARENA_FLAGS,
        { ...ARMOURY, conflicts: 'draft' },
        { term: '--draft', ru: 'набрать команду и сыграть против компьютера', en: 'pick a team and play the computer' },
        {
          ...choice('--level', LEVELS),
          ru: 'сила компьютера в драфте (hard)',
          en: "the computer's level in a draft (hard)",
        },
      ],
      examples: ['class.txt things.csv', '--elves --fighters 20', '--heroes --teams 2', '--draft --level easy'],
      menuHint: { ru: 'бой до последнего бойца', en: 'the last one standing' },
      modes: [
        { ...AS_SET, label: { ru: 'Смотреть бой', en: 'Watch a battle' } },
        { value: ['--elves'], label: { ru: 'Бой с эльфами', en: 'A battle with elves' } },
        {
          value: ['--heroes'],
          label: { ru: 'Бой сказочных героев', en: 'A battle of folk heroes' },
          hint: { ru: 'у каждого своя способность', en: 'each with an ability' },
        },
        {
          value: ['--heroes', '--teams', '2'],
          label: { ru: 'Герои: стенка на стенку', en: 'Heroes: team against team' },
        },
        {
          value: ['-'],
          label: { ru: 'Бой по списку имён', en: 'A battle from a list of names' },
          hint: { ru: 'введите или вставьте свои', en: 'type or paste your own' },
        },
        {
          value: ['--draft', '--level', 'easy'],
          label: { ru: 'Драфт против компьютера, легко', en: 'Draft against the computer, easy' },
          hint: { ru: 'наберите бойцов и вещи', en: 'pick fighters and things' },
        },
        {
          value: ['--draft'],
          label: { ru: 'Драфт против компьютера, трудно', en: 'Draft against the computer, hard' },
        },
        { value: ['--draft', '--heroes'], label: { ru: 'Драфт героев, трудно', en: 'A draft of heroes, hard' } },
      ],
    },
  },
  saga: {
    screens: async () => (await import('./saga/index.ts')).terminalSaga,
    command: {
      ru: '«Сага»: море, турнир и три чудища',
      en: 'Saga: sea, tournament, three monsters',
      takes: [
        {
          term: '--daily',
          conflicts: 'seed',
          ru: 'сага дня, одна на всех',
          en: "the day's saga, the same for everyone",
        },
        { term: '--auto', ru: 'сага идёт сама', en: 'the saga plays itself' },
        {
          ...choice('--policy', ['best', 'careless']),
          ru: 'по подсказкам (best) или наобум',
          en: 'by the hints (best), or carelessly',
        },
        REVIEW,
      ],
      examples: ['--daily', '--seed 1 --auto --review', '--auto --policy careless --json'],
      menuHint: { ru: 'три игры в одной, четверть часа', en: 'the three in one, for a quarter of an hour' },
      modes: [
        {
          value: ['--daily'],
          label: { ru: 'Сага дня', en: "The day's saga" },
          hint: { ru: 'сегодня одна на всех', en: 'the same for everyone today' },
        },
        { value: [], label: { ru: 'Новая сага', en: 'A new saga' } },
        {
          value: ['--auto', '--review'],
          label: { ru: 'Смотреть, как играет компьютер', en: 'Watch the computer play' },
        },
      ],
    },
  },
  draft: { screens: async () => (await import('./draft/index.ts')).terminalDraft, command: null },
  tournament: { screens: async () => (await import('./tournament/index.ts')).terminalTournament, command: null },
};

/** Loads just this game. The table holds each under its id, which the compiler cannot follow from one id. */
export async function terminalGame(id: GameId): Promise<TerminalGame<GameTypes>> {
  return (await TERMINAL_GAMES[id].screens()) as TerminalGame<GameTypes>;
}

export function gameCommands(): GameCommand[] {
  return keysOf(TERMINAL_GAMES).flatMap((id) => {
    const { command } = TERMINAL_GAMES[id];
    return command ? [{ ...command, id }] : [];
  });
}
