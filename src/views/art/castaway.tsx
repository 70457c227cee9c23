import type { VNode } from 'preact';
import { hashText } from '../../engine/hash.ts';
import { itemAt } from '../../engine/lists.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { Beads, Limb, PAINT } from './shapes.tsx';

interface Costume {
  readonly coat: string;
  /** Drawn behind the head. */
  readonly back?: VNode;
  readonly front: VNode;
  readonly size?: number;
}

const MOUSTACHE = 'M0-71q-10-5-14 2-4 3-8-1 4 11 14 7l8-3 8 3q10 4 14-7-4 4-8 1-4-7-14-2z';
const BEARD = 'M-21-76q4 12 12 12 9 8 18 0 8 0 12-12 4 32-21 42-25-10-21-42z';

const MILADY: Costume = {
  coat: PAINT.red,
  back: (
    <g>
      <path d="M-30-72C-44-108-12-114 0-134 12-114 44-108 30-72z" fill={PAINT.red} />
      <Beads d="M-27-80C-33-106-10-108 0-124 10-108 33-106 27-80" fill={PAINT.paper} size={4.4} />
      <path d="m0-117 5 7-5 7-5-7z" fill={PAINT.straw} stroke="none" />
    </g>
  ),
  front: (
    <g>
      <path d="M-21-80q0-22 21-22t21 22Q6-84 0-96q-6 12-21 16z" fill={PAINT.gold} />
      <Limb d="M-20-72q-8 16-2 28t-2 26" fill={PAINT.gold} width={6} />
      <Beads d="M-11-52q11 16 24 0" fill={PAINT.paper} size={4.4} />
    </g>
  ),
};

const SNOB: Costume = {
  coat: PAINT.plum,
  front: (
    <g>
      <path d="M-12-57 0-24l12-33z" fill={PAINT.paper} />
      <path d="m-9-56 18 10v-10l-18 10z" fill={PAINT.flame} stroke-width="1.4" />
      <path d="m-17-96-3-36h40l-3 36z" fill="#3a3040" />
      <path d="M-17-104h34v8h-34z" fill={PAINT.flame} stroke-width="1.4" />
      <path d="M-28-97q28 8 56 0" fill="none" stroke-width="5" />
      <path d="M15-81a7 7 0 1 0 0 .1q8 20 4 34" fill="none" stroke="#946410" stroke-width="1.8" />
    </g>
  ),
};

const CAPTAIN: Costume = {
  coat: PAINT.blue,
  front: (
    <g>
      <Limb d="m-30-47 10-5M30-47l-10-5" fill={PAINT.gold} width={6} />
      <Beads d="M-8-28v24M8-28v24" fill={PAINT.gold} size={4.6} />
      <path d={BEARD} fill={PAINT.paper} />
      <path d="m-21-98-8-12q29-18 58 0l-8 12z" fill={PAINT.paper} />
      <path d="M-22-99h44l3 8q-25 5-50 0z" fill={PAINT.sea} />
      <circle cy="-105" r="4.5" fill={PAINT.gold} stroke-width="1.3" />
    </g>
  ),
};

const BOSUN: Costume = {
  coat: PAINT.paper,
  size: 1.1,
  front: (
    <g>
      <path d="M-25-45h50M-29-34h58M-30-23h60M-31-12h62" stroke={PAINT.blue} stroke-width="5" stroke-linecap="butt" />
      <path d={MOUSTACHE} fill={PAINT.ink} stroke-width="1" />
      <path d="M-22-88q2-18 22-18t22 18l12 12-14-3 2-9q-22-6-44 0z" fill={PAINT.flame} />
      <Beads d="M-13-96q13-5 28 0" fill={PAINT.paper} size={3.6} />
      <circle cx="-23" cy="-70" r="4" fill="none" stroke="#946410" />
    </g>
  ),
};

const LADLE: Costume = {
  coat: PAINT.leaf,
  front: (
    <g>
      <path d="M-15-50h30l4 56h-38z" fill={PAINT.paper} />
      <path d={MOUSTACHE} fill="#c8642a" stroke-width="1.2" />
      <Limb d="m20-104 22-12" fill={PAINT.wood} width={4} />
      <path d="M-21-93v-20q21-6 42 0v20z" fill={PAINT.steel} />
      <Limb d="M-24-93h48" fill={PAINT.steel} width={3} />
    </g>
  ),
};

const KID: Costume = {
  coat: PAINT.gold,
  size: 0.82,
  front: (
    <g>
      <path d="M-14-54v58M14-54v58" stroke={PAINT.red} stroke-width="5" />
      <path d="m-22-82-4-12h52l-4 12-6-8-6 4-6-5-8 5-6-4z" fill="#c8642a" stroke-width="1.6" />
      <path d="m-30-94 30-34 30 34z" fill={PAINT.paper} />
      <path d="M-34-102h68l-7 9h-54z" fill={PAINT.paper} />
    </g>
  ),
};

const CREW = new Map(
  Object.entries({ Миледи: MILADY, Сноб: SNOB, Капитан: CAPTAIN, Боцман: BOSUN, Черпак: LADLE, Шкет: KID }),
);

const COATS = [PAINT.wave, PAINT.flame, PAINT.plum, PAINT.blue, PAINT.leaf];
// Nothing is known of a newcomer but the name, so these suit anyone.
const HATS = [
  'M-36-92 0-122l36 30q-36 6-72 0z',
  'M-34-96q10-2 14-18 20-12 40 0 4 16 14 18-34 12-68 0z',
  'M-21-92q-2-34 30-32 18 2 22 22-8-8-13-6l3 16z',
  'M-27-70v-26q0-18 27-18t27 18v26q-8 0-8-22h-38q0 22-8 22z',
];

function costumeOf(name: Name): Costume {
  const text = nameIn(name, 'ru');
  const [coat, hat, felt] = hashText(text);
  const pick = (list: readonly string[], word: number): string => itemAt(list, Math.abs(word) % list.length);
  const front = (
    <g>
      <path d={pick(HATS, hat)} fill={pick([PAINT.gold, PAINT.wood, PAINT.red], felt)} />
      <Beads d="M-15-99h32M0-46v46" fill={PAINT.paper} />
    </g>
  );
  return CREW.get(text) ?? { coat: pick(COATS, coat), front };
}

/** A castaway from the waist up. The six of the crew have their own costumes. */
export function CastawayFigure({ name, isSpent = false }: { name: Name; isSpent?: boolean }): VNode {
  const { coat, back, front, size = 1 } = costumeOf(name);
  return (
    <g transform={`scale(${size})`}>
      {back}
      <path d="M-33 8c0-46 0-66 33-66S33-38 33 8z" fill={coat} />
      <circle cy="-79" r="21.5" fill={PAINT.skin} />
      <path d="M-13-72h0M13-72h0" stroke={PAINT.blush} stroke-width="8" />
      <path d="M-8-82v1M8-82v1" stroke-width="4" />
      <path d={`m0-80-3 7h4${isSpent ? 'M-5-64q5-5 10 0' : 'M-5-67q5 5 10 0'}`} fill="none" stroke-width="1.6" />
      {front}
      {isSpent && <path d="M31-92q-9 13 0 13t0-13z" fill="#8cc8f0" stroke-width="1.3" />}
    </g>
  );
}
