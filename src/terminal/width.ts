import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';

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
export function graphemes(text: string): string[] {
  return NARROW.test(text) ? [...text] : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
