// What the monsters on two legs are made of. Each stands on the origin and faces left, with its weapon in the far hand.
import type { ComponentChildren, VNode } from 'preact';
import { Joint, PAINT } from '../shapes.tsx';

interface PartProps {
  /** The stylesheet poses these: `arm` holds the weapon, `hand` casts and guards, and `tail` sways. */
  readonly name: 'body' | 'head' | 'jaw' | 'arm' | 'hand' | 'tail';
  /** The point that it turns about. */
  readonly x: number;
  readonly y: number;
  readonly children: ComponentChildren;
}

/** Carries its own pivot, so that one stylesheet moves every monster. */
export function Part({ name, x, y, children }: PartProps): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Joint name={`monster-${name}`}>
        <g transform={`translate(${-x} ${-y})`}>{children}</g>
      </Joint>
    </g>
  );
}

/** Unseen until a stylesheet brings it out. */
export function When({
  is,
  children,
}: {
  is: 'casting' | 'enraged' | 'guarded' | 'open';
  children: ComponentChildren;
}): VNode {
  return (
    <g class={`when-${is}`} opacity="0">
      {children}
    </g>
  );
}

interface EyeProps {
  readonly at: string;
  readonly lid: string;
  /** Which way the nose lies: a scowl slopes towards it. */
  readonly nose: 'left' | 'right';
  readonly fill?: string;
}

export function Eye({ at, lid, nose, fill = PAINT.straw }: EyeProps): VNode {
  return (
    <g transform={at} stroke-width="1.7">
      <circle r="11" fill={lid} />
      <g class="eye-open">
        <circle class="flaring" r="11" fill={fill} />
        <path d="M-3 1h0" stroke-width="10" />
        <path d="M-5-1h0" stroke={PAINT.paper} stroke-width="3" />
        <When is="enraged">
          <path d="M-11 1 8-8A11 11 0 0 0-11 1z" fill={lid} transform={nose === 'left' ? undefined : 'scale(-1 1)'} />
        </When>
      </g>
      <path class="eye-shut" d="M-10 1q10 8 20 0" fill="none" stroke-width="2.2" />
    </g>
  );
}

interface HandProps {
  readonly at: string;
  readonly fill: string;
}

/** Closed round an upright haft. */
export function Fist({ at, fill }: HandProps): VNode {
  return (
    <g transform={at}>
      <path d="M-12-13q12-5 22 0 8 12 0 25-12 5-22 0-5-12 0-25z" fill={fill} />
      <path d="M-13-5H1M-14 2H1M-12 8H0" stroke-width="1.3" />
    </g>
  );
}

/** An open hand with its fingers up. */
export function Talons({ at, fill }: HandProps): VNode {
  return (
    <g transform={at}>
      <path
        d="M-6 10q-16-4-20-24 8 10 15 8-9-14-6-32 3 16 12 23-2-16 6-29-2 16 3 29 6-11 17-17-8 10-10 23 8-6 19-4Q14-6 7 10z"
        fill={fill}
        stroke-width="1.9"
      />
    </g>
  );
}

const WISP = 'M0 22C-26 22-30-4-16-20q0 10 6 12Q-14-30 4-46q-2 18 10 26 4-4 3-12C32-12 28 22 0 22z';

/** A tongue of witch-fire. */
export function Wisp({ at, fill }: HandProps): VNode {
  return (
    <g transform={at} stroke-width="1.6">
      <path d={WISP} fill={fill} />
      <path d={WISP} fill={PAINT.paper} stroke="none" transform="translate(0 7) scale(.48)" />
    </g>
  );
}

/** What a monster throws for a blow of fire. It is drawn from the origin leftwards, and flies at the hero. */
export function Spell({ y, children }: { y: number; children: ComponentChildren }): VNode {
  return (
    <g transform={`translate(-110 ${y})`}>
      <g class="monster-spell" opacity="0">
        {children}
      </g>
    </g>
  );
}

/** A flight of witch-fires, for a `Spell`. */
export function Wisps({ fill }: { fill: string }): VNode {
  return (
    <>
      <path
        d="M0 0q-60-50-130-30M0 0q-100 10-170 20M0 0q-40 60-110 76"
        fill="none"
        stroke={fill}
        stroke-width="6"
        stroke-dasharray="0 14"
      />
      <Wisp at="translate(-160 -26) rotate(80)" fill={fill} />
      <Wisp at="translate(-140 76) rotate(80)" fill={fill} />
      <Wisp at="translate(-226 30) rotate(80) scale(1.7)" fill={fill} />
    </>
  );
}
