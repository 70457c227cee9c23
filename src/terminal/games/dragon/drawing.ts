import { type Field, formatValue } from '../../../engine/fields.ts';
import { formatNumber, formatPercent } from '../../../engine/format.ts';
import { keysOf } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { hasOwnMoves, REPLACED_BY_MOVES } from '../../../games/dragon/monster.ts';
import { moveSummary, replyName } from '../../../games/dragon/move-words.ts';
import { repertoireOf } from '../../../games/dragon/repertoire.ts';
import { fromUnits, toUnits } from '../../../games/dragon/rules.ts';
import { DUEL_FIELDS, TACTICS_ONLY } from '../../../games/dragon/settings.ts';
import type { DuelSetup, DuelState } from '../../../games/dragon/types.ts';
import { clip, padEnd, padStart, table, widest, widthOf, wrap } from '../../layout.ts';
import { healthBar } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';

const SIDES = ['hero', 'dragon'] as const;

const THREATS = {
  claw: { ru: 'урон когтями', en: 'claw damage' },
  fireball: { ru: 'урон огнём', en: 'fire damage' },
};

/** What the dragon's stats come to against this hero. These are no settings, so they have no key. */
function threatRows(screen: Screen, setup: DuelSetup): string[][] {
  return repertoireOf(setup).replies.flatMap(({ intent, name, damage }) =>
    intent === 'sleep' || name
      ? []
      : [[screen.say(THREATS[intent]), '', formatNumber(fromUnits(damage), screen.language)]],
  );
}

/** Each line has the setting's key too, so a reader sees what to give `--set`. */
function statBlock(screen: Screen, setup: DuelSetup, side: (typeof SIDES)[number], width: number): string[] {
  const fields: Record<string, Field> = DUEL_FIELDS[side];
  const stats: Record<string, unknown> = { ...setup[side] };
  const idle: readonly string[] = [
    ...(setup.rules === 'tactics' ? [] : TACTICS_ONLY),
    ...(side === 'dragon' && setup.dragon.moves ? REPLACED_BY_MOVES : []),
  ];
  const rows = keysOf(fields).flatMap((key) => {
    const [field, value] = [fields[key], stats[key]];
    if (!field || typeof value !== 'number' || idle.includes(key)) return [];
    return [[screen.say(field.label), screen.colours.dim(key), formatValue(field, value, screen.language)]];
  });
  const columns = [{ shrinks: true }, {}, { align: 'right' }] as const;
  const [, ...lines] = table(columns, side === 'dragon' ? [...rows, ...threatRows(screen, setup)] : rows, width);
  return [screen.colours.bold(clip(nameIn(setup[side].name, screen.language), width)), ...lines];
}

const LEAST_FACTS_WIDTH = 24;

/** The exercise's dragon has none to list: its stats say all. */
export function drawMoves(screen: Screen, setup: DuelSetup): string[] {
  return hasOwnMoves(setup.dragon) ? drawRepertoire(screen, setup) : [];
}

/** A monster's moves against this hero, phase by phase. */
export function drawRepertoire(screen: Screen, setup: DuelSetup): string[] {
  const { language, colours } = screen;
  const { phases, replies } = repertoireOf(setup);
  const nameWidth = Math.min(widest(replies.map((reply) => replyName(reply, language))), Math.floor(screen.width / 3));
  const shareOf = (chance: number): string => (chance > 0 ? formatPercent(chance, language, 1) : '—');
  const shareWidth = widest(phases.flatMap(({ listed }) => listed.map(({ chance }) => shareOf(chance))));
  return phases.toReversed().flatMap(({ number, top, below, listed }) => {
    const [hp, share] = [formatNumber(fromUnits(top), language), formatPercent(below, language)];
    const title =
      number === 0
        ? { ru: 'Ходы противника', en: "The monster's moves" }
        : { ru: `При здоровье ${hp} (${share}) и ниже`, en: `At ${hp} hp (${share}) and under` };
    const rows = listed.flatMap(({ reply, chance }) => {
      const name = padEnd(clip(replyName(reply, language), nameWidth), nameWidth);
      const head = `  ${name}  ${padStart(shareOf(chance), shareWidth)}  `;
      const indent = screen.width - widthOf(head) >= LEAST_FACTS_WIDTH ? widthOf(head) : 4;
      const facts = wrap(moveSummary(setup, reply, language), screen.width - indent);
      const first = indent === widthOf(head) ? facts.shift() : '';
      return [(head + first).trimEnd(), ...facts.map((line) => ' '.repeat(indent) + line)];
    });
    return [colours.bold(clip(screen.say(title), screen.width)), ...rows];
  });
}

export function drawStats(screen: Screen, setup: DuelSetup): string[] {
  const half = Math.floor(screen.width / 2);
  const [hero = [], dragon = []] = SIDES.map((side) => statBlock(screen, setup, side, half - 3));
  const stats = hero.map((line, index) => (padEnd(line, half) + (dragon[index] ?? '')).trimEnd());
  const moves = drawMoves(screen, setup);
  return moves.length > 0 ? [...stats, '', ...moves] : stats;
}

/** Where the monster's next phase begins, since a careful hero counts his blows up to it. */
function nextPhase(screen: Screen, setup: DuelSetup, hp: number): string {
  const next = repertoireOf(setup).phases.findLast(({ top }) => top < toUnits(hp));
  const at = next && formatNumber(fromUnits(next.top), screen.language);
  return at ? screen.say({ ru: ` (фаза с ${at})`, en: ` (phase at ${at})` }) : '';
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
    if (hp <= full) {
      const [whole, phase] = [`${line} / ${figure(full)}`, side === 'dragon' ? nextPhase(screen, setup, hp) : ''];
      return phase && widthOf(whole + phase) <= screen.width ? whole + screen.colours.dim(phase) : whole;
    }
    // A potion heals past the start, and "1500 / 1000" would look like a mistake.
    const start = screen.say({ ru: ` (в начале ${figure(full)})`, en: ` (began with ${figure(full)})` });
    return widthOf(line + start) <= screen.width ? line + start : line;
  });
}
