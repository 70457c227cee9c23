import { TiltyardError } from './errors.ts';
import { hashText, scramble } from './hash.ts';
import { itemAt } from './lists.ts';

/** Each use of chance has its own stream, so a hint or a joke cannot change the dice. */
export type Stream = 'deal' | 'play' | 'computer' | 'quips';

/** Up to this many, one word chooses a pair, and no pair's chance is off by more than a millionth of itself. */
const MOST_FOR_ONE_WORD = 64;

/** The high word of the unsigned product `word × count`, for a count under 2¹⁶. Doubles take twice as long. */
function highWord(word: number, count: number): number {
  return (Math.imul(word >>> 16, count) + (Math.imul(word & 0xffff, count) >>> 16)) >>> 16;
}

/** Seeded numbers (the sfc32 generator). Records replay the `play` stream, so its output must never change. */
export class Random {
  private readonly key: readonly [number, number, number, number];
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  /** A played game is run 0 of its seed; a simulation goes on to runs 1, 2, … */
  constructor(seed: string, stream: Stream, run = 0) {
    this.key = hashText(`${stream}:${seedOf(seed)}`);
    this.restart(run);
  }

  /** Moves to the start of another run without hashing the seed again. */
  restart(run: number): void {
    const key = this.key;
    this.a = scramble(key[0] + run);
    this.b = scramble(key[1] ^ this.a);
    this.c = scramble(key[2] + this.b + Math.floor(run / 2 ** 32));
    this.counter = scramble(key[3] ^ this.c);
  }

  /** Another generator that goes on from here with the same numbers. */
  copy(): Random {
    return Object.assign(new Random('', 'play'), this);
  }

  /** 32 random bits. */
  private word(): number {
    const { a, b, c, counter } = this;
    const word = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return (this.word() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to count − 1. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** Two different whole numbers from 0 to count − 1. The lab spends most of its time here. */
  pair(count: number): { first: number; second: number } {
    let first: number;
    let other: number;
    if (count <= MOST_FOR_ONE_WORD) {
      const word = this.word();
      first = highWord(word, count);
      // The low word of the same product is still random, and chooses among the rest.
      other = highWord(Math.imul(word, count), count - 1);
    } else {
      first = this.below(count);
      other = this.below(count - 1);
    }
    // A sum and not an `if`, which the processor would mispredict at every other call.
    return { first, second: other + Number(other >= first) };
  }

  pick<T>(items: readonly T[]): T {
    return itemAt(items, this.below(items.length));
  }

  /** Up to `count` different items in random order; by default all of them. */
  sample<T>(items: readonly T[], count: number = items.length): T[] {
    const pool = [...items];
    const size = Math.min(count, pool.length);
    for (let index = 0; index < size; index++) {
      const other = this.between(index, pool.length - 1);
      const drawn = itemAt(pool, other);
      pool[other] = itemAt(pool, index);
      pool[index] = drawn;
    }
    return pool.slice(0, size);
  }
}

/** The outcome that a roll from 0 to 1 lands on, in a list whose chances sum to 1. */
export function landOn<T extends { readonly chance: number }>(outcomes: readonly T[], roll: number): T {
  let reached = 0;
  for (const outcome of outcomes) {
    reached += outcome.chance;
    if (roll < reached) return outcome;
  }
  return itemAt(outcomes, outcomes.length - 1);
}

// Without 0, 1, i, l and o, which are misread when a seed is copied from a screen.
const SEED_LETTERS = [...'23456789abcdefghjkmnpqrstuvwxyz'];

/** A fresh seed, short enough to read aloud. */
export function newSeed(): string {
  return Array.from({ length: 8 }, () => itemAt(SEED_LETTERS, Math.floor(Math.random() * SEED_LETTERS.length))).join(
    '',
  );
}

/** A function, or an object with no text of its own, would always be one game. */
export function isSeed(seed: unknown): boolean {
  if (typeof seed !== 'object' || seed === null) return typeof seed !== 'function';
  return 'toString' in seed && !String(seed).includes('[object ');
}

/** The seed that a caller gave, as text, or a fresh one. */
export function seedOf(given: unknown): string {
  if (isSeed(given)) return String(given ?? newSeed());
  throw new TiltyardError('bad-settings', {
    ru: 'seed: кодом может быть только текст или число.',
    en: 'seed: a seed must be text or a number.',
  });
}
