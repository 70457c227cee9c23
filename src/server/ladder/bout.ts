import { randomInt } from 'node:crypto';
import { ordinal, rate, rating } from 'openskill';
import { itemAt, range } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { type Build, randomBuild } from '../../games/arena/builds.ts';
import { dealArena } from '../../games/arena/deal.ts';
import { arena } from '../../games/arena/game.ts';
import { drawFighterNames } from '../../games/arena/names.ts';
import { type ArenaPlan, type Entrant, planArena } from '../../games/arena/settings.ts';
import { standingsOf } from '../../games/arena/standings.ts';
import type { BattleEvent } from '../../games/arena/types.ts';
import type { BattleSummary } from '../../views/ladder/schemas.ts';
import { type Entry, insertBattle, type Play, randomBattleCount, randomBattleIn } from '../storage/battles.ts';
import { fightersInSlots, ladderSize, updateFighter } from '../storage/fighters.ts';
import { recount } from '../storage/standings.ts';
import type { FighterRow, Queries } from '../storage/tables.ts';
import { unguessableSeed } from './secrets.ts';

interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

interface Rated extends Skill {
  /** What the ladder shows and sorts by: a cautious estimate of skill, in whole points. */
  readonly rating: number;
}

function rated({ mu, sigma }: Skill): Rated {
  return { mu, sigma, rating: Math.round(1000 + 40 * ordinal({ mu, sigma })) };
}

export const NEWCOMER: Rated = rated(rating());

/** Everyone's skill after a battle, from their places in it. */
function rateBattle(skills: readonly Skill[], places: readonly number[]): Rated[] {
  const teams = skills.map(({ mu, sigma }) => [{ mu, sigma }]);
  return rate(teams, { rank: [...places] }).map((team) => rated(itemAt(team, 0)));
}

/** Deals a battle and fights it to the end. `places` are by seat. */
function playOut(plan: ArenaPlan, seed: string): { play: Play; places: number[] } {
  const setup = dealArena(plan, new Random(seed, 'deal'));
  const match = arena.start(setup, new Random(seed, 'play'));
  const steps: BattleEvent[][] = [];
  let status = match.status();
  for (; status.kind !== 'over'; status = match.status()) steps.push(match.step());
  const standings = standingsOf(range(plan.count), steps.flat()).sort((a, b) => a.fighter - b.fighter);
  return {
    play: { revision: arena.revision, seed, setup, steps: steps.length, outcome: status.outcome },
    places: standings.map(({ place }) => place),
  };
}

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

function entrant(plan: ArenaPlan, name: Name, { class: classId, hp, attack, protection }: Build): Entrant {
  return { name, kind: plan.known.find(({ id }) => id === classId), hp, attack, protection };
}

/** The visitors' fighters and then the house's, all to be dressed from a random armoury. */
function planFor(visitors: readonly FighterRow[], random: Random): ArenaPlan {
  const plan = planArena({ count: BATTLE_SIZE });
  const guests = visitors.map((fighter) => entrant(plan, fighter.name ?? '', fighter));
  const taken = guests.map(({ name }) => name);
  const house = drawFighterNames(BATTLE_SIZE - guests.length, random, taken);
  const listed = [...guests, ...house.map((name) => entrant(plan, name, randomBuild(random)))];
  return { ...plan, listed };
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

/** Any crawler can ask for a random battle, and each is kept for ever, so there is a last one. */
const MOST_KEPT = 20_000;

/** The id of a random battle that is already stored, if there is any. */
export async function storedRandomBattle(queries: Queries): Promise<number | undefined> {
  const count = await randomBattleCount(queries);
  return count > 0 ? randomBattleIn(queries, randomInt(count)) : undefined;
}

/** The id of a new random battle or, once `most` are stored, of one of those. */
export function randomBattle(queries: Queries, most: number = MOST_KEPT): Promise<number> {
  return queries.transaction().execute(async (transaction) => {
    const count = await randomBattleCount(transaction);
    if (count >= most) return randomBattleIn(transaction, randomInt(count));
    const { play } = playOut(planArena(), unguessableSeed());
    return (await insertBattle(transaction, play, [], count)).id;
  });
}
