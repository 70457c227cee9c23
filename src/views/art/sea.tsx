import type { VNode } from 'preact';
import { Cloud, Fir, PAINT, Sun, Town } from './shapes.tsx';

/** A row of crests, 80 apart, long enough to roll by one of them. */
function Swell({ y, fill, pace }: { y: number; fill: string; pace: 'slow' | 'brisk' }): VNode {
  return (
    <g transform={`translate(${-160 + ((y * 7) % 80)} ${y})`}>
      <g class={`rolling ${pace}`}>
        <path
          d={`M0 0${'c26 0 30-22 52-22 10 0 16 7 14 14-8-6-16 6 14 8'.repeat(13)}v200H0z`}
          fill={fill}
          stroke-width="1.7"
        />
        <path
          d={`M0 7${'m12-1c18-4 24-22 41-22m-29 31c10-3 16-14 26-16m30 8'.repeat(13)}`}
          fill="none"
          stroke={PAINT.foam}
          stroke-width="2"
        />
      </g>
    </g>
  );
}

/** The sky and the far sea. `nearness`, from 0 to 1, brings the island closer. */
export function Horizon({ nearness }: { nearness: number }): VNode {
  return (
    <g>
      <path d="M0 0h800v400H0z" fill={PAINT.sky} stroke="none" />
      <path d="M0 84q200-30 400-4t400-10v330H0z" fill="#d5e2bf" stroke="none" />
      <path d="M0 156q200-26 400-2t400-8v254H0z" fill={PAINT.dawn} stroke="none" />
      <Sun x={226} y={64} />
      <Cloud at="translate(680 40) scale(.7)" />
      <Cloud at="translate(70 56) scale(.6)" />
      <path d="M350 44q9-9 16 1 7-10 16-1M388 28q7-7 12 1 5-8 12-1" fill="none" stroke-width="1.7" />
      <g transform="translate(84 244)">
        <g class="island" transform={`scale(${(0.28 + nearness).toFixed(3)})`}>
          <path d="M-150 8q30-44 90-44H60q44 4 84 44z" fill="#7da55a" />
          <Fir at="translate(96 -14) scale(.6)" />
          <Fir at="translate(-100 -16) scale(.6)" />
          <g transform="translate(0 -28)">
            <Town />
          </g>
        </g>
      </g>
      <path d="M-5 242h810v163H-5z" fill="#63ab9c" stroke-width="1.5" />
      <Swell y={276} fill="#46958a" pace="slow" />
    </g>
  );
}

/** The water in front of the boat. */
export function NearSea(): VNode {
  return (
    <g>
      <Swell y={364} fill={PAINT.wave} pace="brisk" />
      <Swell y={396} fill="#1b5a58" pace="slow" />
    </g>
  );
}

/** One great curling wave, about 90 wide, whose foot is on the origin. */
export function Breaker(): VNode {
  return (
    <g>
      <path d="M-40 0C-6 0 10-14 4-28-2-38-18-36-18-24-42-30-36-66 2-66 34-66 40-30 48 0z" fill="#2f6fb0" />
      <path
        d="M-18-24q-10 4-12-5-10-2-5-12-5-9 5-13 2-11 13-9 8-9 18-4 12-3 17 7-30-6-36 14-4 10 0 22z"
        fill={PAINT.paper}
      />
      <path d="M2-48C22-44 22-20 12-8M20-46c10 12 10 26 8 38" fill="none" stroke={PAINT.foam} />
    </g>
  );
}
