import * as z from 'zod/mini';
import { checkArenaSettings } from '../../games/arena/settings.ts';
import { type Bench, FRESH_BENCH, type LabGame } from './bench.ts';
import { draftSetup } from './monster/draft.ts';

const KEY = 'tiltyard:lab';
const EARLIER_KEY = `${KEY}:earlier`;
/** The browser allows a site about five million characters in all. */
const MOST_EARLIER = { entries: 20, characters: 2_000_000 };

/** A game's numbers that others have taken the place of. */
export type Earlier = { [Game in LabGame]: { readonly game: Game; readonly settings: Bench[Game] } }[LabGame];

const benchSchema = z.strictObject({
  game: z.enum(['dragon', 'arena']),
  policy: z.enum(['best', 'attack']),
  dragon: z.looseObject({}),
  arena: z.looseObject({}),
});

/** Nothing stands for storage that is forbidden, and for text that is damaged or from a newer version. */
export function attempt<T>(job: () => T): T | undefined {
  try {
    return job();
  } catch {
    return undefined;
  }
}

function benchIn(text: string): Bench {
  const bench = benchSchema.parse(JSON.parse(text));
  draftSetup(bench.dragon);
  return { ...bench, arena: checkArenaSettings(bench.arena) };
}

function earlierIn(text: string): Earlier[] {
  const entries: Earlier[] = JSON.parse(text);
  for (const entry of entries) {
    if (entry.game === 'dragon') draftSetup(entry.settings);
    else checkArenaSettings(entry.settings);
  }
  return entries;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function slotOf(skipped: number): string {
  return skipped > 0 ? `${KEY}:${skipped}` : KEY;
}

/** The lab's numbers in the browser's storage, which every tab shares. A change starts from what is stored. */
export class BenchStore {
  bench: Bench = FRESH_BENCH;
  /** The latest first. */
  earlier: readonly Earlier[] = [];
  /** Saves that did not open. They stay where they are, and the numbers go in the next slot. */
  unreadable: readonly string[] = [];
  private readonly onChange: () => void;
  /** What this tab last read or wrote under each key. */
  private readonly seen = new Map<string, string>();
  private readonly unsaved = new Set<string>();

  constructor(onChange: () => void) {
    this.onChange = onChange;
    const saved = this.readBench();
    if (saved) this.bench = saved;
    this.readEarlier();
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** Takes what other tabs have saved. Which game is on the screen is each tab's own affair. */
  readonly catchUp = (): void => {
    const saved = this.readBench();
    const bench = saved && { ...saved, game: this.bench.game };
    if (bench && !isSame(bench, this.bench)) this.bench = bench;
    this.readEarlier();
    this.onChange();
  };

  readonly edit = (change: (bench: Bench) => Bench): void => {
    this.catchUp();
    this.bench = change(this.bench);
    this.write(slotOf(this.unreadable.length), this.bench);
  };

  /** Changes a game's numbers wholesale. Returns the old ones if they were the user's own, which are then kept. */
  replace<Game extends LabGame>(game: Game, change: (old: Bench[Game]) => Bench[Game]): Earlier | undefined {
    this.catchUp();
    const old = { game, settings: this.bench[game] } as Earlier;
    const settings = change(this.bench[game]);
    const isWorthKeeping = !isSame(old.settings, FRESH_BENCH[game]) && !isSame(old.settings, settings);
    const others = this.earlier.filter((entry) => !isSame(entry, old) && !isSame(entry, { game, settings }));
    this.keepEarlier(isWorthKeeping ? [old, ...others] : others);
    this.edit((bench) => ({ ...bench, [game]: settings }));
    return isWorthKeeping ? old : undefined;
  }

  forget(unwanted: Earlier): void {
    this.catchUp();
    this.keepEarlier(this.earlier.filter((entry) => !isSame(entry, unwanted)));
  }

  discardUnreadable(): void {
    this.catchUp();
    for (let slot = this.unreadable.length; slot >= 0; slot--) localStorage.removeItem(slotOf(slot));
    this.seen.clear();
    this.edit((bench) => bench);
  }

  /** The stored numbers, unless this tab has seen them. */
  private readBench(): Bench | undefined {
    const unreadable: string[] = [];
    this.unreadable = unreadable;
    while (true) {
      const key = slotOf(unreadable.length);
      const text = attempt(() => localStorage.getItem(key));
      if (!text || text === this.seen.get(key)) return undefined;
      const bench = attempt(() => benchIn(text));
      if (bench) {
        this.seen.set(key, text);
        return bench;
      }
      unreadable.push(text);
    }
  }

  private readEarlier(): void {
    const text = attempt(() => localStorage.getItem(EARLIER_KEY));
    if (!text || text === this.seen.get(EARLIER_KEY)) return;
    this.seen.set(EARLIER_KEY, text);
    this.earlier = attempt(() => earlierIn(text)) ?? this.earlier;
  }

  private keepEarlier(entries: readonly Earlier[]): void {
    let characters = 0;
    this.earlier = entries.slice(0, MOST_EARLIER.entries).filter((entry, index) => {
      characters += JSON.stringify(entry).length;
      return index === 0 || characters <= MOST_EARLIER.characters;
    });
    this.write(EARLIER_KEY, this.earlier);
  }

  private write(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(key, text);
      this.seen.set(key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.add(key);
    }
  }
}
