import type { VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Field, formatValue } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { valueOrFault } from '../../scenario/numbers.ts';
import { useLanguage } from '../../views/language.ts';
import type { Bench } from './bench.ts';
import type { Knob } from './knobs.ts';

const TYPING_MS = 350;

export type Edit = (change: (bench: Bench) => Bench) => void;

interface NumberFieldProps {
  readonly label: string;
  /** The label for a screen reader, where the short one leans on what stands around it. */
  readonly fullLabel?: string;
  readonly field: Field;
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
  /** Lets the field be left empty, for a value that is rolled. */
  readonly onClear?: () => void;
}

/** Takes a number as people write it (0,75 or 75%) once the typing pauses, or says why it cannot. */
export function NumberField({ label, fullLabel, field, value, onChange, onClear }: NumberFieldProps): VNode {
  const { language, say } = useLanguage();
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<Localized>();
  const sent = useRef(value);
  const faultId = useId();

  const commit = (): void => {
    if (typed === undefined) return;
    const read = onClear && typed.trim() === '' ? undefined : valueOrFault(field, typed);
    setFault(typeof read === 'object' ? read : undefined);
    if (typeof read === 'object' || read === sent.current) return;
    sent.current = read;
    if (read === undefined) onClear?.();
    else onChange(read);
  };
  useEffect(() => {
    const timer = setTimeout(commit, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useLayoutEffect(() => {
    if (value === sent.current) return;
    sent.current = value;
    setTyped(undefined);
    setFault(undefined);
  }, [value]);

  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          inputMode={field.min < 0 ? 'text' : 'decimal'}
          autocomplete="off"
          placeholder={onClear && say({ ru: 'жребий', en: 'rolled' })}
          value={typed ?? (value === undefined ? '' : formatValue(field, value, language))}
          aria-label={fullLabel}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={commit}
        />
      </label>
      {fault && (
        <p id={faultId} class="notice error field-fault" role="alert">
          {label}: {say(fault)}
        </p>
      )}
    </>
  );
}

interface KnobsProps {
  readonly knobs: readonly Knob[];
  readonly edit: Edit;
  readonly canRoll?: boolean;
}

export function Knobs({ knobs, edit, canRoll }: KnobsProps): VNode {
  const { say } = useLanguage();
  return (
    <div class="fields">
      {knobs.map(({ path, label, field, value, turn }) => (
        <NumberField
          key={path}
          label={say(field.label)}
          fullLabel={say(label)}
          field={field}
          value={value}
          onChange={(number) => edit((bench) => turn(bench, number))}
          onClear={canRoll ? () => edit((bench) => turn(bench, undefined)) : undefined}
        />
      ))}
    </div>
  );
}
