import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { useLanguage } from '../../views/language.ts';
import { readRecordFile, useDroppedFiles } from '../kit/files.ts';
import type { Table } from '../kit/table.ts';
import { Notes, verdictOf } from '../scenario/notes.tsx';
import { ScenarioInput } from '../scenario/scenario-input.tsx';
import { type ScenarioReader, useScenario } from '../scenario/use-scenario.ts';
import { openRecordText } from '../shelf/opening.ts';
import type { BattleTypes } from './use-show.ts';

/** The state of a dialog that sets up a new game, perhaps from the user's files. */
export interface Setup {
  readonly isOpen: boolean;
  readonly reader: ScenarioReader<'arena'>;
  open(): void;
  close(): void;
}

async function isRecord(file: File): Promise<boolean> {
  const head = await file
    .slice(0, 64)
    .text()
    .catch(() => '');
  return /^\s*\{\s*"format"/.test(head);
}

/** A scenario that is dropped on the page opens the dialog, and a record goes straight to the table. */
export function useSetup<T extends BattleTypes>(table: Table<T>): Setup {
  const [isOpen, setOpen] = useState(false);
  const reader = useScenario('arena');
  const take = (files: readonly File[]): void => {
    reader.give(files);
    setOpen(files.length > 0);
  };
  useDroppedFiles(async (files) => {
    const record = files[0] && (await isRecord(files[0])) ? files[0] : undefined;
    take(record ? [] : files);
    if (record) await openRecordText(table, readRecordFile(record));
  });
  return { isOpen, reader, open: () => setOpen(true), close: () => take([]) };
}

/** The settings in the files that were given, if any were. Throws while they cannot be used. */
export function givenSettings({ reader: { reading } }: Setup): ArenaSettings {
  if (!reading || reading.scenario) return reading?.scenario?.settings ?? {};
  throw new TiltyardError(
    'bad-file',
    reading.fault
      ? { ru: 'Исправьте сценарий или дайте другой.', en: 'Mend the scenario, or give another.' }
      : { ru: 'Сценарий ещё читается…', en: 'The scenario is still being read…' },
  );
}

/** A form that was sent while its scenario was being read is sent again once that is done. */
function useSecondSubmit(part: RefObject<HTMLFieldSetElement | null>, isReading: boolean): void {
  const wasSent = useRef(false);
  useLayoutEffect(() => {
    const form = part.current?.form;
    if (!isReading && wasSent.current) form?.requestSubmit();
    wasSent.current = false;
    const note = (): void => {
      wasSent.current = isReading;
    };
    form?.addEventListener('submit', note);
    return () => form?.removeEventListener('submit', note);
  }, [isReading]);
}

interface OwnRosterProps {
  readonly setup: Setup;
  readonly game: Pick<Game<BattleTypes>, 'notes'>;
  /** What the new game takes over from the last one. */
  readonly kept: ArenaSettings;
}

export function OwnRoster({ setup, game, kept }: OwnRosterProps): VNode {
  const { say } = useLanguage();
  const { reading } = setup.reader;
  const settings = reading?.scenario?.settings;
  const part = useRef<HTMLFieldSetElement>(null);
  useSecondSubmit(part, reading !== undefined && !settings && !reading.fault);
  const { notes } = useMemo(
    () => verdictOf(() => (settings ? game.notes({ ...kept, ...settings }) : [])),
    [settings, kept.fighters, kept.things],
  );
  return (
    <fieldset ref={part}>
      <legend>
        {say({ ru: 'Свои бойцы: сценарий или список имён', en: 'Your own fighters: a scenario or a list of names' })}
      </legend>
      <ScenarioInput reader={setup.reader} example={say({ ru: 'Аня\nБорис\nВера', en: 'Anna\nBoris\nVera' })}>
        <Notes notes={notes} />
      </ScenarioInput>
    </fieldset>
  );
}
