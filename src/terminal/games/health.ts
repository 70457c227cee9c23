import { bar } from '../layout.ts';
import type { Screen } from '../screen.ts';

export function healthBar(screen: Screen, hp: number, full: number, width: number): string {
  const { green, yellow, red } = screen.colours;
  const share = hp / full;
  return (share > 0.5 ? green : share > 0.25 ? yellow : red)(bar(share, width));
}
