import type { VNode } from 'preact';
import { type Field, formatValue } from '../../engine/fields.ts';
import { keysOf } from '../../engine/lists.ts';
import { FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import { abilitiesIn } from '../../games/arena/rules/abilities.ts';
import type { Stats, ThingData } from '../../games/arena/types.ts';
import { useLanguage } from '../language.ts';
import { Icon, type IconName } from '../parts.tsx';

export const STAT_ICONS = {
  hp: 'game-icons:hearts',
  life: 'game-icons:hearts',
  attack: 'game-icons:broadsword',
  protection: 'game-icons:shield',
} as const satisfies Record<string, IconName>;

interface StatProps {
  readonly stat: keyof typeof STAT_ICONS;
  readonly field: Field;
  readonly value: number;
  readonly signed?: boolean;
}

export function Stat({ stat, field, value, signed }: StatProps): VNode {
  const { language, say } = useLanguage();
  return (
    <span class={`stat stat-${stat}`} title={say(field.label)}>
      <Icon name={STAT_ICONS[stat]} />
      <span class="visually-hidden"> {say(field.label)} </span>
      {signed && value > 0 && '+'}
      {formatValue(field, value, language)}
    </span>
  );
}

export function StatLine({ stats }: { stats: Stats }): VNode {
  return (
    <span class="stat-line">
      {keysOf(FIGHTER_FIELDS).map((stat) => (
        <Stat key={stat} stat={stat} field={FIGHTER_FIELDS[stat]} value={stats[stat]} />
      ))}
    </span>
  );
}

/** What a thing adds to its wearer's stats. One that has abilities keeps quiet about its zeros. */
export function Bonuses({ thing }: { thing: ThingData }): VNode {
  const isPlain = abilitiesIn(thing).length === 0;
  const stats = (['life', 'attack', 'protection'] as const).filter((stat) => isPlain || thing[stat] !== 0);
  return (
    <span class="stat-line">
      {stats.map((stat) => (
        <Stat key={stat} stat={stat} field={THING_FIELDS[stat]} value={thing[stat]} signed />
      ))}
    </span>
  );
}
