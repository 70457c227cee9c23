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
}

/** Turns one event into one or more lines. */
export type Narrator<Event> = (event: Event) => Line[];

/** Picks one way to say a thing. It goes through a whole topic before it repeats itself. */
export type Vary = (topic: string, variants: readonly string[]) => string;

export function varying(random: Random): Vary {
  const unsaid = new Map<string, number[]>();
  return (topic, variants) => {
    let order = unsaid.get(topic);
    if (!order?.length) {
      order = random.sample([...variants.keys()]);
      unsaid.set(topic, order);
    }
    return variants[order.pop() ?? 0] ?? random.pick(variants);
  };
}
