import { itemAt, range } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { randomBuild } from '../../games/arena/builds.ts';
import { rollThings } from '../../games/arena/deal.ts';
import { armouryPerFighter } from '../../games/arena/defaults.ts';
import { arena } from '../../games/arena/game.ts';
import { drawFighterNames } from '../../games/arena/names.ts';
import { standingsOf } from '../../games/arena/standings.ts';
import type { ArenaTypes } from '../../games/arena/types.ts';
import { Session } from '../../play/session.ts';
import type { StoredBattle } from '../../views/ladder/types.ts';
import { type Entry, insertBattle } from '../storage/battles.ts';
import { fightersInSlots, ladderSize, updateFighter } from '../storage/fighters.ts';
import { recount } from '../storage/standings.ts';
import type { FighterRow, Queries } from '../storage/tables.ts';
import { NEWCOMER, rateBattle } from './rating.ts';

const BATTLE_SIZE = 10;
/** How many fighters one visitor may have on the ladder. */
export const MOST_OWNED = 10;

/** Other visitors' fighters, each as likely as any other. */
async function drawOpponents(queries: Queries, challenger: FighterRow, random: Random): Promise<FighterRow[]> {
  const size = await ladderSize(queries);
  const wanted = BATTLE_SIZE - 1;
  const slots = new Set<number>();
  // Enough that a full field is left even if every one of the challenger's stablemates is drawn.
  while (slots.size < Math.min(size, wanted + MOST_OWNED)) slots.add(random.below(size));
  const drawn = await fightersInSlots(queries, [...slots]);
  const others = drawn.filter((fighter) => fighter.owner_hash !== challenger.owner_hash).sort((a, b) => a.id - b.id);
  return random.sample(others, wanted);
}

function startBattle(visitors: readonly FighterRow[], seed: string, random: Random): Session<ArenaTypes> {
  const listed = visitors.map(({ name, class: classId, hp, attack, protection }) => ({
    name: name ?? '',
    class: classId,
    hp,
    attack,
    protection,
  }));
  const taken = listed.map(({ name }) => name);
  const house = drawFighterNames(BATTLE_SIZE - listed.length, random, taken).map((name) => ({
    name,
    ...randomBuild(random),
  }));
  // Without an armoury, a roster that gives every stat would fight bare.
  const things = rollThings(random.between(...armouryPerFighter) * BATTLE_SIZE, random);
  return Session.start(arena, { fighters: [...listed, ...house], things }, seed);
}

/** Fights a rated battle and stores it with every rating that it changes. Call it inside a transaction. */
export async function fightRated(transaction: Queries, challenger: FighterRow, seed: string): Promise<StoredBattle> {
  const random = new Random(seed, 'computer');
  const visitors = [challenger, ...(await drawOpponents(transaction, challenger, random))];
  const session = startBattle(visitors, seed, random);
  const places = standingsOf(range(BATTLE_SIZE), session.advance())
    .sort((a, b) => a.fighter - b.fighter)
    .map(({ place }) => place);
  // The house's fighters are made for one battle, and count as newcomers.
  const skills = rateBattle(
    places.map((_, seat) => visitors[seat] ?? NEWCOMER),
    places,
  );

  const entries: Entry[] = [];
  for (const [seat, fighter] of visitors.entries()) {
    const [skill, place] = [itemAt(skills, seat), itemAt(places, seat)];
    const won = place === 1 && session.outcome === 'winner';
    await updateFighter(transaction, fighter.id, {
      ...skill,
      battles: fighter.battles + 1,
      wins: fighter.wins + Number(won),
    });
    entries.push({ seat, fighter_id: fighter.id, place, rating: skill.rating, change: skill.rating - fighter.rating });
  }
  await recount(
    transaction,
    visitors.map(({ rating }) => rating),
    entries.map(({ rating }) => rating),
  );
  return insertBattle(transaction, session.record(), entries);
}
