import { bar } from '../layout.ts';
import type { Screen } from '../screen.ts';

const QUIET_MS = 400;
const CLEAR_LINE = '\r\u001b[K';

/** Runs a job that measures point after point. If it takes a while, a terminal is shown how far it has got. */
export function withProgress<T>(screen: Screen, job: (show: (done: number, total?: number) => void) => T): T {
  const started = Date.now();
  let shown = false;
  const show = (done: number, total?: number): void => {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb' || Date.now() - started < QUIET_MS) return;
    const label = screen.say({ ru: 'Посчитано точек', en: 'Points measured' });
    process.stderr.write(`${CLEAR_LINE}${label}: ${total ? `${done}/${total} ${bar(done / total, 12)}` : done}`);
    shown = true;
  };
  try {
    return job(show);
  } finally {
    if (shown) process.stderr.write(CLEAR_LINE);
  }
}
