import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { range } from '../../engine/lists.ts';

/** The illustrator's box of paints. */
export const PAINT = {
  ink: 'var(--ink)',
  paper: 'var(--paper)',
  gold: 'var(--gold)',
  straw: 'var(--gold-light)',
  red: 'var(--cinnabar)',
  flame: 'var(--flame)',
  sea: 'var(--sea)',
  wave: 'var(--wave)',
  blue: 'var(--indigo)',
  plum: 'var(--plum)',
  skin: '#f5c9a0',
  blush: '#e88a6e',
  steel: '#c3d0d3',
  blade: '#f2f6f5',
  bone: '#efe8d2',
  wood: '#9a5a2b',
  leaf: '#5a9a3e',
  foam: '#d9eee0',
  sky: 'var(--sky)',
  dawn: 'var(--dawn)',
} as const;

/** Every shape is drawn inside the same ink line. */
export const OUTLINED = {
  stroke: PAINT.ink,
  'stroke-width': 2.2,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
} as const;

/** The sheet that every scene is drawn on. It only illustrates: the page says the same in words. */
export function Picture({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="picture" viewBox="0 0 800 400" aria-hidden="true" {...OUTLINED}>
      {children}
    </svg>
  );
}

/** A shape covered in scales or rings of mail. */
export function Scaled({ d, fill, size }: { d: string; fill: string; size: number }): VNode {
  const id = useId();
  return (
    <>
      <pattern id={id} width={size} height={size} viewBox="0 0 16 16" patternUnits="userSpaceOnUse">
        <path d="M0 0a8 8 0 0 0 16 0M-8 8a8 8 0 0 0 16 0 8 8 0 0 0 16 0" fill="none" stroke-width="1.2" opacity=".45" />
      </pattern>
      <path d={d} fill={fill} />
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

/** A row of beads along a line. */
export function Beads({ d, fill, size = 4 }: { d: string; fill: string; size?: number }): VNode {
  return <path d={d} fill="none" stroke={fill} stroke-width={size} stroke-dasharray={`0 ${size * 2.2}`} />;
}

/** A thick line with the ink outline on both sides: a limb, an oar, a pole. */
export function Limb({ d, fill, width }: { d: string; fill: string; width: number }): VNode {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 2 * OUTLINED['stroke-width']} />
      <path d={d} stroke={fill} stroke-width={width} />
    </g>
  );
}

export function Sun({ x, y }: { x: number; y: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`} stroke-width="1.6">
      <g class="turning">
        {range(16).map((ray) => (
          <path
            key={ray}
            d={ray % 2 ? 'M-6-28 0-44 6-28z' : 'M-7-28q9-9 2-15 0-6 5-11-1 7 4 12 3 7 0 14z'}
            fill={ray % 2 ? PAINT.gold : PAINT.flame}
            transform={`rotate(${ray * 22.5})`}
          />
        ))}
      </g>
      <circle r="30" fill={PAINT.straw} />
      <path d="M-19-7q7-6 13 0M6-7q7-6 13 0M0-6l-3 12h5M-8 13q8 7 16 0" fill="none" />
      <path d="M-12-3h0M12-3h0" stroke-width="4.5" />
      <path d="M-18 8h0M18 8h0" stroke={PAINT.blush} stroke-width="10" />
    </g>
  );
}

export function Cloud({ at }: { at: string }): VNode {
  return (
    <g transform={at} stroke-width="1.5">
      <g class="drifting">
        <path d="M-70 0q10-12 28-8-2-20 20-20 10-18 32-8 14 4 14 16 22-6 24 12 20-2 30 8z" fill={PAINT.paper} />
        <path d="M-22-28q14 2 12 13-4 8-11 2M24-20q-12 4-8 12" fill="none" />
      </g>
    </g>
  );
}

/** A white-walled town with gilded domes, standing on the origin. */
export function Town(): VNode {
  const tower = (x: number, height: number, dome: string): VNode => (
    <g transform={`translate(${x} ${-height})`}>
      <path d={`M-11 0h22v${height}h-22z`} fill={PAINT.paper} />
      <path d="M-10 0C-26-16-4-24 0-38 4-24 26-16 10 0z" fill={dome} />
      <path d="M0-38v-9M-3 20v-7a3 3 0 0 1 6 0v7z" fill={PAINT.ink} />
    </g>
  );
  return (
    <g stroke-width="1.8">
      {tower(-28, 62, PAINT.blue)}
      {tower(28, 62, PAINT.wave)}
      {tower(0, 84, PAINT.gold)}
      <path d={`M-66 0v-32${'h6v6h6v-6'.repeat(11)}V0z`} fill={PAINT.paper} />
      <path d="M-78 0v-44h22V0zM56 0v-44h22V0z" fill={PAINT.paper} />
      <path d="m-82-44 15-32 15 32zM52-44l15-32 15 32zM-10 0v-10a10 10 0 0 1 20 0V0z" fill={PAINT.red} />
    </g>
  );
}

export function Fir({ at, fill = PAINT.sea }: { at: string; fill?: string }): VNode {
  return (
    <path
      transform={at}
      d="M0-90q4 18 14 26H8q5 14 17 22h-10q7 16 19 24H4V0h-8v-18h-30q12-8 19-24h-10q12-8 17-22h-6q10-8 14-26z"
      fill={fill}
      stroke-width="1.5"
    />
  );
}

/**
 * A part of a figure that both holds a pose and moves. The pose goes on its class and the motion on the `.act` inside:
 * while it animates an SVG element's `transform`, Chromium ignores that element's `translate`, `rotate` and `scale`.
 */
export function Joint({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <g class={name}>
      <g class="act">{children}</g>
    </g>
  );
}

export function Toadstool({ at }: { at: string }): VNode {
  return (
    <g transform={at} stroke-width="1.6">
      <path d="m-6 0 2-18h8L6 0z" fill={PAINT.paper} />
      <path d="M-19-16q2-20 19-20t19 20z" fill={PAINT.flame} />
      <path d="M-9-22h0M0-29h0M9-22h0" stroke={PAINT.paper} stroke-width="5" />
    </g>
  );
}
