import { formatNumber } from '../../engine/format.ts';
import { nameIn, toJsonIn } from '../../engine/names.ts';
import { classLabel } from '../../games/arena/classes.ts';
import { arenaOdds, classWins } from '../../lab/arena/odds.ts';
import type { ArenaStudy } from '../../lab/balance/study.ts';
import type { Screen } from '../screen.ts';
import { chanceCells, chanceColumns, printTable } from './report.ts';

/** Returns the battle's expected length. */
export function printArenaOdds(screen: Screen, { settings = {} }: ArenaStudy, json: boolean): number {
  const { language } = screen;
  const odds = arenaOdds(settings);
  const { fighters, draw, blows } = odds;
  const classes = [...classWins(odds)];
  if (json) {
    screen.print(toJsonIn({ ...odds, classes: Object.fromEntries(classes) }, language));
    return blows;
  }

  screen.tell({ tone: 'heading', text: screen.say({ ru: 'Арена: точные шансы', en: 'The arena: exact odds' }) });
  const rows = fighters
    .toSorted((a, b) => b.win - a.win)
    .map(({ name, class: id, win }) => [nameIn(name, language), classLabel(id, language), ...chanceCells(screen, win)]);
  if (draw > 0) rows.push([screen.say({ ru: 'Ничья', en: 'A draw' }), '', ...chanceCells(screen, draw)]);
  const classColumn = { title: screen.say({ ru: 'Класс', en: 'Class' }) };
  const fighterColumn = { title: screen.say({ ru: 'Боец', en: 'Fighter' }), shrinks: true };
  printTable(screen, [fighterColumn, classColumn, ...chanceColumns(screen)], rows);
  if (classes.length > 1 && classes.length < fighters.length) {
    const byClass = classes.map(([id, win]) => [classLabel(id, language), ...chanceCells(screen, win)]);
    printTable(screen, [classColumn, ...chanceColumns(screen)], byClass);
  }
  const length = formatNumber(blows, language, 1);
  screen.print('', screen.say({ ru: `Ударов в среднем: ${length}`, en: `Blows on average: ${length}` }));
  return blows;
}
