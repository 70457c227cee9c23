import { type Context, createContext, type VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useReducer } from 'preact/hooks';
import { type Field, formatValue } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import { valueOrFault } from '../../scenario/numbers.ts';
import { useLanguage } from '../../views/language.ts';
import type { Edit, Knob } from './bench.ts';
import { type Typing, useTyping } from './use-typing.ts';

type NoteMisfit = (change: 1 | -1) => void;

/** Where the fields inside say that they hold something that is no fit value. */
export const Misfits: Context<NoteMisfit> = createContext<NoteMisfit>(() => undefined);

/** Whether any field holds a misfit, and the value for their `Misfits.Provider`. */
export function useMisfits(): [boolean, NoteMisfit] {
  const [count, note] = useReducer((sum: number, change: 1 | -1) => sum + change, 0);
  return [count > 0, note];
}

interface Labels {
  readonly label: string;
  /** The label for a screen reader, where the short one leans on what stands around it. */
  readonly fullLabel?: string;
  /** What an empty field means. */
  readonly blank?: Localized;
  /** Why a value that fits the field does not agree with the others. */
  readonly fault?: Localized;
}

interface InputProps extends Labels {
  readonly typing: Typing;
  /** The value in words. */
  readonly shown: string;
  readonly inputMode: 'text' | 'decimal';
}

/** A field, and beside it why its text will not do. */
function Input({ label, fullLabel, blank, fault: disagreement, typing, shown, inputMode }: InputProps): VNode {
  const { say } = useLanguage();
  const { typed, fault = disagreement } = typing;
  const noteMisfit = useContext(Misfits);
  const faultId = useId();
  useLayoutEffect(() => {
    if (!typing.fault) return;
    noteMisfit(1);
    return () => noteMisfit(-1);
  }, [typing.fault !== undefined]);
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          inputMode={inputMode}
          autocomplete="off"
          placeholder={blank && say(blank)}
          value={typed ?? shown}
          aria-label={fullLabel}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onInput={(event) => typing.type(event.currentTarget.value)}
          onChange={typing.finish}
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

interface NumberFieldProps extends Labels {
  readonly field: Field;
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
  /** Lets the field be left empty: for a value that is rolled, unless `blank` says otherwise. */
  readonly onClear?: () => void;
}

/** Takes a number as people write it: 0,75 or 75%. */
export function NumberField({ field, value, onChange, onClear, ...labels }: NumberFieldProps): VNode {
  const { language } = useLanguage();
  const typing = useTyping(
    value,
    (text) => (onClear && text.trim() === '' ? undefined : valueOrFault(field, text)),
    (meant) => (meant === undefined ? onClear?.() : onChange(meant)),
  );
  return (
    <Input
      blank={onClear && { ru: 'жребий', en: 'rolled' }}
      {...labels}
      typing={typing}
      shown={value === undefined ? '' : formatValue(field, value, language)}
      inputMode={field.min < 0 ? 'text' : 'decimal'}
    />
  );
}

interface TextFieldProps extends Labels {
  readonly value: string;
  readonly faultIn: (text: string) => Localized | undefined;
  readonly onChange: (text: string) => void;
}

export function TextField({ value, faultIn, onChange, ...labels }: TextFieldProps): VNode {
  const typing = useTyping<string>(value, (text) => faultIn(text) ?? cleanText(text), onChange);
  return <Input {...labels} typing={typing} shown={value} inputMode="text" />;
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

interface SelectProps<Value> extends Pick<Labels, 'label' | 'fullLabel'> {
  readonly options: readonly Value[];
  readonly value: Value;
  readonly textOf: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

export function Select<Value>({ label, fullLabel, options, value, textOf, onChange }: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        aria-label={fullLabel}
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
