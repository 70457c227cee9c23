import { itemAt } from '../../engine/lists.ts';
import { fullBuilds } from '../../games/arena/builds.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { type Contender, contenderOf, type Seats, type Trials } from './trials.ts';

/**
 * The full build of a class that wins most in the seats made around it. Every round shares `effort` battles among
 * the builds still in the race and drops the worse half, so the closest calls get the most battles.
 */
export function bestBuild(
  trials: Trials,
  classId: ClassId,
  seatsAround: (candidate: Contender) => Seats,
  effort: number,
): Contender {
  let race = fullBuilds(classId).map((build) => ({ contender: contenderOf(build), wins: 0 }));
  while (race.length > 1) {
    const runs = Math.ceil(effort / race.length);
    for (const entry of race) {
      entry.wins += itemAt(trials.wins([entry.contender], seatsAround(entry.contender), runs), 0);
    }
    race = race.toSorted((a, b) => b.wins - a.wins).slice(0, Math.ceil(race.length / 2));
  }
  return itemAt(race, 0).contender;
}
