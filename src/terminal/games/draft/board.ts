import { formatNumber } from '../../../engine/format.ts';
import type { Side } from '../../../engine/game.ts';
import { itemAt, sum } from '../../../engine/lists.ts';
import { MOST_THINGS_WORN } from '../../../games/arena/fields.ts';
import { teamOf } from '../../../games/draft/rules.ts';
import type { DraftState } from '../../../games/draft/types.ts';
import type { Screen } from '../../screen.ts';
import { fighterCells, fighterColumns, NUMBER_COLUMN, thingCells, thingColumns, titledTable } from '../arena/tables.ts';

const SIDE_TITLES = {
  player: { ru: 'вы', en: 'you' },
  computer: { ru: 'компьютер', en: 'computer' },
};

function teamRows(screen: Screen, state: DraftState, side: Side): string[][] {
  const { bold, green, magenta } = screen.colours;
  const team = teamOf(state, side).map((index) => itemAt(state.fighters, index));
  const title = (side === 'player' ? green : magenta)(screen.say(SIDE_TITLES[side]));
  const total = (stat: 'hp' | 'attack'): string =>
    bold(formatNumber(sum(team.map((fighter) => fighter[stat])), screen.language));
  const rows = team.map((fighter, index) => [
    index === 0 ? title : '',
    ...fighterCells(screen, fighter),
    `${fighter.things.length}/${MOST_THINGS_WORN}`,
  ]);
  const totals = ['', screen.say({ ru: 'всего', en: 'total' }), '', total('hp'), total('attack')];
  return team.length > 1 ? [...rows, totals] : rows;
}

export function printTeams(screen: Screen, state: DraftState): void {
  const rows = [...teamRows(screen, state, 'player'), ...teamRows(screen, state, 'computer')];
  if (rows.length === 0) return;
  const columns = [
    { title: screen.say({ ru: 'команда', en: 'team' }) },
    ...fighterColumns(screen),
    { title: screen.say({ ru: 'вещи', en: 'things' }), align: 'right' } as const,
  ];
  screen.print(...titledTable(screen, columns, rows), '');
}

/** Fighters numbered afresh from 1, to choose from. */
export function listFighters(screen: Screen, state: DraftState, indexes: readonly number[]): string[] {
  const rows = indexes.map((index, place) => [
    screen.colours.cyan(place + 1),
    ...fighterCells(screen, itemAt(state.fighters, index)),
  ]);
  return titledTable(screen, [NUMBER_COLUMN, ...fighterColumns(screen)], rows);
}

export function listThings(screen: Screen, state: DraftState): string[] {
  const rows = state.freeThings.map((index, place) => [
    screen.colours.cyan(place + 1),
    ...thingCells(screen, itemAt(state.things, index)),
  ]);
  return titledTable(screen, [NUMBER_COLUMN, ...thingColumns(screen)], rows);
}
