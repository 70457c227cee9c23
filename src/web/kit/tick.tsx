import type { ComponentChildren, VNode } from 'preact';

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
