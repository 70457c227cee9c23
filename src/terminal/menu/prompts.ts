import { homedir } from 'node:os';
import { sep } from 'node:path';
import { type Option, select, text } from '@clack/prompts';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import type { Screen } from '../screen.ts';

export class MenuInterrupted extends Error {}

export interface Item<Value> {
  readonly value: Value;
  readonly label: Localized | string;
  readonly hint?: Localized | string;
}

/** A line of a list that the cursor skips. */
export interface Heading {
  readonly heading: Localized;
}

/** Undefined after Escape or Ctrl-D. clack reports Ctrl-C the same way, and would never return from Ctrl-D. */
async function answered<Value>(ask: () => Promise<Value | symbol>): Promise<Value | undefined> {
  let interrupted = false;
  const watch = (key: string | undefined): void => {
    interrupted ||= key === '\u0003';
    if (key === '\u0004') process.stdin.emit('keypress', undefined, { name: 'escape' });
  };
  process.stdin.on('keypress', watch);
  try {
    const answer = await ask();
    if (interrupted) throw new MenuInterrupted();
    return typeof answer === 'symbol' ? undefined : answer;
  } finally {
    process.stdin.off('keypress', watch);
  }
}

/** The cursor starts on `last`, or else on the first item. An item with no value backs out. */
export async function choose<Value>(
  screen: Screen,
  title: Localized,
  items: readonly (Item<Value | undefined> | Heading)[],
  last?: Value,
): Promise<Value | undefined> {
  const choices = items.filter((item) => 'value' in item);
  const options = items.map(
    (item): Option<Item<Value | undefined> | undefined> =>
      'heading' in item
        ? {
            value: undefined,
            label: screen.colours.bold(screen.colours.cyan(`── ${screen.say(item.heading)} ──`)),
            disabled: true,
          }
        : { value: item, label: screen.say(item.label), hint: item.hint && screen.say(item.hint) },
  );
  const initialValue = choices.find(({ value }) => last !== undefined && value === last) ?? choices[0];
  // clack's own line about the keys is in English only.
  const chosen = await answered<Item<Value | undefined> | undefined>(() =>
    select({ message: screen.say(title), options, initialValue, showInstructions: false }),
  );
  return chosen?.value;
}

/** Asks until `check` stops throwing. An empty answer takes the placeholder, and Escape gives undefined. */
export async function type(
  screen: Screen,
  title: Localized,
  placeholder: string,
  check: (answer: string) => unknown = () => undefined,
): Promise<string | undefined> {
  const validate = (answer = ''): string | undefined => {
    try {
      if (answer.trim()) check(answer.trim());
      return undefined;
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
      return screen.say(error.text);
    }
  };
  const answer = await answered<string>(() => text({ message: screen.say(title), placeholder, validate }));
  return answer === undefined ? undefined : answer.trim() || placeholder;
}

/** No shell reads this path, yet a dragged file arrives quoted or escaped for one, and people type `~`. */
export async function typePath(screen: Screen, title: Localized): Promise<string | undefined> {
  const path = (await type(screen, title, ''))?.replace(/^(['"])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, homedir);
  return sep === '/' ? path?.replace(/\\(.)/g, '$1') : path;
}

export const BACK = { value: undefined, label: { ru: 'Назад', en: 'Back' } };
