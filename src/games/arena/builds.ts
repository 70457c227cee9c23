import { formatValue } from '../../engine/fields.ts';
import { countEn, countRu } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { range, sum } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { CLASS_IDS, type ClassId } from './classes.ts';
import { FIGHTER_FIELDS } from './fields.ts';
import type { Stats } from './types.ts';

/** A fighter for the shared arena. The stats are before class and things. */
export interface Build extends Stats {
  readonly class: ClassId;
}

export const BUILD_STATS = ['hp', 'attack', 'protection'] as const;
export type BuildStat = (typeof BUILD_STATS)[number];

/** `min` is free, and each `step` above it costs `price` points. Protection is a fraction. */
export interface StatOffer {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly price: number;
}

export interface ClassOffer extends Readonly<Record<BuildStat, StatOffer>> {
  readonly budget: number;
}

/** Tuned so that the classes win equally often: see docs/balancing.md before changing a number. */
export const OFFERS: Readonly<Record<ClassId, ClassOffer>> = {
  paladin: {
    budget: 30,
    hp: { min: 90, max: 120, step: 5, price: 4 },
    attack: { min: 10, max: 30, step: 1, price: 1 },
    protection: { min: 0.03, max: 0.08, step: 0.01, price: 2 },
  },
  warrior: {
    budget: 30,
    hp: { min: 135, max: 200, step: 5, price: 2 },
    attack: { min: 10, max: 30, step: 1, price: 1 },
    protection: { min: 0.1, max: 0.15, step: 0.01, price: 1 },
  },
  elf: {
    budget: 30,
    hp: { min: 90, max: 130, step: 5, price: 3 },
    attack: { min: 10, max: 30, step: 1, price: 1 },
    protection: { min: 0, max: 0.05, step: 0.01, price: 1 },
  },
};

/** How many steps above the minimum a value stands. */
export function stepsTo(offer: StatOffer, value: number): number {
  return Math.round((value - offer.min) / offer.step);
}

/** Rounded, so that three steps of 0.01 make exactly 0.03. */
export function valueAt(offer: StatOffer, steps: number): number {
  return Number((offer.min + steps * offer.step).toFixed(4));
}

export function costOf(build: Build): number {
  const offer = OFFERS[build.class];
  return sum(BUILD_STATS.map((stat) => stepsTo(offer[stat], build[stat]) * offer[stat].price));
}

function statFaults(build: Build, stat: BuildStat): Localized[] {
  const offer = OFFERS[build.class][stat];
  const value = build[stat];
  if (value >= offer.min && value <= offer.max && valueAt(offer, stepsTo(offer, value)) === value) return [];
  const field = FIGHTER_FIELDS[stat];
  const shown = (number: number): Localized => localized((language) => formatValue(field, number, language));
  const [given, min, max, step] = [shown(value), shown(offer.min), shown(offer.max), shown(offer.step)];
  return [
    {
      ru: `Значение «${field.label.ru}» (${given.ru}) не подходит: можно от ${min.ru} до ${max.ru} с шагом ${step.ru}.`,
      en: `The ${field.label.en} of ${given.en} does not fit: it goes from ${min.en} to ${max.en} in steps of ${step.en}.`,
    },
  ];
}

/** Why a build may not enter the arena. Empty if it may. */
export function buildFaults(build: Build): Localized[] {
  const faults = BUILD_STATS.flatMap((stat) => statFaults(build, stat));
  const { budget } = OFFERS[build.class];
  const cost = costOf(build);
  if (faults.length > 0 || cost <= budget) return faults;
  return [
    {
      ru: `Такой боец стоит ${countRu(cost, 'очко', 'очка', 'очков')}, а у вас только ${budget}.`,
      en: `This fighter costs ${countEn(cost, 'point')}, and you have only ${budget}.`,
    },
  ];
}

function listFullBuilds(classId: ClassId): Build[] {
  const offer = OFFERS[classId];
  const values = (stat: BuildStat): number[] =>
    range(stepsTo(offer[stat], offer[stat].max) + 1).map((steps) => valueAt(offer[stat], steps));
  const builds = values('hp').flatMap((hp) =>
    values('attack').flatMap((attack) =>
      values('protection').map((protection) => ({ class: classId, hp, attack, protection })),
    ),
  );
  return builds.filter((build) => {
    const left = offer.budget - costOf(build);
    return left >= 0 && BUILD_STATS.every((stat) => offer[stat].price > left || build[stat] === offer[stat].max);
  });
}

const listed: Partial<Record<ClassId, readonly Build[]>> = {};

/** Every build of a class that is within the budget and can afford no further step. */
export function fullBuilds(classId: ClassId): readonly Build[] {
  listed[classId] ??= listFullBuilds(classId);
  return listed[classId];
}

/** Any of a class's full builds, each as likely as another. */
export function randomBuild(random: Random, classId: ClassId = random.pick(CLASS_IDS)): Build {
  return random.pick(fullBuilds(classId));
}
