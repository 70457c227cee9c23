import type { Castaway } from './types.ts';

/** Only the strengths of Миледи and Шкет follow from the exercise. The other four are ours. */
export const crew: readonly Castaway[] = [
  { name: { ru: 'Миледи', en: 'Milady' }, strength: 4 },
  { name: { ru: 'Сноб', en: 'Snob' }, strength: 5 },
  { name: { ru: 'Капитан', en: 'Captain' }, strength: 7 },
  { name: { ru: 'Боцман', en: 'Bosun' }, strength: 8 },
  { name: { ru: 'Черпак', en: 'Ladle' }, strength: 6 },
  { name: { ru: 'Шкет', en: 'Kid' }, strength: 1 },
];

export const voyage = { shore: 15, provisions: 2, waves: 0.6 };
