import { requireStatus, type Side } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import { Random } from '../engine/random.ts';
import { ABILITY_IDS } from '../games/arena/rules/abilities.ts';
import { afterPick, legalPicks, openDraft, otherSide, wearersOf } from '../games/draft/rules.ts';
import type { DraftFighter, DraftMove, DraftSetup, DraftState, DraftTypes, Level } from '../games/draft/types.ts';
import { type Matchup, teamChance } from '../lab/arena/teams.ts';
import { DraftPlanner } from './draft-planner.ts';
import type { Session } from './session.ts';

/** A hint's thinking is measured in blows and not by a clock, so a slow machine gives the same one. */
const BLOWS_FOR_A_HINT = 4_000_000;
const MOST_RATED = 20;

/** These are never the battle's dice, so thinking cannot foresee or change its rolls. */
function thinkingDice(session: Session<DraftTypes>): Random {
  return new Random(`${session.seed}:${session.moves.length}`, 'computer');
}

/** The computer's pick for the side whose turn it is. It depends only on the seed and the picks so far. */
export function computerPick(session: Session<DraftTypes>, level: Level = session.setup.level): DraftMove {
  requireStatus(session.status(), 'choose', 'computerPick()');
  const state = session.view();
  return level === 'easy' ? thinkingDice(session).pick(legalPicks(state)) : new DraftPlanner(session.setup).pick(state);
}

function matchupOf({ fatigue }: DraftSetup, { fighters }: DraftState, us: Side): Matchup {
  const team = (side: Side): DraftFighter[] => fighters.filter((fighter) => fighter.side === side);
  return { ours: team(us), theirs: team(otherSide(us)), fatigue };
}

/** The player's estimated chance in the battle, once every pick is made. */
export function battleChance(session: Session<DraftTypes>): number {
  const { setup, moves } = session;
  const picked = moves.reduce((state, move) => afterPick(setup.fighters, state, move), openDraft(setup));
  return teamChance(matchupOf(setup, picked, 'player'), thinkingDice(session), BLOWS_FOR_A_HINT / 10);
}

const NUMBERS = ['hp', 'life', 'attack', 'protection', ...ABILITY_IDS] as const;

/** Whether a pick takes something at least as good in every number as another does, and for the same wearer. */
function isNoWorse({ fighters, things }: DraftState, one: DraftMove, other: DraftMove): boolean {
  if (one.type === 'thing' && other.type === 'thing' && one.wearer !== other.wearer) return false;
  const [ones, others] = [one, other].map(
    (move): Partial<Record<(typeof NUMBERS)[number], number>> =>
      move.type === 'fighter' ? itemAt(fighters, move.fighter) : itemAt(things, move.thing),
  );
  return NUMBERS.every((key) => (ones?.[key] ?? 0) >= (others?.[key] ?? 0));
}

/**
 * The chance to win after each legal pick, best first, if both sides then pick as `hard` does: the draft is played out,
 * and its battle simulated. Of more than twenty free fighters or things, only the twenty most promising are rated.
 */
export function draftHint(session: Session<DraftTypes>): { move: DraftMove; win: number }[] {
  if (session.status().kind !== 'choose') return [];
  const { setup } = session;
  const [state, planner, dice] = [session.view(), new DraftPlanner(setup), thinkingDice(session)];
  const us = itemAt(state.turns, 0);
  const moves = planner
    .promising(state, MOST_RATED)
    .flatMap((index): DraftMove[] =>
      state.phase === 'fighters'
        ? [{ type: 'fighter', fighter: index }]
        : wearersOf(state).map((wearer) => ({ type: 'thing', thing: index, wearer })),
    );
  const rated = moves.map((move) => {
    let end = afterPick(setup.fighters, state, move);
    while (end.phase !== 'battle') end = afterPick(setup.fighters, end, planner.pick(end));
    return { move, win: teamChance(matchupOf(setup, end, us), dice, BLOWS_FOR_A_HINT / moves.length) };
  });
  // A plainly worse pick can come out ahead only by the luck of the dice, or by a later slip of the computer's.
  return rated
    .map(({ move }) => {
      const betters = rated.filter((other) => isNoWorse(state, other.move, move));
      return { move, win: Math.min(...betters.map(({ win }) => win)), betters: betters.length };
    })
    .sort((a, b) => b.win - a.win || a.betters - b.betters)
    .map(({ move, win }) => ({ move, win }));
}
