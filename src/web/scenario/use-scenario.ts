import { useRef, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { excerpt } from '../../engine/names.ts';
import { FILE_LIMITS } from '../../scenario/data.ts';
import {
  type GameId,
  type ListRole,
  type Remedy,
  type Scenario,
  ScenarioError,
  type ScenarioSource,
} from '../../scenario/types.ts';

const TYPING_MS = 300;
const NOT_READ = {
  ru: 'Не удалось прочитать файл. Если это папка, выберите файл в ней; если нет, обновите страницу.',
  en: 'The file could not be read. If it is a folder, choose a file inside it; if not, reload the page.',
};

/** What became of the files or the text last given. With none of these set, they are still being read. */
export interface Reading<Id extends GameId> {
  readonly names: string;
  readonly scenario?: Scenario<Id>;
  readonly fault?: Localized;
  readonly remedies?: readonly Remedy[];
}

async function sourceOf(file: File): Promise<ScenarioSource> {
  // One byte past the limit is enough to be refused, however large the file.
  const head = file.slice(0, FILE_LIMITS.megabytes * 2 ** 20 + 1);
  return { name: file.name, content: new Uint8Array(await head.arrayBuffer()) };
}

async function read<Id extends GameId>(game: Id, files: readonly File[], role?: ListRole): Promise<Scenario<Id>> {
  const [{ loadScenario }, sources] = await Promise.all([
    import('../../scenario/load.ts'),
    Promise.all(files.map(sourceOf)),
  ]);
  return loadScenario(
    game,
    sources.map((source) => ({ ...source, role })),
  );
}

export interface ScenarioReader<Id extends GameId> {
  readonly reading: Reading<Id> | undefined;
  /** Reads these in place of the earlier ones. An empty list forgets them. */
  give(files: readonly File[]): void;
  /** The same for a text that is being typed, once the typing pauses. */
  type(name: string, text: string): void;
  /** Reads the same file again, as a list of fighters or of things. Absent unless that could mend a fault. */
  readonly retryAs: ((role: ListRole) => void) | undefined;
}

export function useScenario<Id extends GameId>(
  game: Id,
  onRead?: (scenario: Scenario<Id>) => void,
): ScenarioReader<Id> {
  const [reading, setReading] = useState<Reading<Id>>();
  const latest = useRef<readonly File[]>([]);
  const give = async (
    files: readonly File[],
    { role, delay = 0 }: { role?: ListRole; delay?: number } = {},
  ): Promise<void> => {
    latest.current = files;
    const names = excerpt(files.map(({ name }) => name).join(', '));
    setReading(files.length > 0 ? { names } : undefined);
    await new Promise((resume) => setTimeout(resume, delay));
    if (files.length === 0 || latest.current !== files) return;
    const result: Reading<Id> = await read(game, files, role).then(
      (scenario) => ({ names, scenario }),
      (error: unknown) => ({
        names,
        fault: error instanceof TiltyardError ? error.text : NOT_READ,
        remedies: error instanceof ScenarioError ? error.remedies : [],
      }),
    );
    if (latest.current !== files) return;
    setReading(result);
    if (result.scenario) onRead?.(result.scenario);
  };
  const isInDoubt = latest.current.length === 1 && reading?.remedies?.some(({ kind }) => kind === 'role');
  return {
    reading,
    give,
    type: (name, text) => give(text.trim() ? [new File([text], name)] : [], { delay: TYPING_MS }),
    retryAs: isInDoubt ? (role) => give(latest.current, { role }) : undefined,
  };
}
