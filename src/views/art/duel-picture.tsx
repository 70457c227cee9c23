import type { ComponentChildren, VNode } from 'preact';
import type { MonsterLook } from '../../games/dragon/types.ts';
import { Hero } from './hero.tsx';
import { MonsterAtHome } from './monster.tsx';
import { Picture } from './shapes.tsx';

interface DuelPictureProps {
  readonly look?: MonsterLook;
  readonly hasShield?: boolean;
  /** Drawn over the two. */
  readonly children?: ComponentChildren;
}

export function DuelPicture({ look = 'dragon', hasShield = true, children }: DuelPictureProps): VNode {
  return (
    <Picture>
      <MonsterAtHome look={look} />
      <g transform="translate(190 368)">
        <Hero hasShield={hasShield} />
      </g>
      {children}
    </Picture>
  );
}
