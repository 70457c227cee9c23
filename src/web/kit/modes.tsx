import type { VNode } from 'preact';
import { Icon } from '../../views/icon.tsx';
import { useLanguage } from '../../views/language.ts';
import type { Choice } from './controls.tsx';

interface ModesProps<Value extends string> {
  readonly modes: readonly Choice<Value>[];
  readonly current: Value;
  readonly onStart: (mode: Value) => void;
}

/** The ways to play a game, each one press away. */
export function Modes<Value extends string>({ modes, current, onStart }: ModesProps<Value>): VNode {
  const { say } = useLanguage();
  const start = (mode: Value): void => {
    // Left here, the focus would turn the next Space or Enter into another new game.
    document.getElementById('main')?.focus({ preventScroll: true });
    onStart(mode);
  };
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
          onClick={() => start(value)}
        >
          {icon && <Icon name={icon} />}
          {say(title)}
        </button>
      ))}
    </fieldset>
  );
}
