import { answersTo, nameIn } from '../../engine/names.ts';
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
