import { itemAt } from '../../engine/lists.ts';
import type { Reply, Situation } from '../../games/dragon/repertoire.ts';
import { announcements, type Outcome, outcomesOf } from '../../games/dragon/round.ts';
import type { DuelMove, DuelSetup } from '../../games/dragon/types.ts';
import { TIE } from '../chances.ts';
import type { Grid } from './grid.ts';

// The choices at one crossing of the grid. A round either leaves it for a cell that is solved, or changes nothing but
// the move that is due, and then goes round a loop. The objects here are made once, and overwritten at each crossing.

/** An outcome, and where it leads from the row being solved. */
interface Branch {
  readonly outcome: Outcome;
  readonly columns: Int32Array;
  /** The node of this loop that it leads to when nobody is hurt. */
  readonly within: Node | undefined;
  /** The outcome's chance is one of these two, and the other is 0. */
  leaves: number;
  stays: number;
  /** The cell that it leads to in column 0. */
  base: number;
}

export interface Option {
  readonly move: DuelMove;
  readonly branches: readonly Branch[];
  /** The branches that may stay in the loop without being back at its root. */
  readonly detours: readonly (Branch & { readonly within: Node })[];
  legal: boolean;
  /** The chance that this round leaves the loop, and that it does and the hero then wins. */
  leaves: number;
  winsAtOnce: number;
  /** The same two, for any round before the loop is back at its root. */
  change: number;
  gain: number;
}

export interface Decision {
  readonly due: Reply | undefined;
  readonly known: Reply | undefined;
  readonly chance: number;
  readonly options: readonly Option[];
  chosen: number;
}

/** A situation in a loop. Its sums run until the loop is left or is back at its root. */
interface Node {
  readonly situation: Situation;
  readonly slot: number;
  decisions: readonly Decision[];
  /** Its options that have detours. */
  detouring: readonly Option[];
  change: number;
  gain: number;
  total: number;
}

export interface Loop {
  /** The root is the last. */
  readonly nodes: readonly Node[];
  readonly root: Node;
  readonly options: readonly Option[];
}

export function loopOf(setup: DuelSetup, moves: readonly DuelMove[], grid: Grid, group: readonly Situation[]): Loop {
  const nodes = group.map(
    (situation): Node => ({
      situation,
      slot: grid.slotOf(situation.due),
      decisions: [],
      detouring: [],
      change: 0,
      gain: 0,
      total: 0,
    }),
  );
  const root = itemAt(nodes, nodes.length - 1);
  const byDue = new Map(nodes.map((node) => [node.situation.due, node]));
  const branchOf = (outcome: Outcome): Branch => {
    const within = outcome.dealt > 0 ? undefined : byDue.get(outcome.due);
    return { outcome, columns: grid.afterDamage(outcome.dealt), within, leaves: 0, stays: 0, base: 0 };
  };
  const isDetour = (branch: Branch): branch is Option['detours'][number] =>
    branch.within !== undefined && branch.within !== root;

  for (const node of nodes.filter(({ situation }) => !situation.isStalemate)) {
    node.decisions = announcements(setup, node.situation).map(({ known, chance, draws }) => {
      const options = moves.map((move): Option => {
        const branches = outcomesOf(setup, move, draws).map(branchOf);
        const detours = branches.filter(isDetour);
        return { move, branches, detours, legal: true, leaves: 0, winsAtOnce: 0, change: 0, gain: 0 };
      });
      return { due: node.situation.due, known, chance, options, chosen: 0 };
    });
    node.detouring = node.decisions.flatMap(({ options }) => options.filter(({ detours }) => detours.length > 0));
  }
  return { nodes, root, options: nodes.flatMap(({ decisions }) => decisions.flatMap(({ options }) => options)) };
}

/** What a table holds, on average, in the cells for which this round leaves the loop. */
function expected({ branches }: Option, table: Float64Array, column: number): number {
  let total = 0;
  for (const { leaves, base, columns } of branches) total += leaves * (table[base + (columns[column] ?? 0)] ?? 0);
  return total;
}

/**
 * The first option within `tie` of the best, if being back at the root is worth `win`. One that may leave the loop
 * comes before one that cannot: waiting is always as good as the best move, but waiting for ever wins nothing.
 */
function choose(options: readonly Option[], win: number, tie: number): number {
  let best = -Infinity;
  for (const { legal, gain, change } of options) if (legal) best = Math.max(best, gain - change * win);
  let waiting = -1;
  let index = 0;
  for (const { legal, gain, change, leaves } of options) {
    if (legal && gain - change * win >= best - tie) {
      if (leaves > 0) return index;
      if (waiting < 0) waiting = index;
    }
    index += 1;
  }
  return waiting;
}

/** Carries an option's sums on through the nodes that it may lead to. */
function followDetours(option: Option): void {
  option.gain = option.winsAtOnce;
  option.change = option.leaves;
  for (const { stays, within } of option.detours) {
    option.gain += stays * within.gain;
    option.change += stays * within.change;
  }
}

/** Makes every choice of the loop, and sums each node's gain and change under them. */
function decide({ nodes }: Loop, win: number, tie: number): void {
  for (const node of nodes) {
    for (const option of node.detouring) followDetours(option);
    let gain = 0;
    let change = 0;
    for (const decision of node.decisions) {
      decision.chosen = choose(decision.options, win, tie);
      const option = itemAt(decision.options, decision.chosen);
      gain += decision.chance * option.gain;
      change += decision.chance * option.change;
    }
    node.gain = gain;
    node.change = change;
  }
}

/**
 * Writes a loop's chances to win into the crossing at `cell`, and leaves its choices made.
 * A way of choosing wins from the root with chance gain / change, and which way is best depends on that chance in
 * turn. Each pass picks a strictly better one, so a few passes end it.
 */
export function solveLoop(loop: Loop, wins: Float64Array, cell: number, column: number): void {
  const { root } = loop;
  for (const option of loop.options) {
    option.winsAtOnce = option.legal ? expected(option, wins, column) : 0;
    option.gain = option.winsAtOnce;
    option.change = option.leaves;
  }
  let win = 0;
  for (decide(loop, win, 0); root.gain / root.change > win; decide(loop, win, 0)) win = root.gain / root.change;
  win = Math.min(1, win);
  for (const node of loop.nodes)
    wins[cell + node.slot] = node === root ? win : Math.min(1, node.gain + (1 - node.change) * win);
  decide(loop, win, TIE);
}

/** Something that adds up over the rest of a duel. */
export interface Tally {
  readonly table: Float64Array;
  readonly perRound: number;
  /** Its value from a loop that is never left. */
  endless(situation: Situation): number;
}

/** Writes a tally's values into the crossing at `cell`, under the choices that `solveLoop` has made. */
export function tallyLoop(
  { nodes, root }: Loop,
  { table, perRound, endless }: Tally,
  cell: number,
  column: number,
): void {
  for (const node of nodes) {
    let total = perRound;
    for (const { chance, options, chosen } of node.decisions) {
      const option = itemAt(options, chosen);
      total += chance * expected(option, table, column);
      for (const { stays, within } of option.detours) total += chance * stays * within.total;
    }
    node.total = total;
  }
  const fromRoot = root.change > 0 ? root.total / root.change : endless(root.situation);
  for (const node of nodes)
    table[cell + node.slot] = node === root ? fromRoot : node.total + (1 - node.change) * fromRoot;
}
