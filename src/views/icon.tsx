import type { VNode } from 'preact';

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
