// The saga's numbers. `npm run bench -- saga` says what a change does to its balance.
import type { Giver, Rest, Treasure } from './types.ts';

/** Shipwrecked, he is poorer than the duel's own hero, and the gifts make it up. */
export const hero = { hp: 850, defence: 50, weapon: 150, accuracy: 0.7, potions: 1, heal: 400, blocks: 1 };

export const crew: readonly Giver[] = [
  {
    name: { ru: 'Миледи', en: 'Milady' },
    strength: 2,
    gift: { name: { ru: 'Флакон', en: 'Phial' }, adds: { potions: 1 } },
  },
  {
    name: { ru: 'Сноб', en: 'Snob' },
    strength: 3,
    gift: { name: { ru: 'Монокль', en: 'Monocle' }, adds: { accuracy: 0.05 } },
  },
  {
    name: { ru: 'Капитан', en: 'Captain' },
    strength: 4,
    gift: { name: { ru: 'Кортик', en: 'Dirk' }, adds: { weapon: 50 } },
  },
  {
    name: { ru: 'Боцман', en: 'Bosun' },
    strength: 5,
    gift: { name: { ru: 'Бушлат', en: 'Pea Coat' }, adds: { defence: 50 } },
  },
  {
    name: { ru: 'Черпак', en: 'Ladle' },
    strength: 3,
    gift: { name: { ru: 'Сухари', en: 'Hardtack' }, adds: { hp: 100 } },
  },
  {
    name: { ru: 'Шкет', en: 'Kid' },
    strength: 1,
    gift: { name: { ru: 'Крышка от бочки', en: 'Barrel Lid' }, adds: { blocks: 1 } },
  },
];

export const voyage = { shore: 8, provisions: 2, waves: 0.6 };

export const rest: Rest = { heals: 0.5, brews: 1 };

export const treasures: readonly Treasure[] = [
  { name: { ru: 'Меч-кладенец', en: 'Sword Kladenets' }, adds: { weapon: 50 }, charmed: { weapon: 100 } },
  { name: { ru: 'Кольчуга Святогора', en: "Svyatogor's Mail" }, adds: { defence: 100 }, charmed: { defence: 150 } },
  { name: { ru: 'Живая вода', en: 'Water of Life' }, adds: { potions: 1 }, charmed: { potions: 1, heal: 100 } },
  { name: { ru: 'Молодильное яблоко', en: 'Apple of Youth' }, adds: { hp: 400 }, charmed: { hp: 550 } },
  {
    name: { ru: 'Червлёный щит', en: 'Scarlet Shield' },
    adds: { blocks: 2, shield: 50 },
    charmed: { blocks: 3, shield: 150 },
  },
  { name: { ru: 'Перо Жар-птицы', en: "Firebird's Feather" }, adds: { accuracy: 0.15 }, charmed: { accuracy: 0.2 } },
  { name: { ru: 'Палица в сорок пудов', en: 'Forty-Stone Mace' }, adds: { heavy: 0.2 }, charmed: { heavy: 0.25 } },
  { name: { ru: 'Скатерть-самобранка', en: 'Feasting Cloth' }, adds: { heal: 200 }, charmed: { heal: 300 } },
  {
    name: { ru: 'Дубинка-самобойка', en: 'Wilful Cudgel' },
    adds: { weapon: 200, accuracy: -0.25, heavy: -0.15 },
    charmed: { weapon: 250, accuracy: -0.25, heavy: -0.15 },
  },
  {
    name: { ru: 'Шапка-невидимка', en: 'Cap of Invisibility' },
    adds: { defence: 200, hp: -300 },
    charmed: { defence: 250, hp: -300 },
  },
  {
    name: { ru: 'Сапоги-скороходы', en: 'Seven-League Boots' },
    adds: { accuracy: 0.25, blocks: -1 },
    charmed: { accuracy: 0.25, heavy: 0.2, blocks: -1 },
  },
];
