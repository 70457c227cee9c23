import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../../views/icon.tsx';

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
