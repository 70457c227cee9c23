import { itemAt, range, sum } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { MOST_THINGS_WORN } from '../../games/arena/fields.ts';
import { battleOf, wearing } from '../../games/arena/fighter.ts';
import type { Fighter, ThingData } from '../../games/arena/types.ts';
import { BLOWS, DUELS_A_MATCH } from '../../games/tournament/defaults.ts';
import { fighterAfter, fighterOf, thingPicks } from '../../games/tournament/outfit.ts';
import type { Bout, Outfit, ThingPick, TournamentRound, TournamentSetup } from '../../games/tournament/types.ts';
import type { Work } from '../odds.ts';

/**
 * A measurement stops at so many duels or blows. A pick's chance is then good to about a point; a tournament's
 * expected points, which a server works out for everyone, to about 0.1 over five rounds.
 */
const EFFORT = {
  review: { duels: 20_000, blows: 600_000 },
  advice: { duels: 4000, blows: 120_000 },
  expected: { duels: 2000, blows: 50_000 },
};

type Effort = typeof EFFORT.review;

/** Of a match. `points` counts a draw as half a win. */
export interface MatchChance {
  readonly win: number;
  readonly draw: number;
  readonly points: number;
}

/** The chance of each lead in duels, from −3 to 3. */
function leadsAfterMatch(win: number, loss: number): number[] {
  let leads = [1];
  for (const _ of range(DUELS_A_MATCH)) {
    const before = (index: number): number => leads[index] ?? 0;
    leads = range(leads.length + 2).map(
      (at) => before(at) * loss + before(at - 1) * (1 - win - loss) + before(at - 2) * win,
    );
  }
  return leads;
}

/** The first fighter's. The dice are always the same, so two picks differ by their worth and not by luck. */
function matchChance(two: readonly Fighter[], fatigue: number, most: Effort, firstRun = 0): MatchChance {
  const [battle, dice] = [battleOf(two, { fatigue }), new Random('', 'computer')];
  let [duels, blows, wins, losses] = [0, 0, 0, 0];
  while (duels < most.duels && blows < most.blows) {
    dice.restart(firstRun + duels++);
    const winner = battle.restart().fight(dice, BLOWS.most);
    wins += Number(winner === 0);
    losses += Number(winner === 1);
    blows += battle.blows;
  }
  const leads = leadsAfterMatch(wins / duels, losses / duels);
  const [win, draw] = [sum(leads.slice(DUELS_A_MATCH + 1)), leads[DUELS_A_MATCH] ?? 0];
  return { win, draw, points: win + draw / 2 };
}

/** Against each of some opponents in turn, with the effort shared among them. */
function meanChance(pairs: readonly (readonly Fighter[])[], fatigue: number, most: Effort): MatchChance {
  const share = { duels: Math.ceil(most.duels / pairs.length), blows: most.blows / pairs.length };
  const chances = pairs.map((two, index) => matchChance(two, fatigue, share, index * share.duels));
  const mean = (key: keyof MatchChance): number => sum(chances.map((chance) => chance[key])) / chances.length;
  return { win: mean('win'), draw: mean('draw'), points: mean('points') };
}

/** So many rounds, with their opponents and things, stand for a whole tournament. */
const SAMPLED_ROUNDS = 200;

/** A class's chance in an average round, against any class, with any things. Each class meets the same ones. */
export function classChance({ classes, things, rounds, fatigue }: TournamentSetup, kind: Fighter): MatchChance {
  const dice = new Random('', 'deal');
  const pairs = range(SAMPLED_ROUNDS).map((sample) => {
    const worn = Math.min(MOST_THINGS_WORN, 1 + dice.below(rounds));
    return [kind, itemAt(classes, sample % classes.length)].map((bare) => wearing(bare, dice.sample(things, worn)));
  });
  return meanChance(pairs, fatigue, EFFORT.advice);
}

/** A round as one player sees it. Until the rival's pick is known, each of them counts alike. */
export interface Dilemma {
  readonly own: Outfit;
  readonly rival: Outfit;
  readonly rivalPick?: ThingPick | null;
  readonly offer: readonly ThingData[];
  readonly fatigue: number;
}

export interface PickChance extends MatchChance {
  readonly pick: ThingPick;
}

/** What each pick is worth, the best first. */
export function pickChances({ own, rival, rivalPick, offer, fatigue }: Dilemma): PickChance[] {
  const answers = rivalPick ? [rivalPick] : thingPicks(rival.things.length);
  const rivals = answers.map((pick) => fighterAfter(rival, offer, pick));
  return thingPicks(own.things.length)
    .map((pick) => {
      const fighter = fighterAfter(own, offer, pick);
      const pairs = rivals.map((other) => [fighter, other]);
      return { pick, ...meanChance(pairs, fatigue, rivalPick ? EFFORT.review : EFFORT.advice) };
    })
    .sort((a, b) => b.points - a.points);
}

/** The first hand's expected points. A server asks after every round, and pays only for the new matches. */
const measured = new WeakMap<Bout, number>();

/** The points that each player's picks win on average against the picks that they met. A bye is its point. */
export function* expectingPoints(
  setup: TournamentSetup,
  rounds: readonly TournamentRound[],
): Work<Map<number, number>> {
  const totals = new Map<number, number>();
  const add = (player: number, points: number): void => void totals.set(player, (totals.get(player) ?? 0) + points);
  for (const { bye } of rounds) if (bye) add(bye.player, 1);
  const bouts = rounds.flatMap((round) => round.bouts);
  for (const [index, bout] of bouts.entries()) {
    if (!measured.has(bout)) yield index / bouts.length;
    const two = (): Fighter[] => bout.hands.map((hand) => fighterOf(setup, hand));
    const points = measured.get(bout) ?? matchChance(two(), setup.fatigue, EFFORT.expected).points;
    measured.set(bout, points);
    add(bout.hands[0].player, points);
    add(bout.hands[1].player, 1 - points);
  }
  return totals;
}
