import { ordinal, rate, rating } from 'openskill';
import { itemAt } from '../../engine/lists.ts';

interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface Rated extends Skill {
  /** What the ladder shows and sorts by: a cautious estimate of skill, in whole points. */
  readonly rating: number;
}

function rated({ mu, sigma }: Skill): Rated {
  return { mu, sigma, rating: Math.round(1000 + 40 * ordinal({ mu, sigma })) };
}

export const NEWCOMER: Rated = rated(rating());

/** Everyone's skill after a battle, from their places in it. */
export function rateBattle(skills: readonly Skill[], places: readonly number[]): Rated[] {
  const teams = skills.map(({ mu, sigma }) => [{ mu, sigma }]);
  return rate(teams, { rank: [...places] }).map((team) => rated(itemAt(team, 0)));
}
