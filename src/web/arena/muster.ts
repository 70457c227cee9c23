// Who takes part in a battle, with whom, and in what colours. None of it changes while the battle lasts.
import type { Side } from '../../engine/game.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { sidesOf, teamLabel } from '../../games/arena/teams.ts';
import type { FighterState } from '../../games/arena/types.ts';
import type { SideNames } from '../../games/draft/types.ts';
import { LIVERIES } from '../../views/arena/figure.tsx';

/** In a draft a fighter has a side, or null if nobody picked it. */
export type Combatant = FighterState & { readonly side?: Side | null };

export interface Team {
  readonly name: Localized;
  /** Its number or first letter, for those whom colour does not tell. */
  readonly sign: string;
  readonly livery: string;
  readonly members: number[];
}

export interface Muster {
  /** Indexes of those who take part, teammates next to each other. */
  readonly entrants: readonly number[];
  readonly teams: readonly Team[];
  /** By fighter. A loner has no team. */
  readonly teamOf: readonly (Team | undefined)[];
  readonly liveries: readonly string[];
}

const PAINTS = [...LIVERIES, '#e0609c', '#6b4226', '#45b0e0', '#a3bd2a', '#3a3340'];

/** Past the chosen paints, hues are a golden angle apart, so that neighbours differ. */
export function liveryAt(index: number): string {
  return PAINTS[index] ?? `hsl(${Math.round(index * 137.5) % 360} 60% ${index % 2 ? 30 : 48}%)`;
}

export function sideLivery(side: Side): string {
  return liveryAt(Number(side === 'player'));
}

function signOf(name: string): string {
  return /^\d{1,4}$/.test(name) ? name : (/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '•');
}

/** In a draft of two people each side is a team under its player's name. */
function namedSides(fighters: readonly Combatant[], names: SideNames): Pick<Muster, 'teams' | 'teamOf'> {
  const areAlike = signOf(names.player) === signOf(names.computer);
  const teams = (['player', 'computer'] as const).map((side, index) => ({
    name: localized(() => names[side]),
    sign: areAlike ? String(index + 1) : signOf(names[side]),
    livery: sideLivery(side),
    members: range(fighters.length).filter((fighter) => itemAt(fighters, fighter).side === side),
  }));
  return { teams, teamOf: fighters.map((_, fighter) => teams.find(({ members }) => members.includes(fighter))) };
}

export function musterOf(fighters: readonly Combatant[], names?: SideNames): Muster {
  const entrants = range(fighters.length).filter((index) => itemAt(fighters, index).side !== null);
  const sides = sidesOf(fighters);
  if (!sides) {
    const liveries = fighters.map(({ side }, index) => (side ? sideLivery(side) : liveryAt(index % LIVERIES.length)));
    return { entrants, teams: [], teamOf: [], liveries, ...(names && namedSides(fighters, names)) };
  }
  const sideOf = (fighter: number): number => sides[fighter] ?? 0;
  const liveries = fighters.map((_, fighter) => liveryAt(sideOf(fighter)));
  const teams: Team[] = [];
  const teamOf = fighters.map(({ team: name }, fighter) => {
    if (name === undefined) return undefined;
    const team = teams[sideOf(fighter)] ?? {
      name: teamLabel(name),
      sign: signOf(name),
      livery: itemAt(liveries, fighter),
      members: [],
    };
    teams[sideOf(fighter)] = team;
    team.members.push(fighter);
    return team;
  });
  return { entrants: entrants.sort((a, b) => sideOf(a) - sideOf(b)), teams, teamOf, liveries };
}
