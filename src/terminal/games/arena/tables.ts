import type { Field } from '../../../engine/fields.ts';
import { formatCount, formatNumber, formatPercent } from '../../../engine/format.ts';
import type { Side } from '../../../engine/game.ts';
import { itemAt } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { classLabel } from '../../../games/arena/classes.ts';
import { FIGHTER_FIELDS, THING_FIELDS } from '../../../games/arena/fields.ts';
import type { Standing } from '../../../games/arena/standings.ts';
import type { FighterState, Stats, ThingData } from '../../../games/arena/types.ts';
import type { Column } from '../../layout.ts';
import type { Screen } from '../../screen.ts';

export const NUMBER_COLUMN: Column = { align: 'right' };
export const TEAM_COLUMN: Column = { title: { ru: 'команда', en: 'team' } };

export function statColumns(fields: readonly Field[]): Column[] {
  return fields.map(({ label }) => ({ title: label, align: 'right' }));
}

const IDENTITY_COLUMNS: Column[] = [
  { title: { ru: 'боец', en: 'fighter' }, shrinks: true },
  { title: { ru: 'класс', en: 'class' } },
];
export const FIGHTER_COLUMNS: Column[] = [...IDENTITY_COLUMNS, ...statColumns(Object.values(FIGHTER_FIELDS))];
export const THING_COLUMNS: Column[] = [
  { title: { ru: 'вещь', en: 'thing' }, shrinks: true },
  ...statColumns(Object.values(THING_FIELDS)),
];

export function thingCells({ language }: Screen, { name, protection, attack, life }: ThingData): string[] {
  const signed = (value: number): string => `${value > 0 ? '+' : ''}${formatNumber(value, language)}`;
  return [nameIn(name, language), formatPercent(protection, language), signed(attack), signed(life)];
}

function identityCells(screen: Screen, fighter: FighterState): string[] {
  const { cyan, green, red, magenta } = screen.colours;
  const paint = new Map(Object.entries({ paladin: cyan, warrior: red, elf: green })).get(fighter.class) ?? magenta;
  return [nameIn(fighter.name, screen.language), paint(classLabel(fighter.class, screen.language))];
}

/** In a draft a fighter has a side. */
export type Contender = FighterState & { readonly side?: Side | null };

export function teamCell(screen: Screen, side: Side): string {
  const { green, magenta } = screen.colours;
  return side === 'player'
    ? green(screen.say({ ru: 'вы', en: 'you' }))
    : magenta(screen.say({ ru: 'компьютер', en: 'computer' }));
}

function statCells({ language }: Screen, { hp, attack, protection }: Stats): string[] {
  return [formatNumber(hp, language), formatNumber(attack, language, 3), formatPercent(protection, language)];
}

export function fighterCells(screen: Screen, fighter: FighterState): string[] {
  return [...identityCells(screen, fighter), ...statCells(screen, fighter)];
}

/** A longer armoury would push the fighters off the screen, so only its ends are shown. */
const ARMOURY = { longest: 12, ends: 3 };

export function printArmoury(screen: Screen, things: readonly ThingData[], whole: boolean): void {
  const isCut = !whole && things.length > ARMOURY.longest;
  const cells = (part: readonly ThingData[]): string[][] => part.map((thing) => thingCells(screen, thing));
  const rows = isCut
    ? [...cells(things.slice(0, ARMOURY.ends)), ['…', '', '', ''], ...cells(things.slice(-ARMOURY.ends))]
    : cells(things);
  screen.rule(screen.say({ ru: 'Оружейная, по возрастанию защиты', en: 'The armoury, by protection' }));
  screen.printAll(screen.table(THING_COLUMNS, rows));
  if (!isCut) return;
  const count = formatCount(things.length, screen.language);
  screen.paragraph('miss', {
    ru: `Всего вещей: ${count}. Весь список печатает флаг --armoury.`,
    en: `There are ${count} things. The --armoury flag lists them all.`,
  });
}

export function printRoster(screen: Screen, fighters: readonly FighterState[]): void {
  screen.rule(screen.say({ ru: 'Бойцы, с учётом класса и вещей', en: 'The fighters, with class and things counted' }));
  const rows = fighters.map((fighter, index) => [`${index + 1}`, ...fighterCells(screen, fighter)]);
  const [header = '', ...lines] = screen.table([NUMBER_COLUMN, ...FIGHTER_COLUMNS], rows);
  const indent = ' '.repeat(`${fighters.length}`.length + 4);
  screen.print(header);
  for (const [index, { things }] of fighters.entries()) {
    screen.print(itemAt(lines, index));
    const text = things.map(({ name }) => nameIn(name, screen.language)).join(', ');
    if (text) screen.paragraph('miss', text, indent);
  }
}

export function printStandings(screen: Screen, fighters: readonly Contender[], standings: readonly Standing[]): void {
  const figure = (value: number): string => formatNumber(value, screen.language);
  const right = (ru: string, en: string): Column => ({ title: { ru, en }, align: 'right' });
  const columns = [
    right('место', 'place'),
    ...(fighters.some(({ side }) => side) ? [TEAM_COLUMN] : []),
    ...IDENTITY_COLUMNS,
    right('урон', 'damage'),
    right('нокауты', 'knockouts'),
    right('здоровье', 'hp left'),
  ];
  const rows = standings.map(({ fighter: index, place, damage, knockouts }) => {
    const fighter = itemAt(fighters, index);
    const team = fighter.side ? [teamCell(screen, fighter.side)] : [];
    return [`${place}`, ...team, ...identityCells(screen, fighter), figure(damage), `${knockouts}`, figure(fighter.hp)];
  });
  screen.rule(screen.say({ ru: 'Итоги', en: 'Standings' }));
  screen.printAll(screen.table(columns, rows));
}
