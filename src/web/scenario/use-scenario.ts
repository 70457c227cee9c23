import { useRef, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { excerpt } from '../../engine/names.ts';
import { FILE_LIMITS } from '../../scenario/data.ts';
import {
  type Mend,
  type Remedy,
  type Scenario,
  ScenarioError,
  type ScenarioGame,
  type ScenarioSource,
} from '../../scenario/types.ts';

const NOT_READ = {
  ru: 'Не удалось прочитать файл. Если это папка, выберите файл в ней; если нет, обновите страницу.',
  en: 'The file could not be read. If it is a folder, choose a file inside it; if not, reload the page.',
};

const ADVICE: Partial<Record<Mend['kind'], Localized>> = {
  record: { ru: 'Откройте её на странице самой игры.', en: "Open it on the game's own page." },
};

/** A file or the pasted text, with what the user has said of it. */
export interface Source extends Pick<ScenarioSource, 'name' | 'role'> {
  /** A file's bytes are taken at once, since a browser will not read one that has been saved again since. */
  readonly content: string | Promise<Uint8Array | undefined>;
  readonly list?: readonly string[];
  /** It has taken the place of a file of the same name. */
  readonly isReplacement?: boolean;
}

/** What became of some sources. With neither a scenario nor a fault, they are still being read. */
interface Reading<Id extends ScenarioGame> {
  readonly sources: readonly Source[];
  readonly scenario?: Scenario<Id>;
  readonly fault?: Localized;
  readonly remedies?: readonly Remedy[];
}

function sourceOf(file: File): Source {
  // One byte past the limit is enough to be refused, however large the file.
  const head = file.slice(0, FILE_LIMITS.megabytes * 2 ** 20 + 1).arrayBuffer();
  const content = head.then((bytes) => new Uint8Array(bytes)).catch(() => undefined);
  return { name: file.name, content };
}

export function isText({ content }: Source): boolean {
  return typeof content === 'string';
}

export function titleOf({ name, list = [] }: Source): string {
  return excerpt(name) + (list.length > 0 ? ` (${list.map(excerpt).join(', ')})` : '');
}

async function loaded(source: Source): Promise<ScenarioSource> {
  const content = await source.content;
  if (content === undefined) throw new TiltyardError('bad-file', NOT_READ);
  return { ...source, content };
}

async function read<Id extends ScenarioGame>(game: Id, sources: readonly Source[]): Promise<Reading<Id>> {
  try {
    const { loadScenario } = await import('../../scenario/load.ts');
    const advice = ({ kind }: Mend): Localized | undefined => ADVICE[kind];
    return { sources, scenario: await loadScenario(game, await Promise.all(sources.map(loaded)), { advice }) };
  } catch (error) {
    const remedies = error instanceof ScenarioError ? error.remedies : [];
    return { sources, remedies, fault: error instanceof TiltyardError ? error.text : NOT_READ };
  }
}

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
    const isHeld = (file: File): boolean => held.current.some(({ name }) => name === file.name);
    const fresh = files.map((file) => ({ ...sourceOf(file), isReplacement: isHeld(file) }));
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
