import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import type { Localized } from '../engine/language.ts';

// Latin, Cyrillic, punctuation, arrows and box drawing: one column each.
const NARROW =
  /^[\u0020-\u007e\u00a0-\u00a8\u00aa-\u00ac\u00b0-\u024f\u0400-\u0482\u2010-\u2027\u2116\u2190-\u2193\u2212\u2248\u2500-\u25fc]*$/;

let stringWidth: ((text: string) => number) | undefined;

function loadStringWidth(): (text: string) => number {
  const { emitWarning } = process;
  // Node 22.12 warns the user that requiring an ES module is experimental. Later versions do the same in silence.
  process.emitWarning = () => undefined;
  try {
    return (createRequire(import.meta.url)('string-width') as typeof import('string-width')).default;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** The columns that a text takes on a terminal. Colour codes take none. */
export function widthOf(text: string): number {
  const bare = text.includes('\u001b') ? stripVTControlCharacters(text) : text;
  if (NARROW.test(bare)) return bare.length;
  // Loading string-width takes as long as starting Node, so only a wide script or an emoji pays for it.
  stringWidth ??= loadStringWidth();
  return stringWidth(bare);
}

/** What a reader sees as single characters, such as a whole flag or family emoji. */
function graphemes(text: string): string[] {
  return NARROW.test(text) ? [...text] : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** The longest start of an uncoloured text that fits. */
function head(text: string, width: number): string {
  let kept = '';
  for (const grapheme of graphemes(text)) {
    if (kept && widthOf(kept + grapheme) > width) break;
    kept += grapheme;
  }
  return kept;
}

/** Cuts an uncoloured text to a width, with an ellipsis. */
export function clip(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${head(text, width - 1).trimEnd()}…`;
}

/** Breaks an uncoloured text into lines at spaces, and inside a word that is too long for a line. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    if (line && widthOf(`${line} ${word}`) <= width) {
      line += ` ${word}`;
      continue;
    }
    if (line) lines.push(line);
    line = word;
    while (widthOf(line) > width) {
      const start = head(line, width);
      lines.push(start);
      line = line.slice(start.length);
    }
  }
  return [...lines, line];
}

export interface Column<Title = Localized | string> {
  readonly title?: Title;
  readonly align?: 'right';
  /** This column's cells are uncoloured and are cut when the table is too wide. */
  readonly shrinks?: boolean;
}

const GAP = '  ';
const NARROWEST = 6;
const SHORTEST_TITLE = 4;

/** Takes up to `excess` from the columns that are wider than their `least`, the widest first. Gives what is still over. */
function narrow<Sized extends { size: number }>(
  columns: readonly Sized[],
  excess: number,
  least: (column: Sized) => number,
): number {
  let left = excess;
  for (; left > 0; left--) {
    const [longest] = columns.filter((column) => column.size > least(column)).sort((a, b) => b.size - a.size);
    if (!longest) break;
    longest.size -= 1;
  }
  return left;
}

/** The header line, then a line for each row. To fit, it cuts the columns that shrink, then the gaps, then the titles. */
export function table(
  columns: readonly Column<string>[],
  rows: readonly (readonly string[])[],
  width: number,
): string[] {
  const grid = [columns.map(({ title = '' }) => title), ...rows];
  const sized = columns.map((column, index) => {
    const cells = widest(rows.map((row) => row[index] ?? ''));
    return { ...column, cells, size: Math.max(cells, widthOf(column.title ?? '')) };
  });
  const whole = sized.reduce((total, { size }) => total + size + GAP.length, -GAP.length);
  const excess = narrow(sized, whole - width, ({ shrinks, size }) => (shrinks ? NARROWEST : size));
  const gap = excess > 0 ? ' ' : GAP;
  narrow(sized, excess - (sized.length - 1), ({ cells }) => Math.max(cells, SHORTEST_TITLE));
  return grid.map((row, line) =>
    sized
      .map(({ align, shrinks, size }, index) => {
        const cell = shrinks || line === 0 ? clip(row[index] ?? '', size) : (row[index] ?? '');
        return align === 'right' ? padStart(cell, size) : padEnd(cell, size);
      })
      .join(gap)
      .trimEnd(),
  );
}

/** A gauge such as ██████░░░░. It is empty only at 0 and full only at 1 or more. */
export function bar(fraction: number, width: number): string {
  const least = fraction > 0 ? 1 : 0;
  const most = fraction < 1 ? width - 1 : width;
  const filled = Math.max(least, Math.min(most, Math.round(fraction * width)));
  return '█'.repeat(filled) + '░'.repeat(width - filled);
}
