import { formatNumber } from '../../../engine/format.ts';
import type { Side } from '../../../engine/game.ts';
import { itemAt, sum } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { FIGHTER_FIELDS, MOST_THINGS_WORN } from '../../../games/arena/fields.ts';
import type { Abilities } from '../../../games/arena/rules/abilities.ts';
import { teamOf } from '../../../games/draft/rules.ts';
import type { DraftFighter, DraftState, SideNames } from '../../../games/draft/types.ts';
import type { Screen } from '../../screen.ts';
import { abilitiesInPlay, withAbilities } from '../arena/abilities.ts';
import {
  FIGHTER_COLUMNS,
  fighterCells,
  NUMBER_COLUMN,
  statColumns,
  TEAM_COLUMN,
  THING_COLUMNS,
  teamCell,
  thingCells,
} from '../arena/tables.ts';

/** Past the column of teams. */
const UNDER_A_NAME = 13;

const SIDES = ['player', 'computer'] as const;

function tableWith(
  screen: Screen,
  state: DraftState,
  table: string[],
  holders: readonly Abilities[],
  indent?: number,
): string[] {
  return abilitiesInPlay(state).length > 0 ? withAbilities(screen, table, holders, indent).flat() : table;
}

function membersOf(state: DraftState, side: Side): DraftFighter[] {
  return teamOf(state, side).map((index) => itemAt(state.fighters, index));
}

function totalCells(screen: Screen, team: readonly DraftFighter[]): string[] {
  return (['hp', 'attack'] as const).map((stat) =>
    screen.colours.bold(formatNumber(sum(team.map((fighter) => fighter[stat])), screen.language)),
  );
}

function teamRows(screen: Screen, state: DraftState, side: Side, names: SideNames | undefined): string[][] {
  const team = membersOf(state, side);
  const rows = team.map((fighter, index) => [
    index === 0 ? teamCell(screen, side, names) : '',
    ...fighterCells(screen, fighter),
    `${fighter.things.length}/${MOST_THINGS_WORN}`,
  ]);
  const totals = ['', screen.say({ ru: 'всего', en: 'total' }), '', ...totalCells(screen, team)];
  return team.length > 1 ? [...rows, totals] : rows;
}

export function listTeams(screen: Screen, state: DraftState, names?: SideNames): string[] {
  const rows = SIDES.flatMap((side) => teamRows(screen, state, side, names));
  const things = { title: { ru: 'вещи', en: 'things' }, align: 'right' } as const;
  if (rows.length === 0) return [];
  // A row of totals has no abilities.
  const holders = SIDES.map((side) => membersOf(state, side)).flatMap((team) =>
    team.length > 1 ? [...team, {}] : team,
  );
  return [
    ...tableWith(screen, state, screen.table([TEAM_COLUMN, ...FIGHTER_COLUMNS, things], rows), holders, UNDER_A_NAME),
    '',
  ];
}

/** A line for each team, where a terminal is too low for `listTeams` above the pool. */
export function listTotals(screen: Screen, state: DraftState, names?: SideNames): string[] {
  const rows = SIDES.map((side) => {
    const team = membersOf(state, side);
    const members = team.map(({ name }) => nameIn(name, screen.language)).join(', ');
    return [teamCell(screen, side, names), members, ...totalCells(screen, team)];
  });
  const columns = [
    TEAM_COLUMN,
    { title: { ru: 'бойцы', en: 'fighters' }, shrinks: true },
    ...statColumns([FIGHTER_FIELDS.hp, FIGHTER_FIELDS.attack]),
  ];
  return [...screen.table(columns, rows), ''];
}

/** Fighters numbered afresh from 1, to choose from. */
export function listFighters(screen: Screen, state: DraftState, indexes: readonly number[]): string[] {
  const rows = indexes.map((index, place) => [
    screen.colours.cyan(place + 1),
    ...fighterCells(screen, itemAt(state.fighters, index)),
  ]);
  const fighters = indexes.map((index) => itemAt(state.fighters, index));
  return tableWith(screen, state, screen.table([NUMBER_COLUMN, ...FIGHTER_COLUMNS], rows), fighters);
}

export function listThings(screen: Screen, state: DraftState): string[] {
  const rows = state.freeThings.map((index, place) => [
    screen.colours.cyan(place + 1),
    ...thingCells(screen, itemAt(state.things, index)),
  ]);
  const things = state.freeThings.map((index) => itemAt(state.things, index));
  return tableWith(screen, state, screen.table([NUMBER_COLUMN, ...THING_COLUMNS], rows), things);
}
