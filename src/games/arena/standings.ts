import { itemAt } from '../../engine/lists.ts';
import type { BattleEvent } from './types.ts';

export interface Standing {
  /** An index into the fighters. */
  readonly fighter: number;
  /** Survivors share place 1. */
  place: number;
  damage: number;
  knockouts: number;
}

/** The results of a battle between these fighters, best first. Events of other kinds are passed over. */
export function standingsOf(fighters: readonly number[], events: Iterable<{ readonly type: string }>): Standing[] {
  const rows: Standing[] = [];
  for (const fighter of fighters) rows[fighter] = { fighter, place: 1, damage: 0, knockouts: 0 };
  for (const event of events as Iterable<BattleEvent>) {
    if (event.type === 'fall') itemAt(rows, event.fighter).place = event.place;
    if (event.type !== 'blow') continue;
    const row = itemAt(rows, event.attacker);
    row.damage += event.damage;
    if (event.hp === 0) row.knockouts += 1;
  }
  return fighters.map((fighter) => itemAt(rows, fighter)).sort((a, b) => a.place - b.place);
}
