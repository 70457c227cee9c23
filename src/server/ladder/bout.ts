import { itemAt } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { type Build, randomBuild } from '../../games/arena/builds.ts';
import { CLASSES } from '../../games/arena/classes.ts';
import { drawFighterNames } from '../../games/arena/names.ts';
import type { ArenaPlan, Entrant } from '../../games/arena/settings.ts';
import type { BattleSummary } from '../../views/ladder/types.ts';
import { type Entry, insertBattle } from '../storage/battles.ts';
import { fightersInSlots, ladderSize, updateFighter } from '../storage/fighters.ts';
import { recount } from '../storage/standings.ts';
import type { FighterRow, Queries } from '../storage/tables.ts';
import { playOut } from './play-out.ts';
import { NEWCOMER, rateBattle } from './rating.ts';

const BATTLE_SIZE = 10;

/** Other visitors' fighters, each as likely as any other. The challenger's stablemates are drawn, and passed over. */
async function drawOpponents(queries: Queries, challenger: FighterRow, random: Random): Promise<FighterRow[]> {
  const size = await ladderSize(queries);
  const tried = new Set<number>();
  const opponents: FighterRow[] = [];
  while (opponents.length < BATTLE_SIZE - 1 && tried.size < size) {
    const slots: number[] = [];
    while (opponents.length + slots.length < BATTLE_SIZE - 1 && tried.size < size) {
      const slot = random.below(size);
      if (!tried.has(slot)) slots.push(slot);
      tried.add(slot);
    }
    const drawn = await fightersInSlots(queries, slots);
    opponents.push(...drawn.filter((fighter) => fighter.owner_hash !== challenger.owner_hash));
  }
  return opponents;
}

function entrant(name: Name, { class: classId, hp, attack, protection }: Build): Entrant {
  return { name, make: CLASSES[classId].make, hp, attack, protection };
}

/** The visitors' fighters and then the house's, all to be dressed from a random armoury. */
function planFor(visitors: readonly FighterRow[], random: Random): ArenaPlan {
  const guests = visitors.map((fighter) => entrant(fighter.name ?? '', fighter));
  const taken = guests.map(({ name }) => name);
  const house = drawFighterNames(BATTLE_SIZE - guests.length, random, taken);
  const listed = [...guests, ...house.map((name) => entrant(name, randomBuild(random)))];
  return { count: BATTLE_SIZE, elves: true, listed, armoury: undefined, spare: [] };
}

/** Fights a rated battle and stores it with every rating that it changes. Call it inside a transaction. */
export async function fightRated(transaction: Queries, challenger: FighterRow, seed: string): Promise<BattleSummary> {
  const random = new Random(seed, 'computer');
  const visitors = [challenger, ...(await drawOpponents(transaction, challenger, random))];
  const { play, places } = playOut(planFor(visitors, random), seed);
  // The house's fighters are made for one battle, and count as newcomers.
  const skills = rateBattle(
    places.map((_, seat) => visitors[seat] ?? NEWCOMER),
    places,
  );

  const entries: Entry[] = [];
  for (const [seat, fighter] of visitors.entries()) {
    const [skill, place] = [itemAt(skills, seat), itemAt(places, seat)];
    const won = place === 1 && play.outcome === 'winner';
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
  return insertBattle(transaction, play, entries);
}
