import { fold, type Localized } from '../../engine/language.ts';
import { range } from '../../engine/lists.ts';

interface Member {
  readonly team?: string;
}

export function dealtTeam(side: number): string {
  return String(side + 1);
}

/** A team that was dealt, or given as a number, is "Team 2". */
export function teamLabel(team: string): Localized {
  return /^\d+$/.test(team) ? { ru: `Команда ${team}`, en: `Team ${team}` } : { ru: team, en: team };
}

/** The teams in the order in which they first appear, each as it was first spelt. */
export function teamsOf(fighters: readonly Member[]): Map<string, string> {
  const teams = new Map<string, string>();
  for (const { team } of fighters) if (team !== undefined && !teams.has(fold(team))) teams.set(fold(team), team);
  return teams;
}

/**
 * Each fighter's side, for a battle: the teams first, by number where they were dealt, and then one for each loner.
 * Nothing where there are no teams. Those past the end of the list, up to `count`, are loners.
 */
export function sidesOf(fighters: readonly Member[], count: number = fighters.length): Int32Array | undefined {
  const names = [...teamsOf(fighters).keys()];
  if (names.length === 0) return undefined;
  if (names.every((name) => /^\d+$/.test(name))) names.sort((a, b) => Number(a) - Number(b));
  const sides = new Map(names.map((name, side) => [name, side]));
  let next = sides.size;
  return Int32Array.from(range(count), (index) => {
    const team = fighters[index]?.team;
    return (team === undefined ? undefined : sides.get(fold(team))) ?? next++;
  });
}
