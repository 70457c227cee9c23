import type { ComponentChildren, VNode } from 'preact';
import { Beads, Limb, PAINT } from './shapes.tsx';

const SEAT_WIDTH = 84;

/** Where a place in the boat is, counted from 0 at the bow. The gunwale is at y = 0. */
export function placeX(index: number): number {
  return index * SEAT_WIDTH;
}

/** Puts a boat of any length on the water, with room for the island before its bow. */
export function Afloat({ places, children }: { places: number; children: ComponentChildren }): VNode {
  const scale = Math.min(1.05, 630 / (placeX(places - 1) + 250));
  return (
    <g transform={`translate(482 ${350 - 66 * scale}) scale(${scale})`}>
      <g class="rocking">
        <g transform={`translate(${12 - placeX(places - 1) / 2} 0)`}>{children}</g>
      </g>
    </g>
  );
}

function HorseHead(): VNode {
  return (
    <g>
      <path d="m-96-142 22-6-2 16 20 2-10 15 18 10-15 10 13 14-16 6 10 16-18 4z" fill={PAINT.gold} />
      <path
        d="M-50 44C-112 20-112-40-98-92l-26 10q-16 0-14-16l28-36 4-18 12 14c30 10 30 50 26 78-2 30 4 54 28 60z"
        fill={PAINT.flame}
      />
      <path d="m-126-112 14 24" stroke={PAINT.straw} stroke-width="4" />
      <circle cx="-104" cy="-118" r="5" fill={PAINT.paper} stroke-width="1.5" />
      <path d="M-105-118h0M-130-96h0" stroke-width="4" />
      <Beads d="M-84-100q-10 60 8 100" fill={PAINT.straw} size={6} />
    </g>
  );
}

export function Hull({ places }: { places: number }): VNode {
  const stern = placeX(places - 1);
  return (
    <g>
      <HorseHead />
      <g transform={`translate(${stern} 0)`}>
        <path d="M40 44C96 26 112-24 96-62c-10-22-42-18-40 4 2 14 18 12 20 4C88-30 70-4 40 0z" fill={PAINT.flame} />
        <Beads d="M74 8q26-34 14-62" fill={PAINT.straw} size={5} />
      </g>
      <path d={`M-86-8Q-64 0-40 0H${stern + 40}q22 0 44-8-4 76-74 92H-10q-72-14-76-92z`} fill={PAINT.wood} />
      <path d={`M-70 40H${stern + 68}M-52 60H${stern + 50}`} stroke-width="1.3" />
      <Limb d={`M-86-8Q-64 0-40 0H${stern + 40}q22 0 44-8`} fill={PAINT.gold} width={9} />
      <Beads d={`M-44 0H${stern + 46}`} fill={PAINT.red} />
    </g>
  );
}

/** The round shield that hangs by a seat and bears its number. */
export function SeatShield({ seat, isLost = false }: { seat: number; isLost?: boolean }): VNode {
  const colour = seat % 2 ? PAINT.red : PAINT.blue;
  return (
    <g transform="translate(0 26)">
      <circle r="21" fill={isLost ? '#6d5a48' : PAINT.gold} />
      <circle r="16" fill={isLost ? '#4a3a2c' : colour} stroke-width="1.2" />
      <text y={seat < 100 ? 8 : 4} font-size={seat < 100 ? 25 : 13} fill={isLost ? '#a8957c' : PAINT.paper}>
        {seat}
      </text>
    </g>
  );
}

export function Oar(): VNode {
  return (
    <g transform="translate(30 2)">
      <g class="oar">
        <Limb d="M-16-30 22 44" fill={PAINT.straw} width={4} />
        <path d="m17 44 9-5 22 32-16 9z" fill={PAINT.straw} />
        <circle cx="-13" cy="-24" r="6.5" fill={PAINT.skin} stroke-width="1.8" />
      </g>
    </g>
  );
}
