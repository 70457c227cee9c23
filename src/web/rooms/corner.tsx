// One side of a tournament's match: who it is, and what it picked.
import type { VNode } from 'preact';
import { type Localized, localized } from '../../engine/language.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { stateOf, wearing } from '../../games/arena/fighter.ts';
import type { Fighter, ThingData } from '../../games/arena/types.ts';
import { fighterAfter } from '../../games/tournament/outfit.ts';
import type { Outfit, ThingPick } from '../../games/tournament/types.ts';
import { FighterFace } from '../../views/arena/cards.tsx';
import { useLanguage } from '../../views/language.ts';
import type { MatchView } from '../../views/rooms/schemas.ts';
import { liveryAt } from '../arena/muster.ts';
import '../arena/cards.css';

export type Corner = MatchView['corners'][number];

export interface MatchProps {
  readonly match: MatchView;
  readonly nameOf: (id: number) => string;
  /** The player who is looking, and stands on the left. */
  readonly you?: number | undefined;
}

/** Indexes into the corners, from left to right. */
export function cornersInOrder({ match: { corners }, you }: MatchProps): number[] {
  const order = range(corners.length);
  return corners[1] && corners[1].player === you ? order.reverse() : order;
}

/** Under its player's name, and with the pick on once that is known. */
export function fighterIn({ match, nameOf }: MatchProps, index: number): Fighter {
  const { player, outfit, pick } = itemAt(match.corners, index);
  const fighter = pick ? fighterAfter(outfit, match.offer, pick) : wearing(outfit.class, outfit.things);
  return { ...fighter, name: nameOf(player) };
}

export function pickInWords(pick: ThingPick, { things }: Outfit, offer: readonly ThingData[]): Localized {
  if (pick.type === 'decline') return { ru: 'Ничего не менять', en: 'Change nothing' };
  return localized((language) => {
    const taken = nameIn(itemAt(offer, pick.thing).name, language);
    if (pick.replaces === undefined) return taken;
    const dropped = nameIn(itemAt(things, pick.replaces).name, language);
    return language === 'ru' ? `${taken} вместо вещи «${dropped}»` : `${taken} in place of ${dropped}`;
  });
}

/** The two fighters face to face, or the one who has a bye. */
export function Corners(props: MatchProps): VNode {
  const { say } = useLanguage();
  return (
    <ul class="corners">
      {cornersInOrder(props).map((index) => {
        const { player, hasPicked, pick } = itemAt(props.match.corners, index);
        const isYou = player === props.you;
        return (
          <li key={player} class="card corner" style={{ '--livery': liveryAt(index) }}>
            {isYou && <span class="corner-mark">{say({ ru: 'вы', en: 'you' })}</span>}
            {!isYou && hasPicked && !pick && (
              <span class="corner-mark">{say({ ru: 'выбор сделан', en: 'has picked' })}</span>
            )}
            <FighterFace fighter={stateOf(fighterIn(props, index))} livery={liveryAt(index)} />
          </li>
        );
      })}
    </ul>
  );
}
