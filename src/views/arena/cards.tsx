import type { VNode } from 'preact';
import { type Field, formatValue } from '../../engine/fields.ts';
import { formatPercent } from '../../engine/format.ts';
import { fold } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { classLabel } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import type { FighterState, Stats, ThingData } from '../../games/arena/types.ts';
import { useLanguage } from '../language.ts';
import { Icon, type IconName } from '../parts.tsx';
import { Figure } from './figure.tsx';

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
function ThingIcon({ thing }: { thing: ThingData }): VNode {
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
function Bonuses({ thing }: { thing: ThingData }): VNode {
  return (
    <span class="stat-line">
      {(['life', 'attack', 'protection'] as const).map((stat) => (
        <Stat key={stat} stat={stat} field={THING_FIELDS[stat]} value={thing[stat]} signed />
      ))}
    </span>
  );
}

// These are made of spans, so that a button may hold one.

/** A fighter as it enters the battle: its totals, and what it wears. */
export function FighterFace({ fighter, livery }: { fighter: FighterState; livery: string }): VNode {
  const { language, say } = useLanguage();
  const dodge = formatPercent(fighter.dodge, language);
  return (
    <span class="fighter-face">
      <Figure classId={fighter.class} livery={livery} />
      <span class="face-text">
        <strong class="name">{nameIn(fighter.name, language)}</strong>{' '}
        <small class="name">
          {classLabel(fighter.class, language)}
          {fighter.dodge > 0 && say({ ru: `, уклонение ${dodge}`, en: `, dodges ${dodge}` })}
        </small>
        <StatLine stats={{ ...fighter, hp: fighter.maxHp }} />
      </span>
      {fighter.things.length > 0 && (
        <span class="worn">
          {fighter.things.map((thing, slot) => (
            <span key={slot} class="worn-thing">
              <ThingIcon thing={thing} /> <span class="name">{nameIn(thing.name, language)}</span>
              <Bonuses thing={thing} />
            </span>
          ))}
        </span>
      )}
    </span>
  );
}

export function ThingFace({ thing }: { thing: ThingData }): VNode {
  const { language } = useLanguage();
  return (
    <span class="thing-face">
      <ThingIcon thing={thing} />
      <span class="face-text">
        <strong class="name">{nameIn(thing.name, language)}</strong>
        <Bonuses thing={thing} />
      </span>
    </span>
  );
}
