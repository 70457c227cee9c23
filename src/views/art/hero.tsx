import type { VNode } from 'preact';
import { Beads, Joint, Limb, PAINT, Scaled } from './shapes.tsx';

interface HeroProps {
  readonly livery?: string;
  readonly beard?: string;
  readonly hasShield?: boolean;
}

function Head({ beard, livery }: { beard: string; livery: string }): VNode {
  return (
    <g class="hero-head">
      <Scaled d="M-20-184q-10 20-10 40 26 10 50 0l2-40z" fill={PAINT.steel} size={6} />
      <path d="M-11-186h35q3 14 0 26l-18 10q-18-6-17-36z" fill={PAINT.skin} />
      <path d="M-11-170q6 8 14 5 8-4 22-1 4 22-12 36-22-8-24-40z" fill={beard} />
      <path d="M1-161q8-8 14-4 7-4 14 3-8 3-14-1-6 5-14 2zM7-151l3 11M17-152l-1 10" fill={beard} stroke-width="1.4" />
      <path d="m15-180 5 12h-6" fill={PAINT.skin} stroke-width="1.5" />
      <path d="M-2-170h0" stroke={PAINT.blush} stroke-width="7" />
      <path class="eye-open" d="M6-177v1M21-177v1" stroke-width="3.6" />
      <path class="eye-shut" d="m3-179 6 5m0-5-6 5" stroke-width="1.6" />
      <path d="M2-228v-20" />
      <path d="M2-248q-14-2-30 6 16 2 30 7z" fill={livery} stroke-width="1.5" />
      <path d="M-22-190C-22-212-2-212 2-232 6-212 26-212 26-190z" fill={PAINT.steel} />
      <path d="M2-226q-8 18-8 34M2-226q9 18 10 34" fill="none" stroke-width="1.1" />
      <path d="M-23-193h50v9h-50z" fill={PAINT.gold} />
      <Beads d="M-17-188.500h42" fill={PAINT.red} size={3.4} />
    </g>
  );
}

function Shield({ livery }: { livery: string }): VNode {
  return (
    <g class="hero-shield">
      <path d="M38-146c22 0 32 16 31 34-2 26-16 50-31 68-15-18-29-42-31-68-1-18 9-34 31-34z" fill={PAINT.gold} />
      <path
        d="M38-139c17 0 25 13 24 27-2 21-12 41-24 57-12-16-22-36-24-57-1-14 7-27 24-27z"
        fill={livery}
        stroke-width="1.4"
      />
      <path
        d="m38-132 4 13 11-6-5 12 11 4-11 4 5 12-11-6-4 30-4-30-11 6 5-12-11-4 11-4-5-12 11 6z"
        fill={PAINT.straw}
        stroke-width="1.2"
      />
      <circle cx="38" cy="-109" r="6" fill={PAINT.steel} stroke-width="1.4" />
    </g>
  );
}

/** A bogatyr who stands on the origin and faces right. */
export function Hero({ livery = PAINT.red, beard = '#d9a04a', hasShield = true }: HeroProps): VNode {
  return (
    <Joint name="hero">
      <Joint name="hero-cloak">
        <path d="M-8-152C-48-148-60-98-92-44q20-4 28 12 18-12 34 2L5-80z" fill={livery} />
        <Beads d="M-80-51q14 0 19 8 14-7 28 0" fill={PAINT.straw} />
        <path d="M-34-124q-10 36-24 62" fill="none" stroke-width="1.2" />
      </Joint>
      <path d="m-25-62-9 28h21l11-28zM4-62l10 28h21l-8-28z" fill={PAINT.blue} />
      <path d="M-36-36h24l-4 23q12 3 20-2Q2 0-12 0h-26zM12-36h24l-2 23q12 3 20-2Q52 0 38 0H14z" fill={PAINT.flame} />
      <path d="M-37-40h26v8h-26zM11-40h26v8H11z" fill={PAINT.gold} stroke-width="1.6" />
      <path d="m-30-80-7 27q37 11 75 0l-8-27z" fill={livery} />
      <Beads d="M-30-57q30 8 62 0" fill={PAINT.straw} />
      <Scaled d="M-28-148q28-10 55 0l1 44 5 36q-33 10-65 0l6-36z" fill={PAINT.steel} size={7} />
      <path d="M-27-106q27 6 55 0l1 10q-28 6-57 0z" fill={PAINT.gold} />
      <circle cx="-2" cy="-126" r="11" fill={PAINT.gold} stroke-width="1.6" />
      <circle cx="-2" cy="-126" r="4" fill={livery} stroke-width="1.2" />
      <Limb d="M24-140l12 22-6 16" fill={PAINT.steel} width={14} />
      <circle cx="28" cy="-100" r="7" fill={PAINT.skin} />
      <Head beard={beard} livery={livery} />
      {hasShield && <Shield livery={livery} />}
      <Joint name="hero-sword">
        <Limb d="M-26-138l-28 2-6-20" fill={PAINT.steel} width={14} />
        <g transform="translate(-61 -164) rotate(-12)">
          <path d="M-6-12v-72l6-14 6 14v72z" fill={PAINT.paper} />
          <path d="M0-16v-64" stroke-width="1" />
          <path d="M-16-16q16 5 32 0v7h-32zM-4 6h8l2 9H-6z" fill={PAINT.gold} stroke-width="1.8" />
          <circle r="8.5" fill={PAINT.skin} />
        </g>
      </Joint>
    </Joint>
  );
}
