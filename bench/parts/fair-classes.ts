import { itemAt, sum } from '../../src/engine/lists.ts';
import { type Build, fullBuilds } from '../../src/games/arena/builds.ts';
import { CLASS_IDS, type ClassId } from '../../src/games/arena/classes.ts';
import {
  bestAgainstHouse,
  bestReplies,
  type Champions,
  chanceAgainstHouse,
  FAIR_SHARE,
  houseFighters,
  isFair,
  mixedFields,
  type Replier,
  sharesOf,
} from '../../src/lab/classes/fairness.ts';
import { contenderOf, Trials } from '../../src/lab/classes/trials.ts';
import type { Row } from '../measure.ts';

const SEED = process.env.SEED ?? 'fair-classes';
/** Battles in each round of a search. */
const EFFORT = 60_000;
/** Battles behind each share. */
const RUNS = 100_000;
/** Several builds are within the noise of the best, so replies may go round among them and never settle. */
const MOST_REPLIES = 3;

const house = houseFighters(SEED);

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

function shown({ hp, attack, protection }: Build): string {
  return `${hp}/${attack}/${Math.round(100 * protection)}%`;
}

/** The lowest and highest share of each class, over every line-up in every mixed field. */
function fairnessRow(work: string, trials: Trials, lineUps: readonly Champions[]): Row {
  const shares = lineUps.flatMap((champions) =>
    Object.values(mixedFields(champions, house)).map((seats) => sharesOf(trials, champions, seats, RUNS)),
  );
  const classes = itemAt(lineUps, lineUps.length - 1).map(({ build }, index) => {
    const own = shares.map((field) => itemAt(field, index));
    return `${build.class} ${shown(build)}: ${percent(Math.min(...own))}–${percent(Math.max(...own))}%`;
  });
  return {
    work: `Class shares, ${work}`,
    measured: classes.join('; '),
    target: `${percent(FAIR_SHARE.least)}–${percent(FAIR_SHARE.most)}%`,
    met: shares.flat().every(isFair),
  };
}

/** The champions after each round of replies, until a round changes nothing. */
function replies(trials: Trials, start: Champions, by: Replier): Champions[] {
  const lineUps = [bestReplies(trials, start, by, EFFORT)];
  while (lineUps.length < MOST_REPLIES) {
    const last = itemAt(lineUps, lineUps.length - 1);
    const next = bestReplies(trials, last, by, EFFORT);
    if (next.every(({ build }, index) => build === itemAt(last, index).build)) break;
    lineUps.push(next);
  }
  return lineUps;
}

function searchRows(dress: string, trials: Trials, best: Champions): Row[] {
  return [
    fairnessRow(`${dress}, best against the house`, trials, [best]),
    fairnessRow(`${dress}, best replies by one fighter`, trials, replies(trials, best, 'one fighter')),
    fairnessRow(`${dress}, best replies by a whole class`, trials, replies(trials, best, 'a whole class')),
  ];
}

function equalStatsRow(trials: Trials, classes: readonly ClassId[]): Row {
  const stats = { hp: 100, attack: 15, protection: 0.1 };
  const equals = classes.map((classId) => contenderOf({ class: classId, ...stats }));
  const shares = sharesOf(trials, equals, mixedFields(equals, house)['random classes'], RUNS);
  return {
    work: `Class shares at equal stats (${shown(itemAt(equals, 0).build)}), ${classes.length} classes`,
    measured: classes.map((classId, index) => `${classId} ${percent(itemAt(shares, index))}%`).join('; '),
  };
}

/** How much the choice of a build matters, and what a tenth more of a stat would be worth to the best one. */
function choiceRow(trials: Trials, best: Build): Row {
  const chance = (build: Build, runs: number): number => chanceAgainstHouse(trials, contenderOf(build), house, runs);
  const all = fullBuilds(best.class).map((build) => chance(build, RUNS / 5));
  const [top, life, attack] = [best, { ...best, hp: best.hp * 1.1 }, { ...best, attack: best.attack * 1.1 }].map(
    (build) => percent(chance(build, 2 * RUNS)),
  );
  const spread = `worst ${percent(Math.min(...all))}%, mean ${percent(sum(all) / all.length)}%, best ${top}%`;
  return {
    work: `Wins against nine of the house, the ${best.class}'s ${all.length} full builds`,
    measured: `${spread}; with a tenth more life ${life}%, attack ${attack}%`,
  };
}

export default function measure(): Row[] {
  const [dressed, bare] = [new Trials(SEED, { things: true }), new Trials(SEED, { things: false })];
  const best = bestAgainstHouse(dressed, house, EFFORT);
  return [
    ...searchRows('with things', dressed, best),
    ...searchRows('without things', bare, bestAgainstHouse(bare, house, EFFORT)),
    fairnessRow('without things, builds chosen with them', bare, [best]),
    equalStatsRow(dressed, ['paladin', 'warrior']),
    equalStatsRow(dressed, CLASS_IDS),
    ...best.map(({ build }) => choiceRow(dressed, build)),
  ];
}
