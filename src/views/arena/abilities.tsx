import type { CSSProperties, VNode } from 'preact';
import { formatValue } from '../../engine/fields.ts';
import {
  ABILITIES,
  ABILITY_IDS,
  type Abilities,
  type AbilityId,
  abilitiesIn,
} from '../../games/arena/rules/abilities.ts';
import { useLanguage } from '../language.ts';
import { Icon, type IconName } from '../parts.tsx';

/** Every colour is dark enough for text on parchment. */
export const ABILITY_MARKS: Readonly<Record<AbilityId, { readonly icon: IconName; readonly colour: string }>> = {
  dodge: { icon: 'game-icons:sprint', colour: '#24508a' },
  crit: { icon: 'game-icons:focused-lightning', colour: '#7d5207' },
  rage: { icon: 'game-icons:flame', colour: '#ad3000' },
  pierce: { icon: 'game-icons:cracked-shield', colour: '#454f5c' },
  drain: { icon: 'game-icons:fangs', colour: '#a01450' },
  thorns: { icon: 'game-icons:thorny-vine', colour: '#56600f' },
  poison: { icon: 'game-icons:death-skull', colour: '#71309c' },
  mend: { icon: 'game-icons:health-normal', colour: '#1a6b34' },
  revive: { icon: 'game-icons:angel-wings', colour: '#0b6470' },
};

/** Sets `--ability` to its colour. A style attribute, so for the browser only. */
export function abilityStyle(id: AbilityId): CSSProperties {
  return { '--ability': ABILITY_MARKS[id].colour };
}

export function AbilityIcon({ id }: { id: AbilityId }): VNode {
  return <Icon name={ABILITY_MARKS[id].icon} />;
}

interface ChipProps {
  readonly id: AbilityId;
  readonly value?: number | undefined;
  /** For a thing, which adds to an ability or takes from it. */
  readonly signed?: boolean | undefined;
}

/** An ability's icon, name and value. It is a span, so that a button may hold it. */
export function AbilityChip({ id, value, signed }: ChipProps): VNode {
  const { language, say } = useLanguage();
  const ability = ABILITIES[id];
  return (
    <span
      class="ability"
      data-ability={id}
      style={abilityStyle(id)}
      title={`${say(ability.label)}. ${say(ability.meaning)}`}
    >
      <AbilityIcon id={id} />
      <span class="ability-name"> {say(ability.label)} </span>
      {value !== undefined && `${signed && value > 0 ? '+' : ''}${formatValue(ability, value, language)}`}
    </span>
  );
}

/** The abilities of a class, a fighter or a thing, or nothing if it has none. */
export function AbilityChips({ of, signed }: { of: Abilities; signed?: boolean }): VNode | null {
  const ids = abilitiesIn(of);
  if (ids.length === 0) return null;
  return (
    <span class="abilities">
      {ids.map((id) => (
        <AbilityChip key={id} id={id} value={of[id]} signed={signed} />
      ))}
    </span>
  );
}

/** What the abilities of these classes, fighters and things mean, for those who cannot hover over a chip. */
export function AbilityLegend({ of }: { of: readonly Abilities[] }): VNode | null {
  const { say } = useLanguage();
  const ids = ABILITY_IDS.filter((id) => of.some((holder) => holder[id]));
  if (ids.length === 0) return null;
  return (
    <dl class="ability-legend">
      {ids.map((id) => (
        <div key={id}>
          <dt>
            <AbilityChip id={id} />
          </dt>
          <dd>{say(ABILITIES[id].meaning)}</dd>
        </div>
      ))}
    </dl>
  );
}
