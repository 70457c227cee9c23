import { useState } from 'preact/hooks';
import { range } from '../../engine/lists.ts';
import type { LifeboatTypes } from '../../games/lifeboat/types.ts';
import type { Table } from '../kit/table.ts';

const MOST_SEATS = 12;

/** The stretch of the boat that the page shows. A boat may have 10,000 seats. */
export interface Benches {
  readonly seats: readonly number[];
  readonly towardsBow: (() => void) | undefined;
  readonly towardsStern: (() => void) | undefined;
}

/** Follows a newcomer to the stern; otherwise stays where the player put it. */
export function useBenches(table: Table<LifeboatTypes>): Benches {
  const [chosen, setChosen] = useState({ page: 0, length: 0 });
  const { length } = table.session.view().seats;
  const lastPage = Math.ceil(length / MOST_SEATS) - 1;
  const joined = table.events.some(({ type }) => type === 'join') && chosen.length !== length;
  const page = joined ? lastPage : Math.min(chosen.page, lastPage);
  const turnTo = (wanted: number): void => setChosen({ page: wanted, length });
  if (joined) turnTo(page);
  const skipped = page * MOST_SEATS;
  return {
    seats: range(Math.min(MOST_SEATS, length - skipped)).map((index) => skipped + index + 1),
    towardsBow: page > 0 ? () => turnTo(page - 1) : undefined,
    towardsStern: page < lastPage ? () => turnTo(page + 1) : undefined,
  };
}
