import { formatValue } from '../../engine/fields.ts';
import { countEn, countRu } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { sum } from '../../engine/lists.ts';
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

export const OFFERS: Readonly<Record<ClassId, ClassOffer>> = {
  paladin: {
    budget: 30,
    hp: { min: 50, max: 90, step: 2, price: 1 },
    attack: { min: 10, max: 30, step: 1, price: 1 },
    protection: { min: 0, max: 0.15, step: 0.01, price: 1 },
  },
  warrior: {
    budget: 30,
    hp: { min: 100, max: 180, step: 4, price: 1 },
    attack: { min: 8, max: 28, step: 1, price: 1 },
    protection: { min: 0.05, max: 0.25, step: 0.01, price: 1 },
  },
  elf: {
    budget: 30,
    hp: { min: 70, max: 130, step: 3, price: 1 },
    attack: { min: 8, max: 28, step: 1, price: 1 },
    protection: { min: 0, max: 0.2, step: 0.01, price: 1 },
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

/** A build of a random class that spends its points, a step at a time, until it can afford no more. */
export function randomBuild(random: Random, classId: ClassId = random.pick(CLASS_IDS)): Build {
  const offer = OFFERS[classId];
  const steps = { hp: 0, attack: 0, protection: 0 };
  const value = (stat: BuildStat): number => valueAt(offer[stat], steps[stat]);
  let left = offer.budget;
  while (true) {
    const open = BUILD_STATS.filter((stat) => offer[stat].price <= left && value(stat) < offer[stat].max);
    if (open.length === 0) break;
    const stat = random.pick(open);
    steps[stat] += 1;
    left -= offer[stat].price;
  }
  return { class: classId, hp: value('hp'), attack: value('attack'), protection: value('protection') };
}
