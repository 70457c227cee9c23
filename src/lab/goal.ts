import { chanceField, type Field, wholeField } from '../engine/fields.ts';

export const RUNS_FIELD: Field = wholeField({ ru: 'число боёв', en: 'number of runs' }, 1, 1e12);

/** The finest precision is what the most runs can give. */
export const PRECISION_FIELD: Field = {
  ...chanceField({ ru: 'точность', en: 'precision' }),
  noun: { ru: 'погрешность', en: 'a margin of error' },
  min: 1e-6,
  max: 0.5,
};

export const WORKERS_FIELD: Field = wholeField({ ru: 'число потоков', en: 'number of workers' }, 1, 1024);

/** When a simulation stops. Given both, it stops at whichever comes first. */
export interface Goal {
  readonly runs?: number;
  /** A fraction: it goes on until every 95% interval is within this of its estimate. */
  readonly precision?: number;
}
