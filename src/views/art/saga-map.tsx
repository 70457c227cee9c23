import type { VNode } from 'preact';
import { range } from '../../engine/lists.ts';
import { Hull, placeX, SeatShield } from './boat.tsx';
import { Tent } from './covers.tsx';
import { Hero } from './hero.tsx';
import { Breaker } from './sea.tsx';
import { Beads, Cloud, Fir, Limb, PAINT, Picture, Sun, Toadstool, Town } from './shapes.tsx';

const COAST = 'M168 96q40 26 22 62t14 70q44 30 24 78t30 99';
const SEA_LANE = 'M104 296q70 6 112-34';
const ROAD = 'M216 262C270 230 226 172 280 152S330 310 416 304 500 156 552 152 596 310 688 304';
const RIPPLES = [
  [20, 124],
  [104, 140],
  [14, 330],
  [166, 322],
  [40, 378],
  [170, 380],
] as const;

interface LairProps {
  readonly isCleared: boolean;
}

/** Eyes that do not say whose they are, or the hero's banner once their owner is slain. */
function Tenant({ at, isCleared }: LairProps & { at: string }): VNode {
  if (isCleared) {
    return (
      <g transform={at} stroke-width="1.6">
        <Limb d="M0 30v-84" fill={PAINT.gold} width={3} />
        <path d="M3-54q22-6 46 2l-12 12 12 14q-24-8-46-2z" fill={PAINT.flame} />
        <circle cx="19" cy="-42" r="5" fill={PAINT.straw} />
      </g>
    );
  }
  return (
    <g transform={at} stroke="none">
      <path d="M-16-5l12 6q-9 6-12-6zM16-5 4 1q9 6 12-6z" fill={PAINT.straw} />
    </g>
  );
}

function Sea({ isAfloat }: { isAfloat: boolean }): VNode {
  return (
    <g>
      <path d="M-5 96h300v309H-5z" fill="#46958a" stroke-width="1.5" />
      {RIPPLES.map(([x, y]) => (
        <path key={`${x} ${y}`} d={`M${x} ${y}q8-9 16 0 8-9 16 0 8-9 16 0`} fill="none" stroke={PAINT.foam} />
      ))}
      <g transform="translate(40 176) rotate(-18)" stroke-width="1.6">
        <Limb d="M0 0v-46" fill={PAINT.wood} width={3} />
        <path d="M3-42q22 10 20 30H3z" fill={PAINT.paper} />
      </g>
      <g transform="translate(46 184) scale(.5)">
        <Breaker />
      </g>
      <g transform="translate(104 236)">
        <g class="rocking">
          <g transform="scale(.3)" stroke-width="5">
            <g transform="translate(-10 40)">{isAfloat && <Hero />}</g>
            <g transform="translate(84 0) scale(-1 1)">
              <Hull places={3} />
            </g>
            {range(3).map((place) => (
              <g key={place} transform={`translate(${placeX(place - 1)} 0)`}>
                <SeatShield seat={place + 1} />
              </g>
            ))}
          </g>
        </g>
      </g>
      <path d="M40 268q8-14 22-8t22 0 22 0 22 0 22 0 20 6" fill="#46958a" stroke={PAINT.foam} />
    </g>
  );
}

function Thicket(lair: LairProps): VNode {
  return (
    <g transform="translate(416 280)">
      <Fir at="translate(-22 -22) scale(.85)" fill="#1f5a45" />
      <Fir at="translate(20 -20) scale(.95)" fill="#1f5a45" />
      <Fir at="translate(0 0) scale(1.05 .95)" />
      <Fir at="translate(-40 2) scale(.65)" />
      <Fir at="translate(42 0) scale(.6)" />
      <Tenant {...lair} at="translate(0 -32)" />
    </g>
  );
}

function Barrow(lair: LairProps): VNode {
  return (
    <g transform="translate(552 134)">
      <path d="M-84 0q14-40 40-48 14-40 46-38t42 42q28 8 40 44z" fill="#8d8a78" />
      <path d="M-44-48q8 8 8 20M44-44q-10 6-10 18M-6-74l10 8" fill="none" stroke-width="1.4" />
      <path d="M-26 0q-2-52 26-52T26 0z" fill={PAINT.ink} />
      <Tenant {...lair} at="translate(0 -28)" />
    </g>
  );
}

function Crag(lair: LairProps): VNode {
  return (
    <g transform="translate(700 284)">
      <path
        d="M-2-156q-22-18-4-34-8-22 16-26 8-20 30-10 24-4 24 16-2 20-26 16-2 20-24 16 2 16-6 22z"
        fill="#6f6470"
        stroke-width="1.5"
      />
      <path d="M-84 0l22-62 14 12 30-104h36l24 84 16-22L96 0z" fill="#4a3345" />
      <path d="M-18-154h36l8 30-12-10-6 30-10-26-12 14-10-16z" fill={PAINT.flame} stroke-width="1.6" />
      <path d="M-48-50l8 26M42-70l-8 30" fill="none" stroke-width="1.4" />
      <path d="M-34 0l6-44 16-20L8-46l8 46z" fill={PAINT.ink} />
      <Tenant {...lair} at="translate(-10 -34)" />
    </g>
  );
}

/** The saga's road: over the sea, to the prince's town, and past three lairs. */
export function SagaMap({ isAfloat, slain }: { isAfloat: boolean; slain: number }): VNode {
  return (
    <Picture>
      <path d="M0 0h800v400H0z" fill={PAINT.sky} stroke="none" />
      <path d="M0 56q200-22 400-2t400-8v120H0z" fill={PAINT.dawn} stroke="none" />
      <Sun x={70} y={48} />
      <Cloud at="translate(420 44) scale(.6)" />
      <Sea isAfloat={isAfloat} />
      <path d={`${COAST}H805V84q-70-26-150 4-120-24-220 2-130-26-267 6z`} fill="#8fb368" />
      <path d="M805 170q-130-30-170 50t-70 185h240z" fill="#7a8f5c" stroke="none" />
      <Limb d={COAST} fill="#e6c583" width={14} />
      <Beads d={SEA_LANE} fill={PAINT.paper} size={5} />
      <Limb d={ROAD} fill="#e6c583" width={15} />
      <Beads d={ROAD} fill={PAINT.red} size={4.5} />
      <g transform="translate(280 130) scale(.9)">
        <Town />
      </g>
      <g transform="translate(376 52) scale(.3)" stroke-width="5">
        <Tent x={0} colour={PAINT.red} />
        <Tent x={140} colour={PAINT.blue} />
      </g>
      <Thicket isCleared={slain > 0} />
      <Barrow isCleared={slain > 1} />
      <Crag isCleared={slain > 2} />
      {slain > 2 && (
        <g transform="translate(306 380) scale(.5)" stroke-width="3.4">
          <Hero />
        </g>
      )}
      <Fir at="translate(278 268) scale(.6)" fill="#1f5a45" />
      <Fir at="translate(548 300) scale(.6)" />
      <Fir at="translate(530 330) scale(.5)" fill="#1f5a45" />
      <Toadstool at="translate(514 384) scale(.7)" />
    </Picture>
  );
}
