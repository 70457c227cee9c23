// The saga's numbers. `npm run bench -- saga` says what a change does to its balance.
import type { Giver, Rest, Treasure } from './types.ts';

/** Shipwrecked, he is poorer than the duel's own hero, and the gifts make it up. */
export const hero = { hp: 800, defence: 80, weapon: 200, accuracy: 0.7, potions: 1, heal: 400, blocks: 1 };

export const crew: readonly Giver[] = [
  {
    name: { ru: 'Миледи', en: 'Milady' },
    strength: 3,
    gift: { name: { ru: 'Флакон', en: 'Phial' }, adds: { potions: 1 } },
  },
  {
    name: { ru: 'Сноб', en: 'Snob' },
    strength: 3,
    gift: { name: { ru: 'Монокль', en: 'Monocle' }, adds: { accuracy: 0.05 } },
  },
  {
    name: { ru: 'Капитан', en: 'Captain' },
    strength: 5,
    gift: { name: { ru: 'Кортик', en: 'Dirk' }, adds: { weapon: 50 } },
  },
  {
    name: { ru: 'Боцман', en: 'Bosun' },
    strength: 5,
    gift: { name: { ru: 'Бушлат', en: 'Pea coat' }, adds: { defence: 20 } },
  },
  {
    name: { ru: 'Черпак', en: 'Ladle' },
    strength: 4,
    gift: { name: { ru: 'Сухари', en: 'Hardtack' }, adds: { hp: 100 } },
  },
  {
    name: { ru: 'Шкет', en: 'Kid' },
    strength: 1,
    gift: { name: { ru: 'Крышка от бочки', en: 'Barrel lid' }, adds: { blocks: 1 } },
  },
];

export const voyage = { shore: 9, provisions: 2, waves: 0.6 };

export const rest: Rest = { heals: 0.5, brews: 1 };

export const treasures: readonly Treasure[] = [
  { name: { ru: 'Меч-кладенец', en: 'Hoard sword' }, adds: { weapon: 50 }, charmed: { weapon: 70 } },
  { name: { ru: 'Кольчуга Святогора', en: "Svyatogor's mail" }, adds: { defence: 80 }, charmed: { defence: 120 } },
  { name: { ru: 'Живая вода', en: 'Water of life' }, adds: { potions: 1 }, charmed: { potions: 1, heal: 50 } },
  { name: { ru: 'Молодильное яблоко', en: 'Apple of youth' }, adds: { hp: 250 }, charmed: { hp: 400 } },
  { name: { ru: 'Червлёный щит', en: 'Scarlet shield' }, adds: { blocks: 1 }, charmed: { blocks: 1, shield: 150 } },
  { name: { ru: 'Перо Жар-птицы', en: "Firebird's feather" }, adds: { accuracy: 0.1 }, charmed: { accuracy: 0.15 } },
  { name: { ru: 'Палица в сорок пудов', en: 'Forty-stone mace' }, adds: { heavy: 0.1 }, charmed: { heavy: 0.15 } },
  { name: { ru: 'Скатерть-самобранка', en: 'Feasting cloth' }, adds: { heal: 150 }, charmed: { heal: 250 } },
  {
    name: { ru: 'Дубинка-самобойка', en: 'Wilful cudgel' },
    adds: { weapon: 150, accuracy: -0.2 },
    charmed: { weapon: 150, accuracy: -0.15 },
  },
];
