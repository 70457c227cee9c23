import { clip } from './layout.ts';
import { type Screen, takesEscapeCodes } from './screen.ts';

/** Rewrites the last line of stderr, if that is a terminal. */
export function showStatus(text: string): void {
  const { stderr } = process;
  if (takesEscapeCodes(stderr)) stderr.write(`\r\u001b[K${clip(text, (stderr.columns || 80) - 1)}`);
}

/** Says that a job is running, and how far it has come if it tells, on a line that is wiped afterwards. */
export function working<Result>(
  screen: Screen,
  job: (onPiece: (done: number, pieces: number) => void) => Result,
): Result {
  const text = screen.say({ ru: 'Считаю шансы…', en: 'Working out the odds…' });
  showStatus(text);
  try {
    return job((done, pieces) => showStatus(`${text} ${done + 1}/${pieces}`));
  } finally {
    showStatus('');
  }
}
