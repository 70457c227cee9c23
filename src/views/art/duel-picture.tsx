import type { ComponentChildren, VNode } from 'preact';
import type { OpponentId } from '../../games/dragon/types.ts';
import { Cave } from './cave.tsx';
import { Dragon } from './dragon.tsx';
import { Hero } from './hero.tsx';
import { Picture } from './shapes.tsx';

interface DuelPictureProps {
  readonly opponent?: OpponentId | undefined;
  readonly hasShield?: boolean;
  /** Drawn over the two. */
  readonly children?: ComponentChildren;
}

export function DuelPicture({ opponent, hasShield = true, children }: DuelPictureProps): VNode {
  return (
    <Picture>
      <Cave />
      <g transform={`translate(586 366) scale(${opponent === 'whelp' ? 0.85 : 1})`}>
        <Dragon kind={opponent} />
      </g>
      <g transform="translate(190 368)">
        <Hero hasShield={hasShield} />
      </g>
      {children}
    </Picture>
  );
}
