import { TiltyardError } from '../../engine/errors.ts';
import { itemAt } from '../../engine/lists.ts';
import { Random, seedOf } from '../../engine/random.ts';
import { Battle } from './battle.ts';
import { Person } from './person.ts';
import { requireFit } from './subclass.ts';
import type { BattleEvent } from './types.ts';

export interface FightResult<P extends Person> {
  readonly seed: string;
  /** Null after a draw. */
  readonly winner: P | null;
  /** Fighters in the events are indexes into the list that was given. */
  readonly events: BattleEvent[];
}

/** A whole battle between people you made yourself. They keep their wounds afterwards. */
export function fight<P extends Person>(people: readonly P[], options: { seed?: string } = {}): FightResult<P> {
  if (!Array.isArray(people) || ![...people].every((person) => person instanceof Person)) {
    throw new TiltyardError('bad-settings', {
      ru: 'fight принимает список бойцов: объектов Person или его наследников.',
      en: 'fight takes a list of fighters, each a Person or of a subclass of it.',
    });
  }
  for (const person of people) requireFit(person);
  if (new Set(people).size < people.length || people.filter((person) => person.hp > 0).length < 2) {
    throw new TiltyardError('bad-settings', {
      ru: 'Для боя нужны хотя бы два живых бойца, и каждый выходит на арену один раз.',
      en: 'A battle needs at least two living fighters, each entered once.',
    });
  }
  const seed = seedOf(options.seed);
  const battle = new Battle(people, new Random(seed, 'play'));
  const events: BattleEvent[] = [];
  while (!battle.end) events.push(...battle.step());
  const winner = battle.end.type === 'victory' ? itemAt(people, itemAt(battle.end.survivors, 0)) : null;
  return { seed, winner, events };
}
