import { useRef, useState } from 'preact/hooks';
import type { Scenario, ScenarioGame } from '../../scenario/types.ts';
import { isText, type Reading, read, type Source, sourceOf } from './sources.ts';

const TYPING_MS = 300;

export interface ScenarioReader<Id extends ScenarioGame> {
  readonly reading: Reading<Id> | undefined;
  readonly text: string;
  /** The sources that are read together. */
  readonly held: readonly Source[];
  /** Reads these along with what is held. An empty list forgets everything, the text too. */
  give(files: readonly File[]): void;
  /** The same for a text that is being typed, once the typing pauses. */
  type(name: string, text: string): void;
  /** Reads just these. */
  hold(sources: readonly Source[]): void;
}

/**
 * The files and the text given to a page, read together. With `onRead` the page keeps the settings itself, so what
 * has been read is let go, and is read again only if a later source needs it, as a roster may need its armoury.
 */
export function useScenario<Id extends ScenarioGame>(
  game: Id,
  onRead?: (scenario: Scenario<Id>, sources: readonly Source[]) => void,
): ScenarioReader<Id> {
  const [reading, setReading] = useState<Reading<Id>>();
  const [text, setText] = useState('');
  const held = useRef<readonly Source[]>([]);
  const lastGood = useRef<readonly Source[]>([]);

  /** Reads `sources`, or else the first of the `fallbacks` that has no fault. */
  const settle = async (sources: readonly Source[], fallbacks: (readonly Source[])[], delay = 0): Promise<void> => {
    held.current = sources;
    setReading(sources.length > 0 ? { sources } : undefined);
    await new Promise((resume) => setTimeout(resume, delay));
    if (sources.length === 0 || held.current !== sources) return;
    let result = await read(game, sources);
    const earlier = onRead ? lastGood.current.filter((old) => sources.every(({ name }) => name !== old.name)) : [];
    for (const others of [[...earlier, ...sources], ...fallbacks]) {
      const other = result.fault && others.length !== sources.length ? await read(game, others) : undefined;
      if (other?.scenario) result = other;
    }
    if (held.current !== sources) return;
    setReading(result);
    if (!result.scenario) return;
    lastGood.current = result.sources;
    held.current = onRead ? [] : result.sources;
    onRead?.(result.scenario, result.sources);
  };

  const hold = (sources: readonly Source[]): void => {
    const typed = sources.find(isText)?.content;
    if (typeof typed === 'string') setText(typed);
    else if (held.current.some(isText)) setText('');
    void settle(sources, []);
  };

  const give = (files: readonly File[]): void => {
    if (files.length === 0) {
      lastGood.current = [];
      setText('');
      hold([]);
      return;
    }
    const fresh = files.map(sourceOf);
    const kept = held.current.filter(({ name }) => files.every((file) => file.name !== name));
    // A refused file gives way to the next, unless that one mends it or it only waits for the user to choose.
    const awaitsChoice = reading?.remedies?.some(({ kind }) => kind === 'list' || kind === 'role');
    const sound = kept.filter((source) => awaitsChoice || isText(source) || lastGood.current.includes(source));
    void settle([...kept, ...fresh], [[...sound, ...fresh]]);
  };

  const type = (name: string, content: string): void => {
    setText(content);
    const files = held.current.filter((source) => !isText(source));
    void settle(content.trim() ? [{ name, content }, ...files] : files, [], TYPING_MS);
  };

  return { reading, text, held: held.current, give, type, hold };
}
