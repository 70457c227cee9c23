import { type Phase, type Reply, repertoireOf, type Situation } from '../../games/dragon/repertoire.ts';
import type { DuelSetup } from '../../games/dragon/types.ts';

/**
 * A phase's situations, in the groups that rounds which hurt nobody can go round. Every way round a group passes its
 * last situation, and each of the others leads to an earlier one or to the last. No group leads to a later one.
 */
export function loopsIn(setup: DuelSetup, phase: Phase): Situation[][] {
  const repertoire = repertoireOf(setup);
  const situation = (due: Reply | undefined): Situation => repertoire.situationIn(phase, due);
  const free = situation(undefined);
  const dues = repertoire.replies.flatMap(({ next }) => (next ? [situation(next)] : []));
  // A stalemate leads nowhere, so it ends a chain as a free draw does.
  const roots = [...new Set([...dues.filter(({ isStalemate }) => isStalemate), free])];
  const groups = new Map(roots.map((root) => [root, [root]]));

  for (const start of dues) {
    const chain: Situation[] = [];
    let at = start;
    for (; !groups.has(at) && !chain.includes(at); at = situation(at.due?.next)) chain.push(at);
    const group = groups.get(at) ?? [at];
    for (const link of chain.reverse()) {
      if (link !== at) group.splice(-1, 0, link);
      groups.set(link, group);
    }
  }
  const ofFree = groups.get(free) ?? [];
  return [...new Set(groups.values())].filter((group) => group !== ofFree).concat([ofFree]);
}
