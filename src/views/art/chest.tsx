import type { VNode } from 'preact';
import { Beads, PAINT } from './shapes.tsx';

/** An open chest of gold, standing on the origin. */
export function Chest(): VNode {
  return (
    <g>
      <path d="M0-44-62-120l26-8zM0-44l-14-100h28zM0-44l36-84 26 8z" fill={PAINT.straw} stroke="none" opacity=".55" />
      <path d="M-44-44l-6-36q50-22 100 0l-6 36z" fill="#5e3417" />
      <path d="M-50-80q50-22 100 0l-1 8q-49-21-98 0z" fill={PAINT.gold} stroke-width="1.6" />
      <path d="M-42-44q6-14 18-12 8-14 22-9 14-6 24 7 14-2 20 14z" fill={PAINT.straw} stroke-width="1.6" />
      <path d="m-14-58 6 6-6 6-6-6z" fill={PAINT.flame} stroke-width="1.2" />
      <path d="m16-57 5 5-5 5-5-5z" fill={PAINT.wave} stroke-width="1.2" />
      <path d="M-46-44h92L42 0h-84z" fill={PAINT.red} />
      <path d="M-34-44h10l1 44h-10zM24-44h10L33 0H23zM-48-46h96v9h-96z" fill={PAINT.gold} stroke-width="1.6" />
      <path d="M-8-40H8v14l-8 6-8-6z" fill={PAINT.steel} stroke-width="1.6" />
      <Beads d="M-15-10h32" fill={PAINT.straw} size={3.4} />
    </g>
  );
}
