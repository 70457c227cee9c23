import { itemAt, range, sum } from '../../engine/lists.ts';
import type { ClassKey } from '../../games/arena/class-numbers.ts';
import { type Contest, type Costly, evenOf, gapOf, leadsOf, type Standing, toleranceOf } from './contests.ts';
import { middleOf, nearestRung, rungsOf } from './rungs.ts';

// Only the four operations and square roots are used here, since engines may round the other functions differently.

/** Each class's rung, and how they fared there. */
interface Trial {
  readonly rungs: readonly number[];
  readonly standing: Standing;
  /** The widest gap from even, as a share of the tolerance. */
  readonly miss: number;
}

/** A trial in which one class has moved. */
interface Move {
  readonly index: number;
  readonly trial: Trial;
}

/** Parts of a full measurement. A choice made on one's dice is checked on the next one's. */
const PARTS = { rough: 1 / 64, fine: 1 / 16, close: 1 / 2 };
type Look = keyof typeof PARTS;
const ROUNDS: Record<Look, number> = { rough: 25, fine: 6, close: 3 };

/** In full measurements. */
export const BUDGET = 9;
/** Misses: not worth improving; enough to stop searching the steps; to try no other scale; to try no distant one. */
const MISS = { none: 0.25, fine: 0.4, small: 0.55, passable: 0.72 };
/** Where the classes' mean is put, in rungs from the designer's. Longer fights have finer steps. */
const SCALES = [0, 12, -12, 24, 36, 50, 65, 80, 100, 125, 155, 190, 230];
const NEAR_SCALES = 3;
const STRIDES = [1, 2, 4, 6, 9, 13, 19];
const PASSES = 3;
const MOST_MOVERS = 6;
const MOST_GUESSES = 10;
const WIDEST_STEP = 30;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function meanOf(values: readonly number[]): number {
  return sum(values) / values.length;
}

function squares(leads: readonly number[]): number {
  return sum(leads.map((lead) => lead * lead));
}

/** Near the logarithm of the ratio of two chances' odds, but never past ±2. */
function shortfall(win: number, even: number): number {
  const [wanted, had] = [even * (1 - win), win * (1 - even)];
  return wanted === had ? 0 : (2 * (wanted - had)) / (wanted + had);
}

function better(one: Trial, other: Trial | undefined): Trial {
  return other && other.miss <= one.miss ? other : one;
}

function isSame(one: Trial, other: Trial): boolean {
  return one.standing.wins.every((win, index) => win === other.standing.wins[index]);
}

/** Of the ways to make two or three moves at once, those that should leave the classes nearest to even. */
function bestGuesses(here: Trial, moves: readonly Move[]): (readonly number[])[] {
  const start = { rungs: here.rungs, leads: leadsOf(here.standing), last: -1 };
  const changes = moves.map(({ index, trial }) => ({
    index,
    rung: itemAt(trial.rungs, index),
    shifts: leadsOf(trial.standing).map((lead, one) => lead - itemAt(start.leads, one)),
  }));
  const withOneMore = (guess: typeof start): (typeof start)[] =>
    changes
      .filter(({ index }) => index > guess.last)
      .map(({ index, rung, shifts }) => ({
        rungs: guess.rungs.with(index, rung),
        leads: guess.leads.map((lead, one) => lead + itemAt(shifts, one)),
        last: index,
      }));
  const twos = withOneMore(start).flatMap(withOneMore);
  return [...twos, ...twos.flatMap(withOneMore)]
    .map(({ rungs, leads }) => ({ rungs, cost: squares(leads) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_GUESSES)
    .map(({ rungs }) => rungs);
}

/** Looks for a value of one number for each class at which the classes are even. */
export class Evening {
  private readonly contest: Contest;
  private readonly key: ClassKey;
  private readonly seed: string;
  private readonly ladder: readonly number[];
  /** What the designer wrote, which stands in for the rung nearest to it. */
  private readonly written: readonly number[];
  private readonly start: readonly number[];
  private readonly held: readonly boolean[];
  private spent = 0;
  /** How much the fine look's dice are known to favour each class, near the present rungs. */
  private luck: readonly number[] = [];

  constructor(contest: Contest, key: ClassKey, seed: string, held: readonly boolean[]) {
    this.contest = contest;
    this.key = key;
    this.seed = seed;
    this.held = held;
    this.ladder = rungsOf(key);
    this.written = contest.classes.map((kind) => kind[key] ?? 0);
    this.start = this.written.map((value) => nearestRung(this.ladder, value));
  }

  /** Whether anything changes when the weak get all that there is of the number, and the strong none. */
  *hasEffect(): Costly<boolean> {
    const first = yield* this.trial(this.start, 'fine');
    const ends = leadsOf(first.standing).map((lead, index) => this.within(index, lead < 0 ? Infinity : 0));
    const swapped = ends.map((rung, index) => this.within(index, rung === 0 ? Infinity : 0));
    for (const rungs of [ends, swapped]) if (!isSame(yield* this.trial(rungs, 'fine'), first)) return true;
    return false;
  }

  /** The best values found. */
  *search(): Costly<number[]> {
    let best = yield* this.trial(this.start, 'close');
    if (best.miss <= MISS.small) return this.valuesAt(best.rungs);
    const { isSmooth } = this.contest;
    let from = this.start;
    for (const [index, scale] of SCALES.entries()) {
      const enough = index === 0 || (index < NEAR_SCALES && !isSmooth) ? MISS.small : MISS.passable;
      if (this.spent > BUDGET || best.miss <= enough) break;
      const mean = meanOf(this.start) + (this.key === 'attack' ? -scale : scale);
      from = (yield* this.settle(this.centred(from, mean), mean, 'rough')).rungs;
      const near = yield* this.settle(from, mean, 'fine');
      if (isSmooth) best = better(yield* this.settle(near.rungs, mean, 'close'), best);
      if (isSmooth && best.miss <= MISS.passable) break;
      const checked = yield* this.bestStep(near, best.miss);
      // A distant scale has to be clearly better.
      if (checked && checked.miss < best.miss * (index < NEAR_SCALES || checked.miss < 1 ? 1 : 0.9)) best = checked;
    }
    if (isSmooth) return this.valuesAt(best.rungs);
    // A class that needs none of an ability is kept at none.
    best = yield* this.settle(best.rungs, best.rungs.includes(0) ? 0 : meanOf(best.rungs), 'close');
    return this.valuesAt(yield* this.midStep(best.rungs));
  }

  private valuesAt(rungs: readonly number[]): number[] {
    return rungs.map((rung, index) =>
      rung === this.start[index] ? itemAt(this.written, index) : itemAt(this.ladder, rung),
    );
  }

  private within(index: number, rung: number): number {
    return this.held[index] ? itemAt(this.start, index) : clamp(rung, 0, this.ladder.length - 1);
  }

  private *trial(rungs: readonly number[], look: Look): Costly<Trial> {
    const playing = this.contest.play(this.valuesAt(rungs), PARTS[look], `${this.seed} ${look}`);
    let step = playing.next();
    for (; !step.done; step = playing.next()) {
      this.spent += step.value;
      yield step.value;
    }
    const luck = look === 'fine' ? this.luck : [];
    const standing = { ...step.value, wins: step.value.wins.map((win, index) => win - (luck[index] ?? 0)) };
    return { rungs, standing, miss: gapOf(standing) / toleranceOf(standing) };
  }

  /** All moved alike towards this mean, as far as leaves each within its bounds. */
  private centred(places: readonly number[], mean: number): number[] {
    const least = Math.max(...places.map((place, index) => this.within(index, 0) - place));
    const most = Math.min(...places.map((place, index) => this.within(index, Infinity) - place));
    const shift = least > most ? (least + most) / 2 : clamp(mean - meanOf(places), least, most);
    return places.map((place, index) => this.within(index, place + shift));
  }

  /** Moves every class against its lead. One that overshoots slows down, so steps cannot keep it swinging. */
  private *settle(from: readonly number[], mean: number, look: Look): Costly<Trial> {
    const movers = from.map(() => ({ gain: 20, last: 0 }));
    let places = from;
    let best: Trial | undefined;
    for (let round = 1; ; round++) {
      const trial = yield* this.trial(places.map(Math.round), look);
      const { standing } = trial;
      best = better(trial, best);
      const isNoise = look === 'rough' && gapOf(standing) < Math.max(...standing.errors);
      if (round === ROUNDS[look] || best.miss <= MISS.none || isNoise || (look !== 'close' && this.spent > BUDGET))
        return best;
      const moved = movers.map((mover, index) => {
        const lack = shortfall(itemAt(standing.wins, index), evenOf(standing));
        if (lack * mover.last < 0) mover.gain /= 2;
        else if (mover.last !== 0 && lack / mover.last > 0.5) mover.gain = Math.min(400, mover.gain * 1.6);
        mover.last = lack;
        return itemAt(places, index) + clamp(mover.gain * lack, -60, 60);
      });
      places = this.centred(moved, mean);
    }
  }

  /**
   * Searches the steps and checks what it finds, if that may beat a miss. A search takes lucky dice for a good step, so
   * it goes on with the luck that the check has shown taken off.
   */
  private *bestStep(from: Trial, toBeat: number): Costly<Trial | undefined> {
    let here = from;
    let best: Trial | undefined;
    for (let pass = 0; pass < PASSES; pass++) {
      const found = yield* this.searchSteps(here);
      if (found.miss >= Math.min(best?.miss ?? Infinity, toBeat)) break;
      const checked = yield* this.trial(found.rungs, 'close');
      best = better(checked, best);
      if (best.miss <= MISS.small || this.spent > BUDGET) break;
      const [seen, real] = [found.standing.wins, checked.standing.wins];
      this.luck = seen.map((win, index) => win - itemAt(real, index) + (this.luck[index] ?? 0));
      here = yield* this.trial(found.rungs, 'fine');
    }
    this.luck = [];
    return best;
  }

  /**
   * With fixed stats a chance moves in steps. This measures what a few moves of each class do alone, guesses what they
   * do in twos and threes by adding up, and tries the most promising, for as long as that helps.
   */
  private *searchSteps(from: Trial): Costly<Trial> {
    const until = Math.min(BUDGET, this.spent + BUDGET / 8);
    const cost = ({ standing }: Trial): number => squares(leadsOf(standing));
    let [here, best] = [from, from];
    while (best.miss > MISS.fine && this.spent < until) {
      const moves = yield* this.singleMoves(here);
      const tried = moves.map(({ trial }) => trial);
      for (const rungs of bestGuesses(here, moves))
        if (this.spent <= BUDGET) tried.push(yield* this.trial(rungs, 'fine'));
      const next = tried.reduce((least, trial) => (cost(trial) < cost(least) ? trial : least), here);
      best = tried.reduce(better, best);
      if (next === here) break;
      here = next;
    }
    return best;
  }

  /** The steps that lie near, up and down, for each of the classes furthest from even. */
  private *singleMoves(here: Trial): Costly<Move[]> {
    const leads = leadsOf(here.standing);
    const tooFar = gapOf(here.standing) + toleranceOf(here.standing);
    const movers = range(leads.length)
      // A crumb of an ability would only clutter a class that needs none.
      .filter((index) => !this.held[index] && here.rungs[index] !== 0)
      .sort((a, b) => Math.abs(itemAt(leads, b)) - Math.abs(itemAt(leads, a)));
    const moves: Move[] = [];
    for (const index of movers.slice(0, MOST_MOVERS)) {
      for (const way of [1, -1]) {
        let last = here;
        for (const stride of STRIDES) {
          const rung = itemAt(here.rungs, index) + way * stride;
          if (this.within(index, rung) !== rung || this.spent > BUDGET) break;
          const trial = yield* this.trial(here.rungs.with(index, rung), 'fine');
          if (!isSame(trial, last)) moves.push({ index, trial });
          if (way * itemAt(leadsOf(trial.standing), index) > tooFar) break;
          last = trial;
        }
      }
    }
    return moves;
  }

  /** Moves each class to the designer's own value if that gives the very same games, or else to the middle of its step. */
  private *midStep(from: readonly number[]): Costly<readonly number[]> {
    let rungs = from;
    const found = yield* this.trial(rungs, 'rough');
    for (const [index, rung] of from.entries()) {
      if (rung === this.start[index] || this.spent > BUDGET * 1.3) continue;
      const edges: number[] = [];
      for (const way of [-1, 1]) {
        let edge = rung;
        while (Math.abs(edge - rung) < WIDEST_STEP && this.within(index, edge + way) !== edge) {
          if (!isSame(yield* this.trial(rungs.with(index, edge + way), 'rough'), found)) break;
          edge += way;
        }
        edges.push(edge);
      }
      const [low = rung, high = rung] = edges;
      const own = itemAt(this.start, index);
      rungs = rungs.with(index, own >= low && own <= high ? own : middleOf(this.key, this.ladder, low, high));
    }
    return rungs;
  }
}
