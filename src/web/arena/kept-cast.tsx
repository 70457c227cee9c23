import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listOfNames } from '../../engine/names.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Tick } from '../kit/controls.tsx';
import type { Table } from '../kit/table.ts';
import { lastCast } from './last-cast.ts';
import type { Setup } from './own-roster.tsx';
import type { BattleTypes } from './use-show.ts';

const LISTS = [
  { list: 'fighters', title: { ru: 'Те же бойцы', en: 'The same fighters' } },
  { list: 'things', title: { ru: 'Те же вещи', en: 'The same things' } },
] as const;

/** What a new game takes over from the last one, and the ticks that say so. A list that is given anew takes its place. */
export function useKeptCast<T extends BattleTypes>(table: Table<T>, setup: Setup): [ArenaSettings, VNode[]] {
  const { say } = useLanguage();
  const [last] = useState(() => lastCast(table));
  const [wanted, setWanted] = useState({ fighters: true, things: true });
  const given = setup.reader.reading?.scenario?.settings;
  const keeps = (list: 'fighters' | 'things'): boolean => wanted[list] && !given?.[list];
  const kept = {
    elves: last.elves,
    ...(keeps('fighters') && { count: last.count, fighters: last.fighters }),
    ...(keeps('things') && { things: last.things }),
  };
  const ticks = LISTS.flatMap(({ list, title }) => {
    const names = given?.[list] ? [] : (last[list] ?? []).map(({ name }) => name);
    return names.length === 0 ? (
      []
    ) : (
      <Tick key={list} isOn={wanted[list]} onChange={(isOn) => setWanted({ ...wanted, [list]: isOn })}>
        {say(title)}: {say(listOfNames(names, 3))}
      </Tick>
    );
  });
  return [kept, ticks];
}
