import { intro, outro } from '@clack/prompts';
import { type Localized, localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import type { GameId } from '../../games/registry.ts';
import { loadRecord } from '../../node/record-files.ts';
import { GROUPS, type GroupId } from '../../play/groups.ts';
import { gameOf } from '../../play/records.ts';
import { isScenarioGame, type ScenarioGame } from '../../scenario/types.ts';
import { INTERRUPTED, reportFault } from '../exit.ts';
import { type GameCommand, gameCommands } from '../games/table.ts';
import { commandLine } from '../invocation.ts';
import { hasJustDeclined } from '../play/again.ts';
import { recentGames } from '../play/recent-games.ts';
import { rememberLanguage } from '../preferences.ts';
import { createProgram } from '../program.ts';
import type { Screen } from '../screen.ts';
import { askLabJob } from './lab.ts';
import { argumentsOf, type Changes, changeNumbers, numbersOf } from './numbers.ts';
import { BACK, choose, type Heading, type Item, MenuInterrupted, typePath } from './prompts.ts';

type Action = () => Promise<unknown>;

/** A title that tells what has been changed. */
function titled(id: GameId, changes?: Changes): Localized {
  const { title } = gameOf(id);
  const changed = changes && cleanText(argumentsOf(changes).join(' '));
  return localized((language) => (changed ? `${title[language]}: ${changed}` : title[language]));
}

/** Every choice ends in an ordinary command, which is shown so that the user can type it next time. */
class Menu {
  private readonly screen: Screen;
  private readonly changes: Record<ScenarioGame, Changes> = {
    lifeboat: { game: 'lifeboat', set: new Map() },
    dragon: { game: 'dragon', set: new Map() },
    arena: { game: 'arena', set: new Map() },
  };

  constructor(screen: Screen) {
    this.screen = screen;
  }

  async show(): Promise<void> {
    const { screen } = this;
    intro(screen.colours.bold(screen.say({ ru: 'Ристалище', en: 'Tiltyard' })));
    const title = {
      ru: 'Во что сыграем? ↑ ↓ и Enter; Esc — назад',
      en: 'What shall we play? ↑ ↓ and Enter; Esc goes back',
    };
    await this.repeat(async () => choose(screen, title, await this.mainItems()));
    outro(screen.say({ ru: 'До встречи!', en: 'See you!' }));
  }

  /** Runs the chosen actions until the user backs out. A mistake is reported, and the menu goes on. */
  private async repeat(ask: (last?: Action) => Promise<Action | undefined>): Promise<void> {
    for (let action = await ask(); action; action = await ask(action)) {
      await action().catch((error: unknown) => reportFault(this.screen, error));
      if (process.exitCode === INTERRUPTED) throw new MenuInterrupted();
    }
  }

  private async run(args: readonly string[] | undefined): Promise<void> {
    if (!args) return;
    this.screen.print('', this.screen.colours.dim(`$ ${commandLine(args)}`));
    await createProgram(this.screen).parseAsync(args, { from: 'user' });
    this.screen.print();
  }

  /** The menu would push the end of the output off the screen before it was read. */
  private async runAndWait(args: readonly string[] | undefined): Promise<void> {
    await this.run(args);
    if (!args || process.exitCode === INTERRUPTED || hasJustDeclined(this.screen)) return;
    await choose(this.screen, { ru: 'Enter — вернуться в меню', en: 'Enter returns to the menu' }, [BACK]);
  }

  private async mainItems(): Promise<(Item<Action | undefined> | Heading)[]> {
    const recent = await recentGames();
    const resume = {
      value: () => this.runAndWait(['resume']),
      label: { ru: 'Продолжить игру', en: 'Resume the last game' },
    };
    const groups: Record<GroupId, Item<Action>[]> = {
      play: [
        ...gameCommands().map((game) => ({
          label: titled(game.id),
          hint: game.menuHint,
          value: () => this.game(game),
        })),
        ...(recent.some(({ finished }) => !finished) ? [resume] : []),
        { value: () => this.replay(recent[0]?.path), label: { ru: 'Посмотреть запись', en: 'Watch a replay' } },
      ],
      together: [
        {
          value: () => this.serve(),
          label: { ru: 'Турнир и рейтинг', en: 'Tournament and ladder' },
          hint: { ru: 'запустить сайт', en: 'start the site' },
        },
      ],
      design: [
        {
          value: () => this.lab(),
          label: { ru: 'Лаборатория', en: 'Lab' },
          hint: { ru: 'шансы, баланс и сценарии', en: 'odds, balance and scenarios' },
        },
      ],
    };
    return [
      ...keysOf(GROUPS).flatMap((group) => [{ heading: GROUPS[group] }, ...groups[group]]),
      { heading: { ru: 'Прочее', en: 'Other' } },
      { value: () => this.switchLanguage(), label: { ru: 'Switch to English', en: 'Russian: перейти на русский' } },
      { value: undefined, label: { ru: 'Выход', en: 'Quit' } },
    ];
  }

  private settingItems(changes: Changes): Item<Action>[] {
    const reset = async (): Promise<void> => {
      changes.file = undefined;
      changes.set.clear();
    };
    return [
      { value: () => changeNumbers(this.screen, changes), label: { ru: 'Изменить числа', en: 'Change the numbers' } },
      {
        value: () => this.takeFile(changes),
        label: { ru: 'Взять числа из файла', en: 'Take the numbers from a file' },
      },
      {
        value: () => this.runAndWait(['init', changes.game]),
        label: { ru: 'Показать образец файла', en: 'Show a sample file' },
      },
      ...(argumentsOf(changes).length > 0
        ? [{ value: reset, label: { ru: 'Вернуть исходные числа', en: 'Restore the defaults' } }]
        : []),
    ];
  }

  private game({ id, modes }: GameCommand): Promise<void> {
    const changes = isScenarioGame(id) ? this.changes[id] : undefined;
    const playsOf = (ways: GameCommand['modes']): Item<Action>[] =>
      ways.map(({ value, ...item }) => ({
        ...item,
        value: () => {
          if (!('modes' in value)) return this.runAndWait([id, ...(changes ? argumentsOf(changes) : []), ...value]);
          const branch = [...playsOf(value.modes()), BACK];
          return this.repeat((last) => choose(this.screen, value.title, branch, last));
        },
      }));
    const plays = playsOf(modes);
    return this.repeat((last) =>
      choose(this.screen, titled(id, changes), [...plays, ...(changes ? this.settingItems(changes) : []), BACK], last),
    );
  }

  private async lab(): Promise<void> {
    const title = { ru: 'Шансы в какой игре?', en: 'Odds in which game?' };
    const games = (['dragon', 'arena', 'lifeboat'] as const).map((id) => ({ value: id, label: titled(id) }));
    const id = await choose(this.screen, title, [...games, BACK]);
    if (!id) return;
    const changes = this.changes[id];
    const measure = {
      value: async () => this.runAndWait(await askLabJob(this.screen, changes)),
      label: { ru: 'Посчитать', en: 'Measure' },
    };
    await this.repeat(() => choose(this.screen, titled(id, changes), [measure, ...this.settingItems(changes), BACK]));
  }

  private async takeFile(changes: Changes): Promise<void> {
    const file = await typePath(this.screen, {
      ru: 'Файл: YAML, JSON, CSV, Python или список имён',
      en: 'A file: YAML, JSON, CSV, Python or a list of names',
    });
    if (!file) return;
    await numbersOf(this.screen, changes.game, { game: changes.game, file, set: new Map() });
    changes.file = file;
    changes.set.clear();
  }

  private async replay(latest: string | undefined): Promise<void> {
    const games = latest ? [{ value: 'latest', label: { ru: 'Последняя игра', en: 'The last game' } }] : [];
    const file = { value: 'file', label: { ru: 'Из файла', en: 'From a file' } };
    const source = await choose(this.screen, { ru: 'Какую запись?', en: 'Which record?' }, [...games, file, BACK]);
    if (!source) return;
    const path =
      source === 'latest' ? latest : await typePath(this.screen, { ru: 'Файл записи', en: "The record's file" });
    if (!path) return;
    const game = await loadRecord(path);
    const isReviewed = game.id === 'lifeboat' ? game.setup.rules === 'voyage' : ['dragon', 'saga'].includes(game.id);
    await this.runAndWait(['replay', path, ...(isReviewed ? ['--review'] : [])]);
  }

  private async serve(): Promise<void> {
    const title = {
      ru: 'Турнир и рейтинг — на сайте. Для кого его запустить?',
      en: 'The tournament and the ladder are on the site. Who is it for?',
    };
    const host = await choose(this.screen, title, [
      { value: [], label: { ru: 'Только для этого компьютера', en: 'This computer only' } },
      { value: ['--host', '0.0.0.0'], label: { ru: 'Для всех в этой сети', en: 'Everyone on this network' } },
      BACK,
    ]);
    if (!host) return;
    await this.run(['serve', ...host]);
    // Only a signal stops the server, and it was meant for the whole program.
    process.exit();
  }

  private async switchLanguage(): Promise<void> {
    this.screen.language = this.screen.language === 'ru' ? 'en' : 'ru';
    await rememberLanguage(this.screen.language);
  }
}

export async function showMenu(screen: Screen): Promise<void> {
  try {
    await new Menu(screen).show();
  } catch (error) {
    if (!(error instanceof MenuInterrupted)) throw error;
    process.exitCode = INTERRUPTED;
  }
}
