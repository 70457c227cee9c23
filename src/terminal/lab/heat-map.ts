import { formatPercent } from '../../engine/format.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { HEATS, heatOf, type MatchUps } from '../../lab/classes/match-ups.ts';
import { clip, padEnd, padStart, widest } from '../layout.ts';
import type { Screen } from '../screen.ts';

const MOST_SHOWN = 30;
const CELL = 5;
const NAME_WIDTHS = { least: 12, most: 30 };

/** For each of the `HEATS`. The shade says what the colour does, for those who have none. */
const PAINTS = [
  { shade: '·', colour: 'redBright' },
  { shade: '░', colour: 'red' },
  { shade: '▒', colour: 'yellow' },
  { shade: '▓', colour: 'green' },
  { shade: '█', colour: 'greenBright' },
] as const;

function cell({ colours }: Screen, win: number): string {
  const percent = Math.round(win * 100);
  const { shade, colour } = itemAt(PAINTS, heatOf(win));
  return ` ${colours[colour](String(percent).padStart(CELL - 1, shade))}`;
}

/** Who beats whom. The columns go by number, and those that do not fit go into another table below. */
export function printHeatMap(screen: Screen, { classes, wins, error }: MatchUps): void {
  const { language, colours } = screen;
  screen.print();
  if (classes.length > MOST_SHOWN) {
    screen.tell('miss', {
      ru: 'Таблица «кто кого» для стольких классов слишком велика; её даёт --json.',
      en: 'The table of who beats whom is too large for so many classes; --json gives it.',
    });
    return;
  }
  screen.tell('heading', {
    ru: 'Кто кого в итоге: победы класса в строке над классом в столбце, %',
    en: "Who beats whom in the end: the row's wins against the column, %",
  });
  const numbers = classes.map((_, index) => String(index + 1));
  const names = classes.map(
    ({ name }, index) => `${padStart(`${index + 1}`, widest(numbers))} ${nameIn(name, language)}`,
  );
  const room = Math.max(NAME_WIDTHS.least, Math.min(NAME_WIDTHS.most, screen.width - CELL * classes.length));
  const width = Math.min(widest(names), room);
  const tables = Math.ceil(classes.length / Math.floor((screen.width - width) / CELL));
  const perTable = Math.ceil(classes.length / tables);
  for (const table of range(tables)) {
    const columns = range(classes.length).slice(table * perTable, (table + 1) * perTable);
    screen.print(
      '',
      colours.dim(' '.repeat(width) + columns.map((one) => itemAt(numbers, one).padStart(CELL)).join('')),
    );
    for (const [row, name] of names.entries()) {
      const cells = columns.map((column) =>
        column === row ? colours.dim('—'.padStart(CELL)) : cell(screen, itemAt(itemAt(wins, row), column)),
      );
      screen.print(padEnd(clip(name, width), width) + cells.join(''));
    }
  }
  screen.print(
    '',
    PAINTS.map(({ shade, colour }, heat) => `${colours[colour](shade)} ${itemAt(HEATS, heat).label}`).join(' '),
  );
  const margin = formatPercent(error, language, 1);
  screen.tell('miss', {
    ru: `Ничья считается за половину победы. Погрешность клетки до ${margin}.`,
    en: `A draw counts as half a win. A cell's error is at most ${margin}.`,
  });
}
