import { itemAt, range } from '../../engine/lists.ts';
import { MOST_THINGS_WORN } from '../arena/fields.ts';
import { wearing } from '../arena/fighter.ts';
import type { Fighter, ThingData } from '../arena/types.ts';
import { OFFERED } from './defaults.ts';
import type { Contestant, Hand, Outfit, ThingPick, TournamentPick, TournamentSetup } from './types.ts';

/** What one who wears so many things may do with an offer. */
export function thingPicks(worn: number): ThingPick[] {
  if (worn < MOST_THINGS_WORN) return range(OFFERED).map((thing) => ({ type: 'thing', thing }));
  const swaps = range(OFFERED).flatMap((thing) =>
    range(worn).map((replaces): ThingPick => ({ type: 'thing', thing, replaces })),
  );
  return [...swaps, { type: 'decline' }];
}

/** The picks that are open to a player. A pick is final. */
export function picksOf(player: Contestant): TournamentPick[] {
  if (player.offer.length === 0 || player.pick) return [];
  if (player.class !== null) return thingPicks(player.things.length);
  return range(OFFERED).map((index) => ({ type: 'class', class: index }));
}

export function wornAfter<Thing>(worn: readonly Thing[], offer: readonly Thing[], pick: ThingPick): readonly Thing[] {
  if (pick.type === 'decline') return worn;
  const thing = itemAt(offer, pick.thing);
  return pick.replaces === undefined ? [...worn, thing] : worn.with(pick.replaces, thing);
}

export function thingsAt({ things }: TournamentSetup, indexes: readonly number[]): ThingData[] {
  return indexes.map((index) => itemAt(things, index));
}

/** Of a player who has a class. */
export function outfitOf(setup: TournamentSetup, player: Pick<Contestant, 'class' | 'things'>): Outfit {
  return { class: itemAt(setup.classes, player.class ?? -1), things: thingsAt(setup, player.things) };
}

/** Ready to fight, under the name of its class. */
export function fighterAfter(outfit: Outfit, offer: readonly ThingData[], pick: ThingPick): Fighter {
  return wearing(outfit.class, wornAfter(outfit.things, offer, pick));
}

export function fighterOf(setup: TournamentSetup, hand: Hand): Fighter {
  return fighterAfter(outfitOf(setup, hand), thingsAt(setup, hand.offer), hand.pick);
}
