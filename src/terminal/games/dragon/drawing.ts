import { type Field, formatValue } from '../../../engine/fields.ts';
import { formatNumber } from '../../../engine/format.ts';
import { keysOf } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { repertoireOf } from '../../../games/dragon/repertoire.ts';
import { fromUnits } from '../../../games/dragon/rules.ts';
import { DUEL_FIELDS, TACTICS_ONLY } from '../../../games/dragon/settings.ts';
import type { DuelSetup, DuelState } from '../../../games/dragon/types.ts';
import { clip, padEnd, padStart, table, widest, widthOf } from '../../layout.ts';
import { healthBar } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';

const SIDES = ['hero', 'dragon'] as const;

const PICTURE = [
  ['      .-.   /', '              /\\    /\\'],
  ['     (o.o) /', '     <^>___  /  \\/\\/  \\'],
  ['   [+]-|--+', '  ~~<_o_o  \\/  ______  \\__/>'],
  ['      / \\', '      vv \\____/_/  \\_\\____/'],
] as const;

export function drawDuellists(screen: Screen): string[] {
  const { cyan, green } = screen.colours;
  return PICTURE.map(([hero, dragon]) => cyan(padEnd(hero, Math.floor(screen.width / 2) - 8)) + green(dragon));
}

const THREATS = {
  claw: { ru: 'урон когтями', en: 'claw damage' },
  fireball: { ru: 'урон огнём', en: 'fire damage' },
};

/** What the dragon's stats come to against this hero. These are no settings, so they have no key. */
function threatRows(screen: Screen, setup: DuelSetup): string[][] {
  return repertoireOf(setup).replies.flatMap(({ intent, damage }) =>
    intent === 'sleep' ? [] : [[screen.say(THREATS[intent]), '', formatNumber(fromUnits(damage), screen.language)]],
  );
}

/** Each line has the setting's key too, so a reader sees what to give `--set`. */
function statBlock(screen: Screen, setup: DuelSetup, side: (typeof SIDES)[number], width: number): string[] {
  const fields: Record<string, Field> = DUEL_FIELDS[side];
  const stats: Record<string, unknown> = { ...setup[side] };
  const idle: readonly string[] = setup.rules === 'tactics' ? [] : TACTICS_ONLY;
  const rows = keysOf(fields).flatMap((key) => {
    const [field, value] = [fields[key], stats[key]];
    if (!field || typeof value !== 'number' || idle.includes(key)) return [];
    return [[screen.say(field.label), screen.colours.dim(key), formatValue(field, value, screen.language)]];
  });
  const columns = [{ shrinks: true }, {}, { align: 'right' }] as const;
  const [, ...lines] = table(columns, side === 'dragon' ? [...rows, ...threatRows(screen, setup)] : rows, width);
  return [screen.colours.bold(clip(nameIn(setup[side].name, screen.language), width)), ...lines];
}

export function drawStats(screen: Screen, setup: DuelSetup): string[] {
  const half = Math.floor(screen.width / 2);
  const [hero = [], dragon = []] = SIDES.map((side) => statBlock(screen, setup, side, half - 3));
  return hero.map((line, index) => (padEnd(line, half) + (dragon[index] ?? '')).trimEnd());
}

/** Both sides' hp, in the same columns all game. */
export function drawHealth(screen: Screen, setup: DuelSetup, state: DuelState): string[] {
  const figure = (value: number): string => formatNumber(value, screen.language);
  const names = SIDES.map((side) => clip(nameIn(setup[side].name, screen.language), Math.floor(screen.width / 4)));
  const digits = widest(SIDES.flatMap((side) => [figure(setup[side].hp), figure(state[side].hp)]));
  return SIDES.map((side, index) => {
    const [hp, full] = [state[side].hp, setup[side].hp];
    const gauge = healthBar(screen, hp, full, Math.floor((screen.width * 3) / 8));
    const line = `  ${padEnd(names[index] ?? '', widest(names))}  ${gauge}  ${padStart(figure(hp), digits)}`;
    if (hp <= full) return `${line} / ${figure(full)}`;
    // A potion heals past the start, and "1500 / 1000" would look like a mistake.
    const start = screen.say({ ru: ` (в начале ${figure(full)})`, en: ` (began with ${figure(full)})` });
    return widthOf(line + start) <= screen.width ? line + start : line;
  });
}
