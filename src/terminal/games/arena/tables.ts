import type { Field } from '../../../engine/fields.ts';
import { formatCount, formatNumber, formatPercent } from '../../../engine/format.ts';
import type { Side } from '../../../engine/game.ts';
import { itemAt } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { FIGHTER_FIELDS, THING_FIELDS } from '../../../games/arena/fields.ts';
import { classNameOf } from '../../../games/arena/fighter-class.ts';
import type { Standing } from '../../../games/arena/standings.ts';
import type { FighterState, Stats, ThingData } from '../../../games/arena/types.ts';
import type { SideNames } from '../../../games/draft/types.ts';
import { type Column, clip } from '../../layout.ts';
import type { Screen } from '../../screen.ts';
import { withAbilities } from './abilities.ts';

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

/** A share of what the numbers leave, and never too little for a built-in class. */
function classWidth({ width }: Screen): number {
  return Math.max('паладин'.length, (width - 20) / 3);
}

function identityCells(screen: Screen, fighter: FighterState): string[] {
  const { cyan, green, red, magenta } = screen.colours;
  const paint = new Map(Object.entries({ paladin: cyan, warrior: red, elf: green })).get(fighter.class) ?? magenta;
  const className = clip(nameIn(classNameOf(fighter), screen.language), classWidth(screen));
  return [nameIn(fighter.name, screen.language), paint(className)];
}

/** In a draft a fighter has a side. */
export type Contender = FighterState & { readonly side?: Side | null };

const SIDE_WORDS = { player: { ru: 'вы', en: 'you' }, computer: { ru: 'компьютер', en: 'computer' } };

export function teamCell(screen: Screen, side: Side, names: SideNames | undefined): string {
  const paint = side === 'player' ? screen.colours.green : screen.colours.magenta;
  return paint(names ? clip(names[side], screen.width / 6) : screen.say(SIDE_WORDS[side]));
}

const TEAM_COLOURS = ['yellow', 'blueBright', 'green', 'magenta', 'cyan', 'red'] as const;

/** The cell that names each fighter's team, as a list to spread: empty where there are no teams. */
function teamCells(
  screen: Screen,
  fighters: readonly Contender[],
  names?: SideNames,
): (fighter: Contender) => string[] {
  const teams = [...new Set(fighters.flatMap(({ team }) => team ?? []))].sort();
  const colours = new Map(teams.map((team, index) => [team, itemAt(TEAM_COLOURS, index % TEAM_COLOURS.length)]));
  return ({ side, team }) => {
    if (side) return [teamCell(screen, side, names)];
    if (team === undefined) return teams.length > 0 ? ['—'] : [];
    return [screen.colours[colours.get(team) ?? 'white'](clip(team, screen.width / 6))];
  };
}

function teamColumn(fighters: readonly Contender[]): Column[] {
  return fighters.some(({ side, team }) => side || team) ? [TEAM_COLUMN] : [];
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
  const shown = isCut ? [...things.slice(0, ARMOURY.ends), undefined, ...things.slice(-ARMOURY.ends)] : things;
  const rows = shown.map((thing) => (thing ? thingCells(screen, thing) : ['…', '', '', '']));
  const holders = shown.map((thing) => thing ?? {});
  screen.rule(screen.say({ ru: 'Оружейная, по возрастанию защиты', en: 'The armoury, by protection' }));
  for (const [row, lines] of withAbilities(screen, screen.table(THING_COLUMNS, rows), holders).entries()) {
    screen.printAll(lines);
    const about = shown[row - 1]?.about;
    if (about && !isCut) screen.paragraph('quip', nameIn(about, screen.language), '      ');
  }
  if (!isCut) return;
  const count = formatCount(things.length, screen.language);
  screen.paragraph('miss', {
    ru: `Всего вещей: ${count}. Весь список печатает флаг --armoury.`,
    en: `There are ${count} things. The --armoury flag lists them all.`,
  });
}

export function printRoster(screen: Screen, fighters: readonly FighterState[], showsAbilities: boolean): void {
  screen.rule(screen.say({ ru: 'Бойцы, с учётом класса и вещей', en: 'The fighters, with class and things counted' }));
  const teamOf = teamCells(screen, fighters);
  const rows = fighters.map((fighter, index) => [`${index + 1}`, ...teamOf(fighter), ...fighterCells(screen, fighter)]);
  const table = screen.table([NUMBER_COLUMN, ...teamColumn(fighters), ...FIGHTER_COLUMNS], rows);
  const indent = ' '.repeat(`${fighters.length}`.length + 4);
  const [header = [], ...lines] = withAbilities(screen, table, showsAbilities ? fighters : [], indent.length);
  screen.printAll(header);
  for (const [index, { things }] of fighters.entries()) {
    screen.printAll(itemAt(lines, index));
    const text = things.map(({ name }) => nameIn(name, screen.language)).join(', ');
    if (text) screen.paragraph('miss', text, indent);
  }
}

export function printStandings(
  screen: Screen,
  fighters: readonly Contender[],
  standings: readonly Standing[],
  names?: SideNames,
): void {
  const figure = (value: number): string => formatNumber(value, screen.language);
  const right = (ru: string, en: string): Column => ({ title: { ru, en }, align: 'right' });
  const columns = [
    right('место', 'place'),
    ...teamColumn(fighters),
    ...IDENTITY_COLUMNS,
    right('урон', 'damage'),
    right('выбито', 'knockouts'),
    right('здоровье', 'hp left'),
  ];
  const teamOf = teamCells(screen, fighters, names);
  const rows = standings.map(({ fighter: index, place, damage, knockouts }) => {
    const fighter = itemAt(fighters, index);
    const team = teamOf(fighter);
    return [`${place}`, ...team, ...identityCells(screen, fighter), figure(damage), `${knockouts}`, figure(fighter.hp)];
  });
  screen.rule(screen.say({ ru: 'Итоги', en: 'Standings' }));
  screen.printAll(screen.table(columns, rows));
}
