import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import { isText, type ScenarioReader, type Source, useScenario } from '../scenario/use-scenario.ts';
import { type Bench, FRESH_BENCH, type LabGame, withRead } from './bench.ts';
import { BenchStore, type Earlier } from './bench-store.ts';

/** The page's state, and every way in which its numbers are replaced wholesale. */
export interface Lab {
  readonly store: BenchStore;
  readonly reader: ScenarioReader<LabGame>;
  /** Goes up at each replacement, so that the fields start afresh, without what was half typed in them. */
  readonly edition: number;
  /** The numbers that have just been replaced, until the next change. */
  readonly displaced: Earlier | undefined;
  /** Takes what the reader holds to the game that it seems to be for. Absent when there is no such game. */
  readonly moveOver: (() => void) | undefined;
  choose(game: LabGame): void;
  replace(settings: Bench[LabGame]): void;
  reset(): void;
  dismiss(): void;
}

function useStore(): BenchStore {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [store] = useState(() => new BenchStore(redraw));
  useEffect(() => {
    const listening = new AbortController();
    // A page that comes back through the Back button has missed the events.
    for (const type of ['storage', 'pageshow']) addEventListener(type, store.catchUp, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return store;
}

/** Whether a text is an earlier one with more typed or a part changed, and not another pasted in its place. */
function isEditOf(earlier: string, text: string): boolean {
  const third = Math.ceil(earlier.length / 3);
  return text.startsWith(earlier.slice(0, third)) || text.endsWith(earlier.slice(-third));
}

export function useLab(): Lab {
  const store = useStore();
  const { game } = store.bench;
  const [edition, nextEdition] = useReducer<number, void>((count) => count + 1, 0);
  const [displaced, setDisplaced] = useState<{ numbers: Earlier; by: Bench[LabGame] }>();
  const typing = useRef<{ text: string; before: Bench; after: Bench }>(undefined);
  const moved = useRef<readonly Source[]>([]);

  const replace = <Game extends LabGame>(of: Game, change: (old: Bench[Game]) => Bench[Game]): void => {
    const numbers = store.replace(of, change);
    setDisplaced(numbers && { numbers, by: store.bench[of] });
    nextEdition();
  };
  const take = <Game extends LabGame>(
    of: Game,
    merged: (old: Bench) => Bench[Game],
    sources: readonly Source[],
  ): void => {
    const text = sources.length === 1 ? sources[0]?.content : undefined;
    const last = typing.current;
    // A text is read at each pause in the typing, and all those readings are one replacement.
    const goesOn = typeof text === 'string' && last?.after === store.bench && isEditOf(last.text, text);
    const before = goesOn ? last.before : store.bench;
    if (goesOn) store.edit((bench) => ({ ...bench, [of]: merged(before) }));
    else replace(of, () => merged(store.bench));
    nextEdition();
    typing.current = typeof text === 'string' ? { text, before, after: store.bench } : undefined;
  };
  const readers = {
    dragon: useScenario('dragon', ({ settings }, sources) => take('dragon', () => settings, sources)),
    arena: useScenario('arena', ({ settings }, sources) =>
      take('arena', (old) => withRead(old.arena, settings), sources),
    ),
  };
  const reader = readers[game];

  const choose = (chosen: LabGame): void => {
    store.edit((bench) => ({ ...bench, game: chosen }));
  };
  const other = game === 'dragon' ? 'arena' : 'dragon';
  const misplaced = reader.held.filter((_source, index) =>
    reader.reading?.remedies?.some(
      (remedy) => remedy.source === index && remedy.kind === 'game' && remedy.game === other,
    ),
  );
  const moveOver = (): void => {
    moved.current = misplaced;
    reader.hold(reader.held.filter((source) => !misplaced.includes(source)));
    readers[other].hold([
      ...readers[other].held.filter((own) => !(isText(own) && misplaced.some(isText))),
      ...misplaced,
    ]);
    choose(other);
  };
  // A file goes over by itself, and only once. A half-typed duel looks like a list of names, so a text waits to be sent.
  useEffect(() => {
    if (misplaced.length > 0 && !misplaced.some((source) => isText(source) || moved.current.includes(source)))
      moveOver();
  }, [reader.reading]);

  return {
    store,
    reader,
    edition,
    displaced: displaced?.by === store.bench[game] ? displaced.numbers : undefined,
    moveOver: misplaced.length > 0 ? moveOver : undefined,
    choose,
    replace(settings) {
      if (reader.reading?.scenario) reader.give([]);
      replace(game, () => settings);
    },
    reset() {
      reader.give([]);
      replace(game, () => FRESH_BENCH[game]);
    },
    dismiss: () => setDisplaced(undefined),
  };
}
