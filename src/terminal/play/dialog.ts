import type { Localized } from '../../engine/language.ts';
import { cleanText, excerpt } from '../../engine/names.ts';
import { nearest } from '../../engine/suggest.ts';
import { commandOf, PROMPT_WORDS, type Vocabulary } from '../../engine/vocabulary.ts';
import type { Screen } from '../screen.ts';
import type { Input } from './input.ts';

/** Thrown out of a half-asked move when the player wants something else. */
export class Leave extends Error {
  readonly to: 'undo' | 'cancel' | 'quit';

  constructor(to: Leave['to']) {
    super(to);
    this.to = to;
  }
}

/** An answer's value, or why it will not do. */
export type Reading<Value> = { readonly value: Value } | { readonly fault: string };

export interface Question<Value> {
  readonly prompt: Localized;
  /** Shown above the prompt each time it is asked. */
  readonly choices?: string;
  read(answer: string): Reading<Value>;
}

export interface Assistance {
  help(): void;
  hint(): void;
  /** Runs before the game waits for a person, who may take any time or never answer. */
  beforeWaiting(): Promise<void>;
}

/** Asks until the answer will do, and obeys the words that work at any prompt. */
export class Dialog {
  readonly screen: Screen;
  /** False when a program is answering and has no use for prompts and lists. */
  readonly showsPrompts: boolean;
  private readonly input: Input;
  private readonly assistance: Assistance;

  constructor(screen: Screen, input: Input, showsPrompts: boolean, assistance: Assistance) {
    this.screen = screen;
    this.input = input;
    this.showsPrompts = showsPrompts;
    this.assistance = assistance;
  }

  async ask<Value>(question: Question<Value>): Promise<Value> {
    const { screen, input, assistance } = this;
    while (true) {
      if (!input.hasLineReady) await assistance.beforeWaiting();
      if (this.showsPrompts && question.choices) screen.print(question.choices);
      const line = await input.line(this.showsPrompts ? screen.colours.bold(screen.say(question.prompt)) : undefined);
      if (line === null) throw new Leave('quit');
      const answer = cleanText(line);
      const word = commandOf(PROMPT_WORDS, answer);
      if (word === 'help' || word === 'hint') assistance[word]();
      else if (word) throw new Leave(word);
      else if (!input.isInteractive && answer.startsWith('???')) this.refuse(screen.say(LOST_LETTERS));
      else {
        const reading = answer ? question.read(answer) : { fault: screen.say(EMPTY_ANSWER) };
        if ('value' in reading) return reading.value;
        this.refuse(reading.fault);
      }
    }
  }

  /** Lets a person read. A pipe has no use for it, and is not asked. */
  async waitForEnter(): Promise<void> {
    const { screen, input, assistance } = this;
    if (!input.isInteractive) return;
    await assistance.beforeWaiting();
    const line = await input.line(screen.colours.bold(screen.say({ ru: 'Enter — дальше', en: 'Enter goes on' })));
    const word = line === null ? 'quit' : commandOf(PROMPT_WORDS, cleanText(line));
    if (word === 'quit' || word === 'undo') throw new Leave(word);
    if (word !== 'help') return;
    assistance.help();
    await this.waitForEnter();
  }

  refuse(text: string): void {
    this.screen.tell('warning', text);
  }
}

const EMPTY_ANSWER = {
  ru: 'Пустой ответ. Если не знаете, что ввести, наберите «помощь».',
  en: 'The answer is empty. If in doubt, type "help".',
};

/** Windows PowerShell pipes ASCII unless it is told otherwise. */
const LOST_LETTERS = {
  ru: 'Вместо букв пришли знаки «?». В PowerShell сначала выполните: $OutputEncoding = [Text.Encoding]::UTF8',
  en: 'The letters arrived as "?". In PowerShell, first run: $OutputEncoding = [Text.Encoding]::UTF8',
};

/** " Did you mean …?", or nothing if no known word is near. */
export function suggestion(screen: Screen, typed: string, known: readonly string[]): string {
  const meant = nearest(typed, known);
  return meant ? screen.say({ ru: ` Может быть, «${meant}»?`, en: ` Did you mean "${meant}"?` }) : '';
}

export function unknownCommand(screen: Screen, typed: string, commands: Vocabulary<string>): string {
  const known = [commands, PROMPT_WORDS].flatMap(Object.values).flatMap(({ ru, en }) => [...ru, ...en]);
  const advice = screen.say({ ru: ' Список команд: «помощь».', en: ' Type "help" for the list.' });
  const fault = screen.say({ ru: `Нет команды «${excerpt(typed)}».`, en: `There is no command "${excerpt(typed)}".` });
  return fault + (suggestion(screen, typed, known) || advice);
}
