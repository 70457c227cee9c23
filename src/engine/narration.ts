import { itemAt } from './lists.ts';
import type { Random } from './random.ts';

/** The kind of a line of narration. Each screen gives every tone its own colour. */
export type Tone =
  | 'heading'
  | 'plain'
  | 'strike'
  | 'wound'
  | 'fire'
  | 'miss'
  | 'guard'
  | 'heal'
  | 'water'
  | 'warning'
  | 'fall'
  | 'victory'
  | 'quip';

export interface Line {
  readonly tone: Tone;
  readonly text: string;
  /** The ability that the line tells of, for a screen that gives each a colour or a sign of its own. */
  readonly mark?: string;
}

/** Turns one event into one or more lines. */
export type Narrator<Event> = (event: Event) => Line[];

/** Picks the words for a topic, and never tells a joke twice in one game. */
export interface Teller {
  /** One way to say a thing. The first variant is the plain one, which is all that is left once each has been said. */
  vary(topic: string, variants: readonly string[]): string;
  /** A remark that the story can do without: nothing, once each has been made. */
  quip(topic: string, quips: readonly string[]): Line[];
}

export function teller(random: Random): Teller {
  const unsaid = new Map<string, number[]>();
  const fresh = (topic: string, variants: readonly string[]): string | undefined => {
    const order = unsaid.get(topic) ?? random.sample([...variants.keys()]);
    unsaid.set(topic, order);
    return variants[order.pop() ?? -1];
  };
  return {
    vary: (topic, variants) => fresh(topic, variants) ?? itemAt(variants, 0),
    quip(topic, quips) {
      const text = fresh(topic, quips);
      return text === undefined ? [] : [{ tone: 'quip', text }];
    },
  };
}
