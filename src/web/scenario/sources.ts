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
}

/** What became of some sources. With neither a scenario nor a fault, they are still being read. */
export interface Reading<Id extends ScenarioGame> {
  readonly sources: readonly Source[];
  readonly scenario?: Scenario<Id>;
  readonly fault?: Localized;
  readonly remedies?: readonly Remedy[];
}

export function sourceOf(file: File): Source {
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

export async function read<Id extends ScenarioGame>(game: Id, sources: readonly Source[]): Promise<Reading<Id>> {
  try {
    const { loadScenario } = await import('../../scenario/load.ts');
    const advice = ({ kind }: Mend): Localized | undefined => ADVICE[kind];
    return { sources, scenario: await loadScenario(game, await Promise.all(sources.map(loaded)), { advice }) };
  } catch (error) {
    const remedies = error instanceof ScenarioError ? error.remedies : [];
    return { sources, remedies, fault: error instanceof TiltyardError ? error.text : NOT_READ };
  }
}
