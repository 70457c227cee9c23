import type { VNode } from 'preact';

interface BarProps {
  /** From 0 to 1. */
  readonly share: number;
  readonly colour?: 'red' | 'green' | 'gold' | 'blue';
}

/** A picture of a figure that is printed beside it. It is SVG because the server may not write a style attribute. */
export function Bar({ share, colour = 'red' }: BarProps): VNode {
  const width = `${(Math.min(1, Math.max(0, share)) * 100).toFixed(2)}%`;
  return (
    <svg class={`bar bar-${colour}`} aria-hidden="true">
      <rect class="bar-trail" width={width} height="100%" />
      <rect class="bar-fill" width={width} height="100%" />
    </svg>
  );
}
