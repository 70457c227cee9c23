import type { VNode } from 'preact';
import { Beads, Limb, PAINT, Scaled } from '../shapes.tsx';
import { Eye, Fist, Part, Spell, When } from './rig.tsx';

const [HAIR, KAFTAN, BREECHES, FEATHER] = ['#33282a', '#3f9d4e', '#2f66ad', '#c08445'];
const { skin, gold, paper, red } = PAINT;
const WHISTLE = 'M-14-12q-8 12 0 24M-32-24q-14 24 0 48M-52-36q-20 36 0 72';

function Head(): VNode {
  return (
    <Part name="head" x={-6} y={-205}>
      <path d="M14-304q14-46 72-46-6 12-18 16l8 4q-12 12-28 12l6 5q-16 10-40 9z" fill={paper} />
      <path d="M14-304q24-28 56-38" fill="none" stroke-width="1.2" />
      <path
        d="M-54-280q-18 40-8 66l8-4q0 22 14 32l6-6q8 16 24 22l6-12 12 6q16-8 22-22l10 4q10-12 10-26l14 2q0-36-22-62z"
        fill={HAIR}
      />
      <circle cx="46" cy="-250" r="10" fill={skin} />
      <circle cx="52" cy="-232" r="9" fill="none" stroke={gold} stroke-width="4" />
      <path class="flushing" d="M-52-284h90l2 32q12 14 2 32-14 20-52 20-36 0-50-18-10-18 6-34z" fill={skin} />
      <path d="M-48-232h0M24-232h0" stroke={PAINT.blush} stroke-width="20" />
      <When is="casting">
        <path d="M-40-246q-30-10-34 14 2 26 32 18M12-246q36-12 40 14-2 28-38 18" fill={PAINT.blush} />
      </When>
      <Eye at="translate(-34 -259)" lid={skin} nose="right" fill={paper} />
      <path d="m-52-277 32 10M-4-268l30-8" stroke={HAIR} stroke-width="7" />
      <path d="M-22-282 40-252" stroke-width="3" />
      <path d="M-4-268l28 6q0 16-16 15t-12-21z" fill={PAINT.ink} />
      <circle cx="-18" cy="-217" r="8" fill="#5e1712" stroke={red} stroke-width="3.5" />
      <path
        d="M-18-238q-22-4-32 10-10 8-22-4 2 22 24 18 20-4 30-16 10 12 32 16 22 2 24-18-12 12-22 4-12-14-34-10z"
        fill={HAIR}
        stroke-width="1.4"
      />
      <path d="M-16-260q-20 14-14 22 12 8 24 0 2-8-4-14" fill="#eeac86" stroke-width="1.7" />
      <path d="M-48-296q6-40 46-36 36 4 42 36z" fill={red} />
      <Scaled d="M-58-300q52-14 104 0 8 10 0 20-52-12-104 0-8-10 0-20z" fill={PAINT.wood} size={8} />
      <circle cx="16" cy="-300" r="7" fill={gold} stroke-width="1.6" />
      <When is="casting">
        <path transform="translate(-64 -216)" d={WHISTLE} fill="none" stroke={paper} stroke-width="6" />
      </When>
    </Part>
  );
}

function Flail(): VNode {
  return (
    <g transform="translate(-132 -160) rotate(-10)">
      <Limb d="M0 26V-92" fill={PAINT.wood} width={8} />
      <path d="M0-96q-34-14-40 24" fill="none" stroke-width="1.6" />
      <Beads d="M0-96q-34-14-40 24" fill={PAINT.ink} size={5} />
      <path d="M-7-98H7v12H-7z" fill={gold} stroke-width="1.6" />
      <path
        d="m-40-82 7 14 15-5-4 15 14 7-14 7 4 15-15-5-7 14-7-14-15 5 4-15-14-7 14-7-4-15 15 5z"
        fill={paper}
        stroke-width="1.6"
      />
      <circle class="flaring" cx="-40" cy="-51" r="18" fill={PAINT.steel} />
      <Fist at="scale(1.1)" fill={skin} />
    </g>
  );
}

function Boot({ at }: { at: string }): VNode {
  return (
    <g transform={at}>
      <path d="M-14 0h28l2 46h-40q-18-4-20-24 14 14 30 4z" fill={gold} />
      <path d="M-17-4h34v10h-34z" fill={red} stroke-width="1.7" />
      <path d="M-2 16q10 4 4 12-6 2-6-4" fill="none" stroke={red} stroke-width="2" />
    </g>
  );
}

/** He sits on the bough of his backdrop. */
export function Nightingale(): VNode {
  return (
    <>
      <Part name="tail" x={20} y={-200}>
        <path
          d="M20-220q100-14 160 70l-26-6q22 20 24 48l-28-18q10 22 4 44l-24-26q0 22-10 36l-20-28-60-20z"
          fill={FEATHER}
        />
        <path d="m120-176 34 20m-40-4 36 40m-46-24 26 42" fill="none" stroke-width="1.3" />
        <Scaled d="M20-220q70-10 120 28-10 50-70 62z" fill={PAINT.wood} size={14} />
      </Part>
      <Part name="body" x={0} y={-100}>
        <Part name="arm" x={-56} y={-188}>
          <Limb d="M-56-188l-34 38-26-6" fill={KAFTAN} width={26} />
          <Limb d="M-113-168l-5 24" fill={gold} width={6} />
          <Flail />
        </Part>
        <path d="M-54-208q54-18 110 0 34 50 28 118H-82q-6-68 28-118z" fill={KAFTAN} />
        <path d="M-24-190q-10 40-6 74h18q-4-34 6-74z" fill={gold} stroke-width="1.6" />
        <path d="M-42-162h44M-44-148h44" stroke={PAINT.straw} stroke-width="4" />
        <path d="M-80-136q80 20 162 0l3 20q-84 20-167 0z" fill={red} />
        <Beads d="M-72-124q74 17 150 0" fill={PAINT.straw} size={5} />
        <Head />
        <Limb d="M56-186l22 42-56-34" fill={KAFTAN} width={25} />
        <Limb d="M28-188l-13 21" fill={gold} width={6} />
        <Limb d="M0-194l-14-20M8-196l-12-20" fill={skin} width={6} />
        <path d="M-8-194q10-12 24-4 6 14-6 22-18 0-18-18z" fill={skin} />
      </Part>
      <Boot at="translate(-66 -58) rotate(10)" />
      <Boot at="translate(36 -54) rotate(-8)" />
      <path d="M-78-110q-26 14-12 44 22 14 44 2l30-18 28 20q22 12 46-2 34-16 24-46-80 18-160 0z" fill={BREECHES} />
      <path
        d="M-70-102q-10 18-4 36M-48-98q-8 16-6 32M30-98q-4 18 2 36M56-102q4 18-4 36"
        fill="none"
        stroke={paper}
        stroke-width="3"
      />
      <Spell y={-200}>
        <g fill="none" transform="rotate(-14) scale(3.2 2.4)">
          <path d={`${WHISTLE}M-74-46q-24 46 0 92`} stroke-width="5" />
          <path d={`${WHISTLE}M-74-46q-24 46 0 92`} stroke={paper} stroke-width="3.6" />
        </g>
      </Spell>
    </>
  );
}
