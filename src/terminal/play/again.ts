import type { GameTypes } from '../../engine/game.ts';
import { cleanText } from '../../engine/names.ts';
import { commandOf, PROMPT_WORDS, type Vocabulary } from '../../engine/vocabulary.ts';
import { withKnownClasses } from '../../games/arena/known-classes.ts';
import { settingsBehind } from '../../games/arena/settings-behind.ts';
import type { AnySession } from '../../play/records.ts';
import { Session } from '../../play/session.ts';
import { INTERRUPTED } from '../exit.ts';
import type { Screen } from '../screen.ts';
import { Input } from './input.ts';
import { isAutosave } from './recent-games.ts';

const QUESTION = { ru: 'Ещё раз? (д — да, Enter — нет)', en: 'Play again? (y for yes, Enter for no)' };

const ANSWERS: Vocabulary<'yes' | 'no'> = {
  yes: { ru: ['да', 'д', 'ещё', 'ещё раз'], en: ['yes', 'y', 'again'] },
  no: { ru: ['нет', 'н'], en: ['no', 'n'] },
};

const declined = new WeakSet<Screen>();

/** Whether the last command ended on a "no", so that the menu need not wait for Enter once more. It tells only once. */
export function hasJustDeclined(screen: Screen): boolean {
  return declined.delete(screen);
}

/** Enter says no, since it may have been pressed to skip the pauses. */
async function wantsAnother(screen: Screen): Promise<boolean> {
  const input = new Input(screen);
  try {
    screen.print();
    while (true) {
      const answer = cleanText((await input.line(screen.colours.bold(screen.say(QUESTION)))) ?? '');
      const word = answer ? (commandOf(ANSWERS, answer) ?? commandOf(PROMPT_WORDS, answer)) : 'no';
      if (word === 'yes') return true;
      if (word === 'no' || word === 'quit' || word === 'cancel') return false;
    }
  } finally {
    input.close();
    if (input.interrupted) process.exitCode = INTERRUPTED;
  }
}

/** A record keeps only what was dealt. Nothing for a game that the terminal cannot start. */
export function settingsOf(session: AnySession): object | undefined {
  switch (session.id) {
    case 'lifeboat':
    case 'dragon':
      return session.setup;
    case 'arena': {
      const { fighters, design } = session.setup;
      const hasRolledElves = !design?.pack && !design?.classes && fighters.some((one) => one.class === 'elf');
      const crowd = { count: fighters.length, ...(hasRolledElves && { elves: true }) };
      return { ...crowd, ...withKnownClasses(settingsBehind(session.setup)) };
    }
    case 'draft':
      if (session.setup.names) return undefined;
      return { ...withKnownClasses(settingsBehind(session.setup)), level: session.setup.level };
    case 'saga':
      return {};
    case 'tournament':
      return undefined;
  }
}

/** After an ending, offers a game with the same settings and a new seed. `record` is where the last one was saved. */
export async function nextGame(
  screen: Screen,
  last: Session<GameTypes>,
  dealtFrom: object | undefined,
  record?: string,
): Promise<{ session: Session<GameTypes>; settings: object } | undefined> {
  if (last.outcome === 'unfinished' || process.exitCode === INTERRUPTED) return undefined;
  const settings = dealtFrom ?? settingsOf(last as AnySession);
  if (!settings) return undefined;
  if (!(await wantsAnother(screen))) {
    declined.add(screen);
    return undefined;
  }
  if (record !== undefined && !isAutosave(record)) {
    screen.tell('miss', {
      ru: `В ${cleanText(record)} остаётся прошлая игра, новая сохранится отдельно.`,
      en: `${cleanText(record)} keeps the last game; the new one is saved apart.`,
    });
  }
  return { session: Session.start(last.game, settings), settings };
}
