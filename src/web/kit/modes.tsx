import type { VNode } from 'preact';
import { Icon } from '../../views/icon.tsx';
import { useLanguage } from '../../views/language.ts';
import type { Choice } from './choices.tsx';

interface ModesProps<Value extends string> {
  readonly modes: readonly Choice<Value>[];
  readonly current: Value;
  readonly onStart: (mode: Value) => void;
}

/** The ways to play a game, each one press away. */
export function Modes<Value extends string>({ modes, current, onStart }: ModesProps<Value>): VNode {
  const { say } = useLanguage();
  return (
    <fieldset class="modes">
      <legend class="visually-hidden">{say({ ru: 'Начать новую игру', en: 'Start a new game' })}</legend>
      {modes.map(({ value, title, about, icon }) => (
        <button
          key={value}
          type="button"
          class="button quiet"
          title={about && say(about)}
          aria-pressed={value === current}
          onClick={() => onStart(value)}
        >
          {icon && <Icon name={icon} />}
          {say(title)}
        </button>
      ))}
    </fieldset>
  );
}
