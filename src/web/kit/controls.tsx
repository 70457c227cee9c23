import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';

interface ButtonProps {
  readonly icon?: IconName;
  readonly kind?: 'primary' | 'quiet';
  /** The button does nothing, yet keeps the focus, which a disabled one would drop. */
  readonly off?: boolean;
  readonly pressed?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Button({ icon, kind, off = false, pressed, onClick, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={kind ? `button ${kind}` : 'button'}
      aria-disabled={off}
      aria-pressed={pressed}
      onClick={() => off || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface TickProps {
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly children: ComponentChildren;
}

export function Tick({ isOn, onChange, children }: TickProps): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span class="name">{children}</span>
    </label>
  );
}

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

const COPIED = { ru: 'Ссылка скопирована.', en: 'Link copied.' };
const SELECTED = { ru: 'Ссылка выделена: скопируйте её сами.', en: 'The link is selected: copy it yourself.' };

/** Copies a field's text, or else leaves it selected. Over plain HTTP there is no `navigator.clipboard`. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

/** Copies the link in a field, and returns what to tell the user. */
export async function copyLink(field: HTMLInputElement): Promise<Localized> {
  return (await copyField(field)) ? COPIED : SELECTED;
}
