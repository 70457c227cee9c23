import type { VNode } from 'preact';
import { type Field, formatValue } from '../../engine/fields.ts';
import { type Language, type Localized, localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { readValue } from '../../scenario/numbers.ts';
import { useLanguage } from '../../views/language.ts';

/** What the user has typed over the given values. */
export type Edits<Key extends string> = Readonly<Partial<Record<Key, string>>>;

interface NumberFieldsProps<Key extends string> {
  readonly fields: Readonly<Record<Key, Field>>;
  readonly keys: readonly Key[];
  readonly values: Readonly<Record<Key, number>>;
  readonly edits: Edits<Key>;
  readonly onChange: (edits: Edits<Key>) => void;
}

interface EditableFieldProps {
  readonly label: string;
  readonly usual: string;
  readonly typed: string | undefined;
  readonly isNumber?: boolean;
  readonly onInput: (text: string) => void;
}

/** A field that is marked, and tells its usual value, while it holds another. */
export function EditableField({ label, usual, typed = usual, isNumber, onInput }: EditableFieldProps): VNode {
  const { say } = useLanguage();
  return (
    <label class={typed === usual ? 'field editable' : 'field editable edited'}>
      {label}
      <input
        inputMode={isNumber ? 'decimal' : 'text'}
        autocomplete="off"
        value={typed}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <small>{typed !== usual && `${say({ ru: 'обычно', en: 'usually' })} ${usual}`}</small>
    </label>
  );
}

export function NumberFields<Key extends string>({
  fields,
  keys,
  values,
  edits,
  onChange,
}: NumberFieldsProps<Key>): VNode {
  const { language, say } = useLanguage();
  return (
    <>
      {keys.map((key) => (
        <EditableField
          key={key}
          label={say(fields[key].label)}
          usual={formatValue(fields[key], values[key], language)}
          typed={edits[key]}
          isNumber
          onInput={(text) => onChange({ ...edits, [key]: text })}
        />
      ))}
    </>
  );
}

/** The typed numbers, read as a scenario file's would be. Throws a TiltyardError that names the field and its owner. */
export function readEdits<Key extends string>(
  fields: Readonly<Record<Key, Field>>,
  keys: readonly Key[],
  edits: Edits<NoInfer<Key>>,
  owner?: Localized,
): Partial<Record<Key, number>> {
  const numbers: Partial<Record<Key, number>> = {};
  for (const key of keys) {
    const [field, text] = [fields[key], edits[key]];
    const subject = owner && localized((language) => `${owner[language]}, ${field.label[language]}`);
    if (text !== undefined) numbers[key] = readValue(field, text, subject);
  }
  return numbers;
}

/** The edits that turn `base` into `changed`. */
export function editsBetween<Key extends string>(
  fields: Readonly<Record<Key, Field>>,
  base: Readonly<Record<NoInfer<Key>, number>>,
  changed: Readonly<Record<NoInfer<Key>, number>>,
  language: Language,
): Edits<Key> {
  const edits: Partial<Record<Key, string>> = {};
  for (const key of keysOf(fields)) {
    if (base[key] !== changed[key]) edits[key] = formatValue(fields[key], changed[key], language);
  }
  return edits;
}
