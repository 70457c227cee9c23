import type { VNode } from 'preact';
import type { MonsterLook } from '../../games/dragon/types.ts';
import { Cave } from './cave.tsx';
import { Forest, HenHut, MillPond, Oak, Stronghold, Wasteland } from './lairs.tsx';
import { Dragon } from './monsters/dragon.tsx';
import { Koschei } from './monsters/koschei.tsx';
import { Leshy } from './monsters/leshy.tsx';
import { Likho } from './monsters/likho.tsx';
import { Nightingale } from './monsters/nightingale.tsx';
import { When } from './monsters/rig.tsx';
import { Vodyanoy } from './monsters/vodyanoy.tsx';
import { Yaga } from './monsters/yaga.tsx';
import { Beads, Joint, Limb, OUTLINED, PAINT } from './shapes.tsx';

interface Drawing {
  readonly Figure: () => VNode;
  readonly Lair: () => VNode;
  readonly scale?: number;
  /** The square of the picture that its portrait shows. */
  readonly crop?: string;
}

const DRAWINGS: Readonly<Record<MonsterLook, Drawing>> = {
  dragon: { Figure: () => <Dragon breed="dragon" />, Lair: Cave, crop: '376 0 400 400' },
  whelp: { Figure: () => <Dragon breed="whelp" />, Lair: Cave, scale: 0.85, crop: '404 66 334 334' },
  miser: { Figure: () => <Dragon breed="miser" />, Lair: Cave, crop: '376 0 400 400' },
  ancient: { Figure: () => <Dragon breed="ancient" />, Lair: Cave, crop: '350 0 400 400' },
  leshy: { Figure: Leshy, Lair: Forest },
  vodyanoy: { Figure: Vodyanoy, Lair: MillPond },
  yaga: { Figure: Yaga, Lair: HenHut },
  nightingale: { Figure: Nightingale, Lair: Oak },
  koschei: { Figure: Koschei, Lair: Stronghold },
  likho: { Figure: Likho, Lair: Wasteland },
};

const BLAZE =
  'M-120 0q-60-50-50-130l22 26q-30-70-4-140l22 40q-6-70 40-120l6 44q20-50 84-76 60 26 84 76l8-44q44 50 38 120l22-40q26 70-4 140l22-26q10 80-50 130z';
const DOME = 'M-196 8C-250-180-170-356-4-356S242-180 196 8';

/** Signs that any monster may need: a dome and a shield while it is guarded, and a mark on its breast while it is open. */
function Signs(): VNode {
  return (
    <>
      <When is="guarded">
        <path d={DOME} fill="#9fd4f0" stroke="none" opacity=".14" />
        <Limb d={DOME} fill="#bfe3f5" width={8} />
        <Beads d={DOME} fill={PAINT.blue} size={5} />
        <g transform="translate(-40 -92)">
          <path d="M0-44q18 12 38 10Q42 26 0 50-42 26-38-34q20 2 38-10z" fill={PAINT.steel} />
          <path d="M0-33q14 9 29 8Q30 20 0 39-30 20-29-25q15 1 29-8z" fill={PAINT.blue} stroke-width="1.4" />
          <path d="M0-20 6-6 20 0 6 6 0 24-6 6-20 0-6-6z" fill={PAINT.paper} stroke-width="1.2" />
        </g>
      </When>
      <When is="open">
        <g transform="translate(-22 -112)">
          <g class="throbbing">
            <path
              d="M0-40 9-22 28-28 22-9 40 0 22 9 28 28 9 22 0 40-9 22-28 28-22 9-40 0-22-9-28-28-9-22z"
              fill={PAINT.straw}
            />
            <circle r="14" fill={PAINT.paper} stroke={PAINT.flame} stroke-width="6" />
            <circle r="5" fill={PAINT.flame} stroke="none" />
          </g>
        </g>
      </When>
    </>
  );
}

/** A monster in its lair, on the right of a `Picture`. */
export function MonsterAtHome({ look }: { look: MonsterLook }): VNode {
  const { Figure, Lair, scale = 1 } = DRAWINGS[look];
  return (
    <g key={look}>
      <Lair />
      <When is="enraged">
        <path d="M0 0h800v400H0z" fill="#6a0a2c" stroke="none" opacity=".5" />
      </When>
      <g transform={`translate(586 366) scale(${scale})`}>
        <When is="enraged">
          <g class="throbbing" stroke="none">
            <path d={BLAZE} fill="#f29a2e" opacity=".75" />
            <path d={BLAZE} fill={PAINT.straw} opacity=".8" transform="scale(.8)" />
          </g>
        </When>
        <Joint name={Lair === Cave ? 'monster dragon' : 'monster upright'}>
          <Figure />
        </Joint>
        <Signs />
      </g>
    </g>
  );
}

/** A square picture that keeps still. It only illustrates: put the monster's name beside it. */
export function MonsterPortrait({ look }: { look: MonsterLook }): VNode {
  const { crop = '384 0 390 390' } = DRAWINGS[look];
  return (
    <svg class="picture monster-portrait" data-look={look} viewBox={crop} aria-hidden="true" {...OUTLINED}>
      <MonsterAtHome look={look} />
    </svg>
  );
}
