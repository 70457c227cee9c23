import type { ComponentChildren, VNode } from 'preact';
import type { Localized } from '../engine/language.ts';
import { useLanguage } from './language.ts';

/** Write it out whole: the build finds such names in the source and puts those icons in the sprite. */
export type IconName = `game-icons:${string}`;

/** A decoration in the size and colour of the text around it, which must carry the meaning. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`/icons.svg#${name.slice(name.indexOf(':') + 1)}`} />
    </svg>
  );
}

interface BarProps {
  /** From 0 to 1. */
  readonly share: number;
  readonly colour?: 'red' | 'green' | 'gold' | 'blue';
  /** Shares at which it is notched. */
  readonly marks?: readonly number[] | undefined;
}

/** A picture of a figure that is printed beside it. It is SVG because the server may not write a style attribute. */
export function Bar({ share, colour = 'red', marks }: BarProps): VNode {
  const width = `${(Math.min(1, Math.max(0, share)) * 100).toFixed(2)}%`;
  return (
    <svg class={`bar bar-${colour}`} aria-hidden="true">
      <rect class="bar-trail" width={width} height="100%" />
      <rect class="bar-fill" width={width} height="100%" />
      {marks?.map((mark) => (
        <line key={mark} class="bar-mark" x1={`${mark * 100}%`} x2={`${mark * 100}%`} y2="100%" />
      ))}
    </svg>
  );
}

export function Fault({ text }: { text: Localized | undefined }): VNode | null {
  const { say } = useLanguage();
  if (!text) return null;
  return (
    <p class="notice error" role="alert">
      {say(text)}
    </p>
  );
}

/** A page's heading between two flourishes, and an optional line under it. */
export function PageTitle({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="page-title">
      <h1>
        <span>{title}</span>
      </h1>
      {children && <p>{children}</p>}
    </div>
  );
}
