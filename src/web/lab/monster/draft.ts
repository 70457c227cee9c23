// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import * as z from 'zod/mini';
import type { Localized } from '../../../engine/language.ts';
import { isSameData, range, sum, withoutGaps } from '../../../engine/lists.ts';
import { check } from '../../../engine/schema.ts';
import { allMoves, MONSTER_SHAPE, moveNamed } from '../../../games/dragon/monster.ts';
import { mapLists, withChances } from '../../../games/dragon/monster-edits.ts';
import { repertoireOf } from '../../../games/dragon/repertoire.ts';
import { duelSetup } from '../../../games/dragon/settings.ts';
import type { DuelSettings, DuelSetup, Monster, MonsterMove, MonsterPhase } from '../../../games/dragon/types.ts';

// A monster on the workbench. Between two edits its parts may disagree, as when a move has lost its chance and nothing
// leads to it yet. The page keeps it as it is, and says what is wrong.

/** A list of moves: a phase's index, or nothing for the first. */
export type ListId = number | undefined;

const NEW_DAMAGE = 200;
/** Shared chances are kept to 0.01%, so that they can be read and typed. */
const CHANCE_DECIMALS = 4;

export function withoutOwnMoves(settings: DuelSettings): DuelSettings {
  return { ...settings, dragon: { ...settings.dragon, moves: undefined, phases: undefined } };
}

/** The set-up, whether or not its moves and phases agree. Throws if any part does not fit by itself. */
export function draftSetup(settings: DuelSettings): DuelSetup {
  const setup = duelSetup(withoutOwnMoves(settings));
  const own = check(z.object(MONSTER_SHAPE), settings.dragon ?? {});
  const phases = own.phases ?? (own.moves ? undefined : setup.dragon.phases);
  const draft = { ...setup, dragon: { ...setup.dragon, moves: own.moves ?? setup.dragon.moves, phases } };
  // No edit leaves a `then` that names nothing, and the page could not draw one.
  repertoireOf(draft);
  return draft;
}

/** Whether two sets of settings make one duel, however each is written. */
export function isSameDuel(one: DuelSettings, other: DuelSettings): boolean {
  return isSameData(draftSetup(one), draftSetup(other));
}

export function hasFewerMoves(after: DuelSettings, before: DuelSettings): boolean {
  return allMoves(draftSetup(after).dragon).length < allMoves(draftSetup(before).dragon).length;
}

export function listIn({ moves = [], phases = [] }: Monster, list: ListId): readonly MonsterMove[] {
  return list === undefined ? moves : (phases[list]?.moves ?? []);
}

export function withPhase({ moves, phases }: Monster, index: number, change: Partial<MonsterPhase>): Monster {
  return { moves, phases: phases?.map((phase, at) => (at === index ? withoutGaps({ ...phase, ...change }) : phase)) };
}

function withList(monster: Monster, list: ListId, moves: readonly MonsterMove[]): Monster {
  if (moves.length === 0) return monster;
  return list === undefined ? { moves, phases: monster.phases } : withPhase(monster, list, { moves });
}

/** A key at 0, off or empty is left out, as a person would leave it. */
function tidy(move: MonsterMove): MonsterMove {
  return { ...Object.fromEntries(Object.entries(move).filter(([, value]) => value)), name: move.name };
}

/** Each `then` that led to one of `moves` goes by the new name, or goes. */
function redirected(monster: Monster, moves: readonly MonsterMove[], then?: MonsterMove['name']): Monster {
  return mapLists(monster, (list) =>
    list.map((move) => (move.then && moveNamed(moves, move.then) ? tidy({ ...move, then }) : move)),
  );
}

export function withMove(monster: Monster, list: ListId, index: number, change: Partial<MonsterMove>): Monster {
  const moves = listIn(monster, list);
  const move = moves[index];
  if (!move) return monster;
  const changed = withList(monster, list, moves.with(index, tidy({ ...move, ...change })));
  return change.name ? redirected(changed, [move], change.name) : changed;
}

/** The list at 100%, with the chances that are `given` as they are, and the largest of the others taking up the rounding. */
function evenedOut(moves: readonly MonsterMove[], given: ReadonlyMap<number, number>): MonsterMove[] {
  const shared = withChances(moves, given);
  const chances = shared.map(
    ({ chance = 0 }, index) => given.get(index) ?? (Number(chance.toFixed(CHANCE_DECIMALS)) || chance),
  );
  const others = range(moves.length).filter((index) => !given.has(index));
  const [largest] = others.sort((a, b) => (chances[b] ?? 0) - (chances[a] ?? 0));
  const rest = Number((1 - sum(chances.filter((_, index) => index !== largest))).toFixed(12));
  // Shares that are too fine to round stay as they are.
  if (rest <= 0) return shared.map(tidy);
  return moves.map((move, index) => tidy({ ...move, chance: index === largest ? rest : chances[index] }));
}

/**
 * The chances that were set `earlier` (the latest first) hold, so that a list can be typed in one by one. The other
 * moves share what is left as their `weights` do. The oldest give way past 100%, or if no other move is drawn.
 */
export function withChance(
  monster: Monster,
  list: ListId,
  index: number,
  chance: number,
  weights: readonly number[],
  earlier: readonly number[] = [],
): Monster {
  const moves = listIn(monster, list).map((move, at) => ({ ...move, chance: weights[at] }));
  const given = new Map([[index, chance]]);
  for (const at of earlier.filter((other) => other !== index)) {
    const held = weights[at] ?? 0;
    const hasTaker = weights.some((weight, other) => weight > 0 && other !== at && !given.has(other));
    if (!hasTaker || Number(sum([...given.values(), held]).toFixed(12)) > 1) break;
    given.set(at, held);
  }
  return withList(monster, list, evenedOut(moves, given));
}

function newMove(monster: Monster): MonsterMove {
  const all = allMoves(monster);
  for (let number = all.length + 1; ; number++) {
    const name: Localized = { ru: `Ход ${number}`, en: `Move ${number}` };
    if (!moveNamed(all, name.ru) && !moveNamed(all, name.en)) return { name, chance: 1, damage: NEW_DAMAGE };
  }
}

export function withMoveAdded(monster: Monster, list: ListId): Monster {
  const moves = listIn(monster, list);
  const share = Number((1 / (moves.filter(({ chance }) => chance).length + 1)).toFixed(2));
  return withList(monster, list, evenedOut([...moves, newMove(monster)], new Map([[moves.length, share]])));
}

export function withoutMove(monster: Monster, list: ListId, index: number): Monster {
  const moves = listIn(monster, list);
  if (moves.length < 2) return monster;
  const rest = moves.toSpliced(index, 1);
  const left = withList(monster, list, moves[index]?.chance ? evenedOut(rest, new Map()) : rest);
  return redirected(left, moves.slice(index, index + 1));
}

/** A new phase begins halfway down from the lowest. */
export function withPhaseAdded(monster: Monster): Monster {
  const { moves, phases = [] } = monster;
  const below = Number((Math.min(1, ...phases.map((phase) => phase.below || 1)) / 2).toPrecision(2));
  return { moves, phases: [...phases, { below, moves: [newMove(monster)] }] };
}

export function withoutPhase(monster: Monster, index: number): Monster {
  return redirected({ moves: monster.moves, phases: monster.phases?.toSpliced(index, 1) }, listIn(monster, index));
}
