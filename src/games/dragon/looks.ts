import { answersTo, nameIn } from '../../engine/names.ts';
import { allMoves, moveNamed } from './monster.ts';
import { OPPONENTS } from './opponents.ts';
import { type DragonStats, type MonsterLook, OPPONENT_IDS, type OpponentId } from './types.ts';

/** A set-up keeps no trace of a monster from the bestiary but its name. */
export function opponentNamed({ name }: Pick<DragonStats, 'name'>): OpponentId | undefined {
  return OPPONENT_IDS.find((id) => answersTo(OPPONENTS[id].dragon.name, nameIn(name, 'ru')));
}

/** Without a look of its own, a monster has that of its namesake in the bestiary. */
export function lookOf(dragon: Pick<DragonStats, 'name' | 'look'>): MonsterLook {
  return dragon.look ?? opponentNamed(dragon) ?? 'dragon';
}

/** The monster of the bestiary that this is. A namesake with other moves is not: the advice would be wrong for it. */
export function opponentOf(dragon: DragonStats): OpponentId | undefined {
  const id = opponentNamed(dragon);
  const own = id ? allMoves(OPPONENTS[id].dragon) : [];
  const moves = allMoves(dragon);
  return moves.length === own.length && moves.every(({ name }) => moveNamed(own, name)) ? id : undefined;
}
