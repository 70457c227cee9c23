import { requireStatus } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import { Random } from '../engine/random.ts';
import { legalPicks } from '../games/draft/rules.ts';
import type { DraftMove, DraftTypes, Level } from '../games/draft/types.ts';
import { strength, teamChances } from '../lab/arena/teams.ts';
import { type DraftLine, draftLines } from './draft-lines.ts';
import type { Session } from './session.ts';

// Thinking is measured in blows and not by a clock, so a slow machine makes the same picks.
const BLOWS_FOR_A_PICK = 300_000;
const BLOWS_FOR_A_HINT = 4_000_000;

/** So many tempting picks are followed to the end of the draft, and the best of them on paper are fought out. */
const CANDIDATES = 16;
const FINALISTS = 4;

function edge({ ours, theirs }: DraftLine): number {
  return strength(ours) / strength(theirs);
}

function hardPick(session: Session<DraftTypes>, dice: Random): DraftMove {
  const finalists = draftLines(session.setup.fighters, session.view(), CANDIDATES)
    .sort((a, b) => edge(b) - edge(a))
    .slice(0, FINALISTS);
  const judged = finalists.map(({ move, ours, theirs }) => {
    const { win, draw } = teamChances(ours, theirs, dice, BLOWS_FOR_A_PICK / FINALISTS);
    return { move, score: win + draw / 2 };
  });
  judged.sort((a, b) => b.score - a.score);
  return itemAt(judged, 0).move;
}

/** These are never the battle's dice, so thinking cannot foresee or change its rolls. */
function thinkingDice(session: Session<DraftTypes>): Random {
  return new Random(`${session.seed}:${session.moves.length}`, 'computer');
}

/** The computer's pick for the side whose turn it is. It depends only on the seed and the picks so far. */
export function computerPick(session: Session<DraftTypes>, level: Level = session.setup.level): DraftMove {
  requireStatus(session.status(), 'choose');
  const dice = thinkingDice(session);
  return level === 'easy' ? dice.pick(legalPicks(session.view())) : hardPick(session, dice);
}

/**
 * The estimated chance to win after each legal pick, best first, if both sides then pick sensibly.
 * Of more than twenty free fighters or things, only the twenty most promising are rated.
 */
export function draftHint(session: Session<DraftTypes>): { move: DraftMove; win: number }[] {
  if (session.status().kind !== 'choose') return [];
  const [lines, dice] = [draftLines(session.setup.fighters, session.view()), thinkingDice(session)];
  return lines
    .map(({ move, ours, theirs }) => ({
      move,
      win: teamChances(ours, theirs, dice, BLOWS_FOR_A_HINT / lines.length).win,
    }))
    .sort((a, b) => b.win - a.win);
}
