import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { classIdFor } from '../../games/arena/fighter-class.ts';
import type { Design } from '../../play/design-link.ts';
import { isText, type ScenarioReader, type Source, useScenario } from '../scenario/use-scenario.ts';
import { type Bench, FRESH_BENCH, type LabGame, withRead } from './bench.ts';
import { BenchStore, type Earlier } from './bench-store.ts';
import { isSameDuel } from './monster/draft.ts';
import { useTabState } from './use-tab-state.ts';

/** Numbers that have just been replaced, and what to say of it. */
interface Displaced {
  readonly numbers: Earlier;
  readonly said: Localized;
}

const REPLACED = { ru: 'Числа заменены.', en: 'The numbers are replaced.' };
const RECEIVED = {
  ru: 'Открыта ссылка. Ваша работа ждёт в «Прежних числах».',
  en: 'The link is open. Your own work is kept under Earlier numbers.',
};

/** The page's state, and every way in which its numbers are replaced wholesale. */
export interface Lab {
  readonly store: BenchStore;
  readonly reader: ScenarioReader<LabGame>;
  /** Goes up at each replacement, so that the fields start afresh, without what was half typed in them. */
  readonly edition: number;
  /** Until the next change. */
  readonly displaced: Displaced | undefined;
  /** The class that this tab has in the workshop. */
  readonly classId: string | undefined;
  /** Takes what the reader holds to the game that it seems to be for. Absent when there is no such game. */
  readonly moveOver: (() => void) | undefined;
  choose(game: LabGame): void;
  chooseClass(id: string): void;
  replace(settings: Bench[LabGame], said?: Localized): void;
  /** The same for one step of many, such as deleting a class: a run of them takes one place among the earlier numbers. */
  revise(settings: Bench['arena'], said: Localized): void;
  /** Takes what a link has brought. */
  receive(design: Design): void;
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
  const [displaced, setDisplaced] = useState<Displaced & { by: Bench[LabGame]; isStep?: true }>();
  const [classId, chooseClass] = useTabState('class');
  const typing = useRef<{ text: string; before: Bench; after: Bench }>(undefined);
  const moved = useRef<readonly Source[]>([]);

  const replace = <Game extends LabGame>(
    of: Game,
    change: (old: Bench[Game]) => Bench[Game],
    said = REPLACED,
  ): void => {
    const numbers = store.replace(of, change);
    setDisplaced(numbers && { numbers, said, by: store.bench[of] });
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
    displaced: displaced?.by === store.bench[game] ? displaced : undefined,
    classId,
    chooseClass,
    moveOver: misplaced.length > 0 ? moveOver : undefined,
    choose,
    replace(settings, said) {
      if (reader.reading?.scenario) reader.give([]);
      replace(game, () => settings, said);
    },
    revise(settings, said) {
      const numbers = { game: 'arena', settings: store.bench.arena } as const;
      if (displaced?.isStep && displaced.by === numbers.settings)
        store.edit((bench) => ({ ...bench, arena: settings }));
      else store.replace('arena', () => settings);
      setDisplaced({ numbers, said, by: settings, isStep: true });
      nextEdition();
    },
    receive(design) {
      readers[design.game].give([]);
      // A duel that comes back from its game is the user's own work, with every default written out.
      if (design.game === 'dragon' && isSameDuel(design.settings, store.bench.dragon)) return;
      replace(design.game, () => design.settings, RECEIVED);
      if (design.game === 'dragon') return;
      const [first = ''] = Object.keys(design.settings.classes ?? {});
      chooseClass(design.class ?? classIdFor(first));
    },
    reset() {
      reader.give([]);
      replace(game, () => FRESH_BENCH[game]);
    },
    dismiss: () => setDisplaced(undefined),
  };
}
