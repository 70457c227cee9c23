import { type Context, createContext, type VNode } from 'preact';
import { useContext, useEffect, useId, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { type Field, formatValue } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import { valueOrFault } from '../../scenario/numbers.ts';
import { useLanguage } from '../../views/language.ts';
import type { Edit, Knob } from './bench.ts';

const TYPING_MS = 350;

type NoteMisfit = (change: 1 | -1) => void;

/** Where the fields inside say that they hold something that is no fit value. */
export const Misfits: Context<NoteMisfit> = createContext<NoteMisfit>(() => undefined);

/** Whether any field holds a misfit, and the value for their `Misfits.Provider`. */
export function useMisfits(): [boolean, NoteMisfit] {
  const [count, note] = useReducer((sum: number, change: 1 | -1) => sum + change, 0);
  return [count > 0, note];
}

/** Why a field's text will not do, beside it. While it is shown, the field counts as a misfit. */
function FieldFault({ id, label, fault }: { id: string; label: string; fault: Localized }): VNode {
  const { say } = useLanguage();
  const noteMisfit = useContext(Misfits);
  useLayoutEffect(() => {
    noteMisfit(1);
    return () => noteMisfit(-1);
  }, []);
  return (
    <p id={id} class="notice error field-fault" role="alert">
      {label}: {say(fault)}
    </p>
  );
}

interface NumberFieldProps {
  readonly label: string;
  /** The label for a screen reader, where the short one leans on what stands around it. */
  readonly fullLabel?: string;
  readonly field: Field;
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
  /** Lets the field be left empty, for a value that is rolled. */
  readonly onClear?: () => void;
  /** What an empty field means, if not that. */
  readonly blank?: Localized;
}

/** Takes a number as people write it (0,75 or 75%) once the typing pauses, or says why it cannot. */
export function NumberField({ label, fullLabel, field, value, onChange, onClear, blank }: NumberFieldProps): VNode {
  const { language, say } = useLanguage();
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<Localized>();
  const sent = useRef(value);
  const beforeTyping = useRef(value);
  const faultId = useId();

  const commit = (): void => {
    if (typed === undefined) return;
    const read = onClear && typed.trim() === '' ? undefined : valueOrFault(field, typed);
    setFault(typeof read === 'object' ? read : undefined);
    // The 3 on the way to "3,000" was never meant, so it does not outlive the misfit.
    const meant = typeof read === 'object' ? beforeTyping.current : read;
    if (meant === sent.current) return;
    sent.current = meant;
    if (meant === undefined) onClear?.();
    else onChange(meant);
  };
  const finish = (): void => {
    commit();
    beforeTyping.current = sent.current;
  };
  useEffect(() => {
    const timer = setTimeout(commit, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useLayoutEffect(() => {
    if (value === sent.current) return;
    sent.current = value;
    beforeTyping.current = value;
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
          placeholder={onClear && say(blank ?? { ru: 'жребий', en: 'rolled' })}
          value={typed ?? (value === undefined ? '' : formatValue(field, value, language))}
          aria-label={fullLabel}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={finish}
        />
      </label>
      {fault && <FieldFault id={faultId} label={label} fault={fault} />}
    </>
  );
}

interface TextFieldProps extends Pick<NumberFieldProps, 'label' | 'fullLabel' | 'blank'> {
  readonly value: string;
  readonly faultIn: (text: string) => Localized | undefined;
  readonly onChange: (text: string) => void;
}

/** Takes a name once the typing pauses, or says why it cannot. */
export function TextField({ label, fullLabel, blank, value, faultIn, onChange }: TextFieldProps): VNode {
  const { say } = useLanguage();
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<Localized>();
  const faultId = useId();
  const commit = (): void => {
    if (typed === undefined) return;
    const found = faultIn(typed);
    setFault(found);
    if (!found && cleanText(typed) !== value) onChange(cleanText(typed));
  };
  // A fault that went only as the field is left would move the next control from under the finger.
  const type = (text: string): void => {
    setTyped(text);
    if (!faultIn(text)) setFault(undefined);
  };
  // The timer must see the value that the last pause brought.
  const latest = useRef(commit);
  latest.current = commit;
  useEffect(() => {
    const timer = setTimeout(() => latest.current(), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useLayoutEffect(() => {
    if (typed === undefined || cleanText(typed) === value) return;
    setTyped(undefined);
    setFault(undefined);
  }, [value]);
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          autocomplete="off"
          placeholder={blank && say(blank)}
          value={typed ?? value}
          aria-label={fullLabel}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onInput={(event) => type(event.currentTarget.value)}
          onChange={commit}
        />
      </label>
      {fault && <FieldFault id={faultId} label={label} fault={fault} />}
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
      {knobs.map(({ key, label, field, value, turn }) => (
        <NumberField
          key={key}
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

interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly textOf: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

export function Select<Value>({ label, options, value, textOf, onChange }: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.indexOf(value)}
        onChange={(event) => onChange(itemAt(options, event.currentTarget.selectedIndex))}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
