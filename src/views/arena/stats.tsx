import type { VNode } from 'preact';
import { type Field, formatValue } from '../../engine/fields.ts';
import { fold } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import type { Stats, ThingData } from '../../games/arena/types.ts';
import { Icon, type IconName } from '../icon.tsx';
import { useLanguage } from '../language.ts';

export const STAT_ICONS = {
  hp: 'game-icons:hearts',
  life: 'game-icons:hearts',
  attack: 'game-icons:broadsword',
  protection: 'game-icons:shield',
} as const satisfies Record<string, IconName>;

const THING_ICONS: readonly (readonly [RegExp, IconName])[] = [
  [/шлем|helm/, 'game-icons:viking-helmet'],
  [/меч|sword/, 'game-icons:broadsword'],
  [/щит|shield/, 'game-icons:round-shield'],
  [/плащ|cloak/, 'game-icons:cape'],
  [/кольцо|\bring/, 'game-icons:diamond-ring'],
  [/сапог|boot/, 'game-icons:leather-boot'],
  [/пояс|belt/, 'game-icons:belt'],
  [/оберег|амулет|charm|amulet/, 'game-icons:gem-pendant'],
  [/булава|mace/, 'game-icons:flanged-mace'],
  [/кольчуга|доспех|mail|armou?r/, 'game-icons:chain-mail'],
  [/варежки|перчатк|mitten|glove/, 'game-icons:winter-gloves'],
  [/половник|ladle/, 'game-icons:ladle'],
  [/лапти|sandal/, 'game-icons:sandal'],
  [/топор|\baxe/, 'game-icons:battle-axe'],
];

/** A picture guessed from the thing's name. */
export function ThingIcon({ thing }: { thing: ThingData }): VNode {
  const name = fold(nameIn(thing.name, 'ru'));
  return <Icon name={THING_ICONS.find(([noun]) => noun.test(name))?.[1] ?? 'game-icons:knapsack'} />;
}

interface StatProps {
  readonly stat: keyof typeof STAT_ICONS;
  readonly field: Field;
  readonly value: number;
  readonly signed?: boolean;
}

function Stat({ stat, field, value, signed }: StatProps): VNode {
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

/** What a thing adds to its wearer. */
export function Bonuses({ thing }: { thing: ThingData }): VNode {
  return (
    <span class="stat-line">
      {(['life', 'attack', 'protection'] as const).map((stat) => (
        <Stat key={stat} stat={stat} field={THING_FIELDS[stat]} value={thing[stat]} signed />
      ))}
    </span>
  );
}
