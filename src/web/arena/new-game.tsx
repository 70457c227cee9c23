// Who comes to a new battle or draft: those of the last one, or those of a scenario.
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { listOfNames, type Name } from '../../engine/names.ts';
import { ClassBook, labelOfClass } from '../../games/arena/fighter-class.ts';
import { withKnownClasses } from '../../games/arena/known-classes.ts';
import { settingsBehind } from '../../games/arena/settings-behind.ts';
import type { ArenaSettings, ArenaSetup } from '../../games/arena/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Tick } from '../kit/controls.tsx';
import { Notes, ScenarioInput, verdictOf } from '../scenario/scenario-input.tsx';
import { useScenario } from '../scenario/use-scenario.ts';
import type { Table } from '../table/table.ts';
import type { BattleTypes } from './playback.ts';

const LISTS = [
  { list: 'fighters', title: { ru: 'Те же бойцы', en: 'The same fighters' } },
  { list: 'things', title: { ru: 'Те же вещи', en: 'The same things' } },
  { list: 'classes', title: { ru: 'Те же классы', en: 'The same classes' } },
  { list: 'rolled', title: { ru: 'Те же числа классов', en: 'The same class numbers' } },
] as const;

type List = (typeof LISTS)[number]['list'];

function namesOf(list: readonly { readonly name: Name }[], most: number): Localized {
  const names = list.map(({ name }) => name);
  return listOfNames(names, most);
}

/** For "My games". */
export function aboutCast({ fighters }: ArenaSetup): Localized {
  return namesOf(fighters, 2);
}

/** What would bring the same people to the next battle or draft. */
export function lastCast<T extends BattleTypes>(table: Table<T>): ArenaSettings {
  const settings = table.saver.settings ?? settingsBehind(table.session.setup);
  const { count, elves, rolled, fighters, things, classes, pack, teams, fatigue } = settings;
  return withKnownClasses({ count, elves, rolled, fighters, things, classes, pack, teams, fatigue });
}

/** Classes that clash, as a file's may with the pack's, are reported when the game is started. */
function bookOf({ classes, pack }: ArenaSettings): ClassBook {
  try {
    return new ClassBook({ classes, pack });
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    return new ClassBook({});
  }
}

/** The names that each of the last game's lists goes by. */
function entriesOf(last: ArenaSettings): Record<List, readonly { readonly name: Name }[] | undefined> {
  const book = bookOf(last);
  const named = (id: string): { name: Name } => {
    const kind = book.find(id);
    return { name: kind ? labelOfClass(kind) : id };
  };
  const { fighters, things, classes = {}, rolled = {} } = last;
  return { fighters, things, classes: keysOf(classes).map(named), rolled: keysOf(rolled).map(named) };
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

interface Cast {
  /** What the fields say so far. */
  readonly shown: ArenaSettings;
  readonly fields: VNode;
  /** Throws while the files that were given cannot be used. */
  settings(): ArenaSettings;
}

/** The part of a dialog that takes over the last game's lists. One that is given anew takes its place. */
export function useCast<T extends BattleTypes>(table: Table<T>): Cast {
  const { say } = useLanguage();
  const reader = useScenario('arena');
  useLayoutEffect(() => table.dropped && reader.give(table.dropped), [table.dropped]);
  const { reading } = reader;
  const given = reading?.scenario?.settings;
  const part = useRef<HTMLFieldSetElement>(null);
  useSecondSubmit(part, reading !== undefined && !given && !reading.fault);

  const [last] = useState(() => lastCast(table));
  const [wanted, setWanted] = useState({ fighters: true, things: true, classes: true, rolled: true });
  const [hasHeroes, setHasHeroes] = useState<boolean>();
  const entries = useMemo(() => entriesOf(last), []);
  const shown = useMemo((): ArenaSettings => {
    const keeps = (list: List): boolean => wanted[list] && !given?.[list];
    const pack = hasHeroes === undefined ? (given?.pack ?? last.pack) : hasHeroes ? 'heroes' : undefined;
    const kept = {
      elves: last.elves,
      ...(!given?.fighters?.some(({ team }) => team) && { teams: last.teams }),
      ...(keeps('fighters') && { count: last.count, fighters: last.fighters }),
      ...(keeps('things') && { things: last.things }),
      ...(keeps('classes') && { classes: last.classes, fatigue: last.fatigue }),
      ...(keeps('rolled') && { rolled: last.rolled }),
    };
    return { ...withKnownClasses(kept, { ...given, pack }), ...given, pack };
  }, [given, wanted, hasHeroes]);
  const { notes } = useMemo(() => verdictOf(() => (given ? table.session.game.notes(shown) : [])), [shown]);
  const settings = (): ArenaSettings => {
    if (!reading || given) return shown;
    throw new TiltyardError(
      'bad-file',
      reading.fault
        ? { ru: 'Исправьте сценарий или дайте другой.', en: 'Mend the scenario, or give another.' }
        : { ru: 'Сценарий ещё читается…', en: 'The scenario is still being read…' },
    );
  };

  const fields = (
    <>
      <Tick isOn={shown.pack === 'heroes'} onChange={setHasHeroes}>
        {say({
          ru: 'Герои сказок: Кощей, Баба-яга, Колобок и другие, с волшебными вещами',
          en: 'Folk-tale heroes: Koschei, Baba Yaga, Kolobok and others, with magic things',
        })}
      </Tick>
      {LISTS.filter(({ list }) => entries[list]?.length && !given?.[list]).map(({ list, title }) => (
        <Tick key={list} isOn={wanted[list]} onChange={(isOn) => setWanted({ ...wanted, [list]: isOn })}>
          {say(title)}: {say(namesOf(entries[list] ?? [], 3))}
        </Tick>
      ))}
      <fieldset ref={part}>
        <legend>
          {say({ ru: 'Свои бойцы: сценарий или список имён', en: 'Your own fighters: a scenario or a list of names' })}
        </legend>
        <ScenarioInput reader={reader} example={say({ ru: 'Аня\nБорис\nВера', en: 'Anna\nBoris\nVera' })}>
          <Notes notes={notes} />
        </ScenarioInput>
      </fieldset>
    </>
  );
  return { shown, fields, settings };
}
