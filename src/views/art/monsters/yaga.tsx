import type { VNode } from 'preact';
import { Beads, Limb, PAINT } from '../shapes.tsx';
import { Eye, Fist, Part, Spell, Talons, When, Wisp, Wisps } from './rig.tsx';

const [FACE, HAIR, KERCHIEF, BLOUSE, HEX] = ['#e6c08e', '#dcdcd4', '#a03a72', '#2f66ad', '#c77be8'];

function Head(): VNode {
  return (
    <Part name="head" x={-10} y={-205}>
      <Part name="tail" x={10} y={-250}>
        <path d="M10-272q50-14 92 4l-28 4q34 6 52 30l-36-10q20 14 24 38l-32-22 4 26q-40-30-76-24z" fill={HAIR} />
        <path d="M40-260q24 0 44 8M40-246q20 4 34 14" fill="none" stroke-width="1.2" />
      </Part>
      <path d="M-34-304q-30-2-40-34 32 0 44 28 2-34 36-36 0 32-28 42z" fill={KERCHIEF} />
      <path d="M-68-278q14-32 52-28 54 8 52 62-2 34-40 48z" fill={KERCHIEF} />
      <path
        d="M-52-322h0M-10-328h0M-20-295h0M2-288h0M18-272h0M24-250h0M18-228h0"
        stroke={PAINT.paper}
        stroke-width="7"
      />
      <circle cx="-31" cy="-305" r="7" fill={KERCHIEF} />
      <path d="M-70-228h50v26h-50z" fill="#5e1712" />
      <Part name="jaw" x={-16} y={-222}>
        <path d="M-28-226q-16 18-44 14-10 2-20-4-8 14 10 24 44 14 80-22z" fill={FACE} />
        <path d="m-68-212 2-16 8 17z" fill={PAINT.paper} stroke-width="1.4" />
        <path d="m-84-194-5 7m12-4-2 8" stroke-width="1.2" />
      </Part>
      <path
        d="M-66-280q-6 10-4 18-44 4-58 46 0 8 8 2 20-18 46-18l-2 8q26 6 48-6-2 14 12 22 24-12 22-40-6-40-72-32z"
        fill={FACE}
      />
      <path d="M-20-240h0" stroke={PAINT.blush} stroke-width="19" />
      <path d="M-78-238q10-6 14 2M-34-234q8-2 12 4M-20-260l10-3m-10 8 10 2" fill="none" stroke-width="1.5" />
      <circle cx="-98" cy="-250" r="4.5" fill={PAINT.wood} stroke-width="1.4" />
      <Eye at="translate(-42 -257) scale(1.1)" lid={FACE} nose="left" />
      <path d="M-62-262q14-22 44-18l-8 5 6 5q-22-4-42 8z" fill={HAIR} stroke-width="1.6" />
      <path d="M-66-282q-16-2-26 10l14-1-6 10 16-8z" fill={HAIR} stroke-width="1.5" />
      <Limb d="M-68-282q62-16 74 30 2 20-8 36" fill={PAINT.gold} width={4} />
      <circle cx="2" cy="-208" r="9" fill="none" stroke={PAINT.gold} stroke-width="3.5" />
    </Part>
  );
}

function Broom(): VNode {
  return (
    <g transform="translate(-146 -150) rotate(-12)">
      <Limb d="M0 76V-90" fill={PAINT.wood} width={7} />
      <path
        class="flaring"
        d="M-9-80q-24-34-22-84l12 18 2-30 11 24 8-28 7 28 13-22v28l13-14Q32-112 9-80z"
        fill={PAINT.straw}
      />
      <path d="M-6-94q-10-24-12-44M0-94l-3-48M4-94l6-46M8-98q10-16 13-34" fill="none" stroke-width="1.2" />
      <path d="M-13-92h26l-3 14h-20z" fill={PAINT.red} stroke-width="1.7" />
    </g>
  );
}

function Mortar(): VNode {
  return (
    <g>
      <path d="M-68-122H78q2 58-34 88l16 24H-50l16-24q-36-30-34-88z" fill={PAINT.wood} />
      <path
        d="M-44-116q0 46 22 80M-12-116l6 80M22-116l-6 80M54-116q0 46-22 80"
        fill="none"
        stroke-width="1.2"
        opacity=".6"
      />
      <path d="M-66-100q70 12 142 0-2 16-10 32-62 12-122 0-8-16-10-32z" fill={PAINT.red} />
      <path d={`M-52-80${'l9-9 9 9-9 9-9-9m24 0'.repeat(5)}`} fill={PAINT.straw} stroke-width="1.2" />
      <path d="M-36-40h82v9h-82z" fill={PAINT.steel} stroke-width="1.7" />
      <path d="M-74-132q80 8 158 0 6 8 0 16-78 10-158 0-6-8 0-16z" fill="#c08445" />
      <Beads d="M-62-122q68 7 138 0" fill={PAINT.straw} />
      <When is="enraged">
        <path d="m-58-92 16-10 8 12 16-4-2 16 12 10-14 8-2 16-16-8q-16-16-18-40z" fill={PAINT.ink} />
        <path d="m-18-94 14-10-4-12 10-12M-8-68l18 6 6 14 16 2" fill="none" stroke-width="3.5" />
        <Limb d="m-36-76-50-6-16 56-20 4" fill={PAINT.bone} width={9} />
        <circle cx="-87" cy="-82" r="10" fill={PAINT.bone} />
        <path d="M-94-32q8 14-4 18l-36 4q-8-10 4-16z" fill={PAINT.bone} />
        <path d="m-132-20 18-3m-18 8 20-3" stroke-width="1.2" />
      </When>
    </g>
  );
}

export function Yaga(): VNode {
  return (
    <>
      <path
        d="M-70-4q-24 0-20-14 8-8 14 0M70-4q44 4 52-14-2-14-16-8M84-40q50 6 70-16"
        fill="none"
        stroke={PAINT.paper}
        stroke-width="4"
      />
      <g class="hovering">
        <g class="ducking">
          <Part name="body" x={0} y={-120}>
            <Part name="arm" x={-40} y={-180}>
              <Broom />
              <Limb d="M-70-156l-30 16-42-10" fill={FACE} width={9} />
              <path d="M-36-196q-36 10-58 42l10 2-2 12 12-2 6 10 36-28z" fill={BLOUSE} />
              <Fist at="translate(-146 -150) rotate(-12)" fill={FACE} />
            </Part>
            <path d="M-48-112q-6-56 10-90l48-24q70-4 56 114z" fill={BLOUSE} />
            <path d="M-44-198q20-28 56-30 56 0 60 64L-8-136z" fill={PAINT.gold} />
            <path
              d="M-40-186l30 52 80-28"
              fill="none"
              stroke={PAINT.red}
              stroke-width="11"
              stroke-dasharray="3 4"
              stroke-linecap="butt"
            />
            <Beads d="M-30-186q16 34 44 0" fill={PAINT.red} size={7} />
            <Head />
            <Part name="hand" x={50} y={-184}>
              <Limb d="M76-164l24 20 34-14" fill={FACE} width={9} />
              <path d="M46-198q30 2 50 34l-11 2v12l-12-3-7 9q-36-24-20-54z" fill={BLOUSE} />
              <path d="m58-182 13-3 4 13-13 3z" fill={PAINT.straw} stroke-width="1.2" stroke-dasharray="2 3" />
              <Talons at="translate(138 -160) rotate(56)" fill={FACE} />
              <When is="casting">
                <Wisp at="translate(172 -178) rotate(56) scale(1.2)" fill={HEX} />
              </When>
            </Part>
          </Part>
        </g>
        <Mortar />
      </g>
      <Spell y={-170}>
        <Wisps fill={HEX} />
      </Spell>
    </>
  );
}
