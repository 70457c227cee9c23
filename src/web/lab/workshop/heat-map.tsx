import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt, range } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { HEATS, heatOf, type MatchUps } from '../../../lab/classes/match-ups.ts';
import { Figure } from '../../../views/arena/figure.tsx';
import { useLanguage } from '../../../views/language.ts';
import { Paged } from '../../kit/paged.tsx';
import type { Piece } from './classes.ts';

/** Past this many classes the rows come a page at a time, and the columns go by number alone. */
const PAGE = 16;

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The table is one stop for Tab, and the arrows walk it, over the empty diagonal. */
function walk(event: KeyboardEvent & { readonly currentTarget: HTMLElement }, row: number, column: number): void {
  const [down, right] = ARROWS[event.key] ?? [];
  if (down === undefined || right === undefined || event.altKey) return;
  event.preventDefault();
  const steps = row + down === column + right ? 2 : 1;
  const cell = `[data-cell="${row + steps * down} ${column + steps * right}"]`;
  event.currentTarget.closest('table')?.querySelector<HTMLElement>(cell)?.focus();
}

interface HeatMapProps {
  readonly pieces: readonly Piece[];
  readonly chosen: Piece;
  /** Without them the cells are blank, and keep their place. */
  readonly wins: MatchUps['wins'] | undefined;
  readonly onDuel: (two: readonly Piece[]) => void;
}

export function HeatMap({ pieces, chosen, wins, onDuel }: HeatMapProps): VNode {
  const { language, say } = useLanguage();
  const [stop, setStop] = useState({ row: -1, column: -1 });
  const nameAt = (index: number): string => nameIn(itemAt(pieces, index).name, language);
  const title = say({ ru: 'Шанс строки победить столбец, %', en: "A row's chance to beat a column, %" });
  const cell = (row: number, column: number, isStop: boolean): VNode => {
    const win = wins?.[row]?.[column];
    const percent = win === undefined ? undefined : Math.round(win * 100);
    const duel = say({
      ru: `дуэль: ${nameAt(row)} и ${nameAt(column)}`,
      en: `duel: ${nameAt(row)} and ${nameAt(column)}`,
    });
    return (
      <button
        type="button"
        data-cell={`${row} ${column}`}
        data-heat={win === undefined ? undefined : heatOf(win)}
        tabIndex={isStop ? 0 : -1}
        title={duel}
        aria-label={percent === undefined ? duel : `${percent}%, ${duel}`}
        onFocus={() => setStop({ row, column })}
        onKeyDown={(event) => walk(event, row, column)}
        onClick={() => onDuel([itemAt(pieces, row), itemAt(pieces, column)])}
      >
        {percent}
      </button>
    );
  };
  const table = (rows: readonly number[]): VNode => {
    const isShown = rows.includes(stop.row) && stop.column < pieces.length;
    const entry = isShown ? stop : { row: rows[0], column: Number(rows[0] === 0) };
    return (
      <div class="heat-scroll">
        <table class="heat-map" aria-label={title} style={{ '--classes': pieces.length }}>
          <thead>
            <tr>
              <td />
              {pieces.map(({ id, look }, column) => (
                <th key={column} scope="col" title={nameAt(column)}>
                  {pieces.length <= PAGE && <Figure classId={id} look={look} />}
                  {column + 1}
                  <span class="visually-hidden"> {nameAt(column)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row} class={pieces[row] === chosen ? 'chosen' : undefined}>
                <th scope="row" title={nameAt(row)}>
                  <span>
                    {row + 1}. <span class="name">{nameAt(row)}</span>
                  </span>
                </th>
                {pieces.map((_piece, column) => (
                  <td key={column}>
                    {row === column ? <span>—</span> : cell(row, column, row === entry.row && column === entry.column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    );
  };
  return (
    <>
      <p class="muted">
        {title}. {say({ ru: 'Нажмите на клетку, чтобы увидеть эту дуэль.', en: 'Press a cell to watch that duel.' })}
      </p>
      <Paged items={range(pieces.length)} size={PAGE} nameOf={nameAt}>
        {table}
      </Paged>
      <p class="heat-key" aria-hidden="true">
        {HEATS.map(({ label }, heat) => (
          <span key={label} data-heat={heat}>
            {label}
          </span>
        ))}
      </p>
    </>
  );
}
