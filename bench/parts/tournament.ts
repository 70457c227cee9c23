import { estimate, marginOf } from '../../src/lab/chances.ts';
import { adviceAgainstChance } from '../../test/support/tournaments.ts';
import { figure, type Row } from '../measure.ts';

function adviceRow(field: string, players: number, tournaments: number): Row {
  const { wins, matches } = adviceAgainstChance(players, tournaments);
  const margin = figure(100 * marginOf(estimate(wins, matches)));
  return {
    work: `Tournament, the lab's advice against random picks, ${field}, ${figure(matches)} matches`,
    measured: `wins ${figure((100 * wins) / matches)}% ± ${margin}`,
    target: 'at least 62%',
    met: wins >= 0.62 * matches,
  };
}

export default function measure(): Row[] {
  return [adviceRow('one against one', 2, 200), adviceRow('12 against 12', 24, 40)];
}
