import { itemAt } from '../../engine/lists.ts';
import type { BattleEvent } from './types.ts';

export interface Standing {
  /** An index into the fighters. */
  readonly fighter: number;
  /** Survivors share place 1. */
  place: number;
  /** By blows, thorns and poison alike. */
  damage: number;
  knockouts: number;
}

/** The results of a battle between these fighters, best first. Events of other kinds are passed over. */
export function standingsOf(fighters: readonly number[], events: Iterable<{ readonly type: string }>): Standing[] {
  const rows: Standing[] = [];
  for (const fighter of fighters) rows[fighter] = { fighter, place: 1, damage: 0, knockouts: 0 };
  const lastHurtBy: (Standing | undefined)[] = [];
  const credit = (by: number, victim: number, damage: number): void => {
    lastHurtBy[victim] = by === victim ? undefined : itemAt(rows, by);
    if (by !== victim) itemAt(rows, by).damage += damage;
  };
  for (const event of events as Iterable<BattleEvent>) {
    if (event.type === 'blow') credit(event.attacker, event.defender, event.damage);
    else if (event.type === 'thorns' || event.type === 'poison' || event.type === 'hurt') {
      credit(event.by, event.fighter, event.amount);
    } else if (event.type === 'fall') {
      itemAt(rows, event.fighter).place = event.place;
      const victor = lastHurtBy[event.fighter];
      if (victor) victor.knockouts += 1;
    }
  }
  return fighters.map((fighter) => itemAt(rows, fighter)).sort((a, b) => a.place - b.place);
}
