import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { itemAt } from '../../engine/lists.ts';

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
