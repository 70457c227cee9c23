import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { Icon, type IconName } from '../../views/icon.tsx';
import { useLanguage } from '../../views/language.ts';

export interface Choice<Value extends string> {
  readonly value: Value;
  readonly title: Localized;
  readonly about?: Localized;
  readonly icon?: IconName;
}

interface ChoicesProps<Value extends string> {
  readonly legend: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons drawn as cards. */
export function Choices<Value extends string>({ legend, choices, value, onChange }: ChoicesProps<Value>): VNode {
  const { say } = useLanguage();
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.value} class="choice">
          <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.icon && <Icon name={choice.icon} />}
          <strong>{say(choice.title)}</strong>
          {choice.about && <small>{say(choice.about)}</small>}
        </label>
      ))}
    </fieldset>
  );
}
