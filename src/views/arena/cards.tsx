import type { VNode } from 'preact';
import { formatPercent } from '../../engine/format.ts';
import { nameIn } from '../../engine/names.ts';
import { classLabel } from '../../games/arena/classes.ts';
import type { FighterState, ThingData } from '../../games/arena/types.ts';
import { useLanguage } from '../language.ts';
import { Figure } from './figure.tsx';
import { Bonuses, StatLine, ThingIcon } from './stats.tsx';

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
