import { clip } from './layout.ts';
import { takesEscapeCodes } from './screen.ts';

/** Rewrites the last line of stderr, if that is a terminal. */
export function showStatus(text: string): void {
  const { stderr } = process;
  if (takesEscapeCodes(stderr)) stderr.write(`\r\u001b[K${clip(text, (stderr.columns || 80) - 1)}`);
}
