// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import { withoutGaps } from '../../engine/lists.ts';
import { allMoves, moveNamed, REPLACED_BY_MOVES } from '../../games/dragon/monster.ts';
import { mapLists, withMonster } from '../../games/dragon/monster-edits.ts';
import { OPPONENTS } from '../../games/dragon/opponents.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import type { DuelSettings, MonsterMove } from '../../games/dragon/types.ts';

/**
 * A duel's settings as a file may say them. A set-up has zeros for the numbers that own moves replace, which a file
 * must leave out, and a `then` may ask for its move in the language that the file will not have.
 */
export function sayableDuel(settings: DuelSettings): DuelSettings {
  const { opponent, dragon } = settings;
  if (!dragon) return settings;
  const moves = dragon.moves ?? (opponent && OPPONENTS[opponent].dragon.moves);
  const all = allMoves({ moves, phases: dragon.phases });
  const referring = (move: MonsterMove): MonsterMove =>
    move.then ? { ...move, then: moveNamed(all, move.then)?.name ?? move.then } : move;
  const zeros = REPLACED_BY_MOVES.filter((key) => moves && dragon[key] === 0).map((key) => [key, undefined]);
  const lists = mapLists(dragon, (list) => list.map(referring));
  return { ...settings, dragon: withoutGaps({ ...dragon, ...Object.fromEntries(zeros), ...lists }) };
}

/** The settings with their opponent's moves and phases written out, if it has any. */
export function withMovesShown(settings: DuelSettings): DuelSettings {
  const { dragon } = duelSetup(settings);
  return dragon.moves ? withMonster(settings, dragon) : settings;
}
