// These are made of spans, so that a button may hold one.
import type { VNode } from 'preact';
import { nameIn } from '../../engine/names.ts';
import { classNameOf } from '../../games/arena/fighter-class.ts';
import type { FighterState, ThingData } from '../../games/arena/types.ts';
import { useLanguage } from '../language.ts';
import { Icon } from '../parts.tsx';
import { AbilityChips } from './abilities.tsx';
import { Figure } from './figure.tsx';
import { Bonuses, StatLine } from './stats.tsx';
import { thingIcon } from './thing-icons.ts';

function Gifts({ thing }: { thing: ThingData }): VNode {
  return (
    <span class="gifts">
      <Bonuses thing={thing} />
      <AbilityChips of={thing} signed />
    </span>
  );
}

/** A fighter as it enters the battle: its totals, and what it wears. */
export function FighterFace({ fighter, livery }: { fighter: FighterState; livery?: string }): VNode {
  const { language } = useLanguage();
  return (
    <span class="fighter-face">
      <Figure classId={fighter.class} look={fighter.look} livery={livery} />
      <span class="face-text">
        <strong class="name">{nameIn(fighter.name, language)}</strong>{' '}
        <small class="name">{nameIn(classNameOf(fighter), language)}</small>
        <StatLine stats={{ ...fighter, hp: fighter.maxHp }} />
        <AbilityChips of={fighter} />
      </span>
      {fighter.things.length > 0 && (
        <span class="worn">
          {fighter.things.map((thing, slot) => (
            <span key={slot} class="worn-thing" title={thing.about && nameIn(thing.about, language)}>
              <Icon name={thingIcon(thing.name)} /> <span class="name">{nameIn(thing.name, language)}</span>
              <Gifts thing={thing} />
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
      <Icon name={thingIcon(thing.name)} />
      <span class="face-text">
        <strong class="name">{nameIn(thing.name, language)}</strong>
        <Gifts thing={thing} />
      </span>
      {thing.about && <small class="name about"> {nameIn(thing.about, language)}</small>}
    </span>
  );
}
