import './sliders.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Field, formatValue } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { ABILITIES, ABILITY_IDS, type Abilities, type AbilityId } from '../../games/arena/rules/abilities.ts';
import { AbilityChip, AbilityIcon, abilityStyle } from '../../views/arena/abilities.tsx';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import { NumberField } from './fields.tsx';

/** The part of a field's range that a slider covers. Any other value can be typed. */
export interface Reach {
  readonly max: number;
  readonly step: number;
}

interface SliderProps {
  readonly label: string;
  /** The label for a screen reader, where the short one leans on what stands around it. */
  readonly fullLabel?: string;
  readonly field: Field;
  readonly reach: Reach;
  readonly value: number;
  readonly fault?: Localized;
  readonly onChange: (value: number) => void;
  /** Its heading. */
  readonly children: ComponentChildren;
}

/** A number that is dragged or typed. */
export function Slider({ label, fullLabel, field, reach, value, fault, onChange, children }: SliderProps): VNode {
  const { language } = useLanguage();
  return (
    <div class="slider">
      <div class="slider-head">{children}</div>
      <input
        type="range"
        min={0}
        {...reach}
        value={value}
        aria-label={fullLabel ?? label}
        aria-valuetext={formatValue(field, value, language)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <NumberField label={label} fullLabel={fullLabel} field={field} value={value} fault={fault} onChange={onChange} />
    </div>
  );
}

/** `first` is what a new ability starts at: enough to be felt. */
function reachOf({ kind, max }: Field): Reach & { readonly first: number } {
  if (kind === 'number') return { max: 30, step: 1, first: 5 };
  return max > 1 ? { max: 3, step: 0.1, first: 1 } : { max, step: 0.05, first: 0.3 };
}

interface AbilitiesProps {
  readonly of: Abilities;
  /** Whose they are, for a screen reader, where several have theirs on the page. */
  readonly owner?: string;
  readonly onChange: (id: AbilityId, value: number) => void;
}

/** The abilities of a class or a fighter, and the table of the others to add from. */
export function AbilitySliders({ of, owner, onChange }: AbilitiesProps): VNode {
  const { say } = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  // A slider that is dragged to 0 stays under the finger.
  const [touched, setTouched] = useState<readonly AbilityId[]>([]);
  const [added, setAdded] = useState<{ id: AbilityId }>();
  const shown = ABILITY_IDS.filter((id) => of[id] || touched.includes(id));
  const offered = ABILITY_IDS.filter((id) => !shown.includes(id));
  useLayoutEffect(() => {
    if (added) box.current?.querySelector<HTMLElement>(`[data-gift="${added.id}"] input`)?.focus();
  }, [added]);
  const labelOf = (id: AbilityId): string => (owner ? `${owner}: ` : '') + say(ABILITIES[id].label);
  const set = (id: AbilityId, value: number): void => {
    setTouched((old) => (old.includes(id) ? old : [...old, id]));
    onChange(id, value);
  };
  const add = (id: AbilityId): void => {
    box.current?.querySelector('details')?.removeAttribute('open');
    set(id, reachOf(ABILITIES[id]).first);
    setAdded({ id });
  };
  const remove = (id: AbilityId): void => {
    box.current?.querySelector('summary')?.focus({ preventScroll: true });
    setTouched(touched.filter((other) => other !== id));
    onChange(id, 0);
  };
  return (
    <div ref={box} class="stack ability-sliders">
      {shown.map((id) => {
        const { max, step } = reachOf(ABILITIES[id]);
        return (
          <div key={id} data-gift={id} style={abilityStyle(id)}>
            <Slider
              label={labelOf(id)}
              field={ABILITIES[id]}
              reach={{ max, step }}
              value={of[id] ?? 0}
              onChange={(value) => set(id, value)}
            >
              <AbilityChip id={id} />
              <Button kind="quiet" onClick={() => remove(id)}>
                <span aria-hidden="true">×</span>
                <span class="visually-hidden">
                  {say({ ru: 'Снять', en: 'Take off' })} {labelOf(id)}
                </span>
              </Button>
              <small class="muted">{say(ABILITIES[id].meaning)}</small>
            </Slider>
          </div>
        );
      })}
      <details hidden={offered.length === 0}>
        <summary>
          {say({ ru: 'Добавить способность', en: 'Add an ability' })}
          {owner && <span class="visually-hidden">: {owner}</span>}
        </summary>
        <div class="offers">
          {offered.map((id) => (
            <button key={id} type="button" class="offer" style={abilityStyle(id)} onClick={() => add(id)}>
              <AbilityIcon id={id} />
              <strong>{say(ABILITIES[id].label)}</strong> <small>{say(ABILITIES[id].meaning)}</small>
            </button>
          ))}
        </div>
      </details>
    </div>
  );
}
