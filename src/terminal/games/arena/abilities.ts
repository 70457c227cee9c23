import { formatValue } from '../../../engine/fields.ts';
import { isClassId } from '../../../games/arena/classes.ts';
import { builtInSettings } from '../../../games/arena/fighter-class.ts';
import {
  ABILITIES,
  ABILITY_IDS,
  type Abilities,
  type AbilityId,
  abilitiesIn,
} from '../../../games/arena/rules/abilities.ts';
import type { ArenaSetup, ArenaState } from '../../../games/arena/types.ts';
import { padEnd, widest, widthOf, wrap } from '../../layout.ts';
import type { Colours, Screen } from '../../screen.ts';

const COLOURS = {
  dodge: 'gray',
  crit: 'yellowBright',
  rage: 'redBright',
  pierce: 'blueBright',
  drain: 'magenta',
  thorns: 'cyan',
  poison: 'greenBright',
  mend: 'green',
  revive: 'magentaBright',
} as const satisfies Record<AbilityId, keyof Colours>;

/** In the colour of the ability that a mark names. Nothing, if it names none. */
export function paintAbility(screen: Screen, mark: string | undefined): ((text: string) => string) | undefined {
  const id = ABILITY_IDS.find((known) => known === mark);
  return id && screen.colours[COLOURS[id]];
}

/** The abilities in play. A built-in class's own do not count: the exercise's tables have no word of them. */
export function abilitiesInPlay({ fighters, things }: ArenaSetup | ArenaState): AbilityId[] {
  const holders: Abilities[] = [...things, ...fighters, ...fighters.flatMap((fighter) => fighter.things)];
  const found = ABILITY_IDS.filter((id) => holders.some((holder) => holder[id]));
  const isAsBuilt = ({ class: id, dodge }: { class: string; dodge: number }): boolean =>
    dodge === (isClassId(id) ? (builtInSettings(id).dodge ?? 0) : 0);
  const isExercise =
    found.every((id) => id === 'dodge') && !things.some(({ dodge }) => dodge) && fighters.every(isAsBuilt);
  return isExercise ? [] : found;
}

function abilityCells(screen: Screen, holder: Abilities, areSigned: boolean): string[] {
  return abilitiesIn(holder).map((id) => {
    const value = holder[id] ?? 0;
    const figure = `${areSigned && value > 0 ? '+' : ''}${formatValue(ABILITIES[id], value, screen.language)}`;
    return screen.colours[COLOURS[id]](`${screen.say(ABILITIES[id].label)} ${figure}`);
  });
}

/** A comma after each but the last, in as many lines as they need. */
function flowed(pieces: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const text = index < pieces.length - 1 ? `${piece},` : piece;
    const joined = `${lines.at(-1)} ${text}`;
    if (index > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(text);
  }
  return lines;
}

/**
 * A table's rows, each with its holder's abilities: beside it where there is room, or else under it after `indent`.
 * `table` begins with its header, and so does the result.
 */
export function withAbilities(
  screen: Screen,
  table: readonly string[],
  holders: readonly Abilities[],
  indent = 6,
): string[][] {
  const edge = widest(table) + 2;
  return table.map((line, row) => {
    const holder = holders[row - 1] ?? {};
    const pieces = abilityCells(screen, holder, 'life' in holder);
    if (pieces.length === 0) return [line];
    const beside = padEnd(line, edge) + pieces.join(', ');
    if (widthOf(beside) <= screen.width) return [beside];
    return [line, ...flowed(pieces, screen.width - indent).map((part) => ' '.repeat(indent) + part)];
  });
}

export function printLegend(screen: Screen, ids: readonly AbilityId[]): void {
  if (ids.length === 0) return;
  screen.rule(screen.say({ ru: 'Способности', en: 'Abilities' }));
  const column = widest(ids.map((id) => screen.say(ABILITIES[id].label))) + 2;
  for (const id of ids) {
    const label = screen.colours[COLOURS[id]](screen.say(ABILITIES[id].label));
    const lines = wrap(screen.say(ABILITIES[id].meaning), screen.width - column);
    screen.printAll(lines.map((line, index) => padEnd(index === 0 ? label : '', column) + line));
  }
}
