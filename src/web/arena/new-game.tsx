// Who comes to a new battle or draft: those of the last one, or those of a scenario.
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { listOfNames, type Name } from '../../engine/names.ts';
import { isClassId } from '../../games/arena/classes.ts';
import { classNameOf } from '../../games/arena/fighter-class.ts';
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
  { list: 'rolled', title: { ru: 'Те же числа классов', en: 'The same class numbers' } },
] as const;

function namesOf(list: readonly { readonly name: Name }[], most: number): Localized {
  const names = list.map(({ name }) => name);
  return listOfNames(names, most);
}

/** For "My games". */
export function aboutCast({ fighters }: ArenaSetup): Localized {
  return namesOf(fighters, 2);
}

/** A record keeps no settings, but the fighters and things that someone named can be told from the rolled ones. */
function namedIn({ fighters, things }: ArenaSetup): ArenaSettings {
  const isNamed = ({ name }: { name: unknown }): boolean => typeof name === 'string';
  if (!fighters.some(isNamed) && !things.some(isNamed)) return {};
  const listed = fighters.filter(isNamed).map(({ name, base, class: kind, things: worn }) => ({
    name,
    ...base,
    ...(isClassId(kind) && { class: kind }),
    things: worn,
  }));
  const worn = new Set(listed.flatMap((fighter) => fighter.things.map(({ name }) => name)));
  return {
    count: fighters.length,
    fighters: listed,
    ...(things.some(isNamed) && { things: things.filter(({ name }) => !worn.has(name)) }),
  };
}

/** What would bring the same people to the next battle or draft. */
export function lastCast<T extends BattleTypes>(table: Table<T>): ArenaSettings {
  const { count, elves, rolled, fighters, things } = table.saver.settings ?? namedIn(table.session.setup);
  return { count, elves, rolled, fighters, things };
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
  const [wanted, setWanted] = useState({ fighters: true, things: true, rolled: true });
  const keeps = (list: keyof typeof wanted): boolean => wanted[list] && !given?.[list];
  const kept = {
    elves: last.elves,
    ...(keeps('fighters') && { count: last.count, fighters: last.fighters }),
    ...(keeps('things') && { things: last.things }),
    ...(keeps('rolled') && { rolled: last.rolled }),
  };
  const entries = { ...last, rolled: keysOf(last.rolled ?? {}).map((id) => ({ name: classNameOf({ class: id }) })) };
  const shown = { ...kept, ...given };
  const { notes } = useMemo(
    () => verdictOf(() => (given ? table.session.game.notes(shown) : [])),
    [given, kept.fighters, kept.things, kept.rolled],
  );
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
