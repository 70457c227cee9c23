import { TiltyardError } from '../../engine/errors.ts';
import { itemAt } from '../../engine/lists.ts';
import { Random, seedOf } from '../../engine/random.ts';
import { check, numberIn } from '../../engine/schema.ts';
import { fatigueBlows } from './defaults.ts';
import { FATIGUE_FIELD } from './fields.ts';
import { LiveBattle } from './live-battle.ts';
import { Person } from './person.ts';
import { endIn } from './rules/battle.ts';
import { requireFit } from './subclass.ts';
import type { BattleEvent } from './types.ts';

export interface FightOptions {
  readonly seed?: string;
  /** Blows for each fighter who began, after which nobody heals. */
  readonly fatigue?: number;
}

export interface FightResult<P extends Person> {
  readonly seed: string;
  /** The last one standing, or the first of the winning team's survivors. Null after a draw. */
  readonly winner: P | null;
  /** After a battle with teams: the whole of the winning side, the fallen too. Empty after a draw. */
  readonly team?: P[];
  /** Fighters in the events are indexes into the list that was given, with its teams flattened. */
  readonly events: BattleEvent[];
}

/** A whole battle between people you made yourself. A list within the list is a team. They keep their wounds. */
export function fight<P extends Person>(
  entrants: readonly (P | readonly P[])[],
  options: FightOptions = {},
): FightResult<P> {
  const teams: P[][] = Array.isArray(entrants)
    ? Array.from(entrants, (one) => (Array.isArray(one) ? [...one] : [one]))
    : [];
  const people = teams.flat();
  if (!Array.isArray(entrants) || !people.every((person) => person instanceof Person)) {
    throw new TiltyardError('bad-settings', {
      ru: 'fight принимает список бойцов: объектов Person или его наследников. Вложенный список означает команду.',
      en: 'fight takes a list of fighters, each a Person or of a subclass of it. A list within the list is a team.',
    });
  }
  for (const person of people) requireFit(person);
  if (new Set(people).size < people.length || teams.filter((team) => team.some(({ hp }) => hp > 0)).length < 2) {
    throw new TiltyardError('bad-settings', {
      ru: 'Для боя нужны хотя бы два живых бойца, не из одной команды, и каждый выходит на арену один раз.',
      en: 'A battle needs at least two living fighters, each entered once, who are not of one team.',
    });
  }
  const seed = seedOf(options.seed);
  const fatigue = check(numberIn(FATIGUE_FIELD), options.fatigue ?? fatigueBlows, 'bad-settings', ['fatigue']);
  const sideOf = teams.flatMap((team, side) => team.map(() => side));
  const hasTeams = entrants.some(Array.isArray);
  const battle = new LiveBattle(people, { sides: hasTeams ? Int32Array.from(sideOf) : undefined, fatigue });
  const random = new Random(seed, 'play');
  const events: BattleEvent[] = [];
  while (!endIn(events)) events.push(...battle.step(random));
  const end = endIn(events);
  const survivor = end?.type === 'victory' ? itemAt(end.survivors, 0) : undefined;
  if (survivor === undefined) return { seed, winner: null, ...(hasTeams && { team: [] }), events };
  const team = itemAt(teams, itemAt(sideOf, survivor));
  return { seed, winner: itemAt(people, survivor), ...(hasTeams && { team }), events };
}
