import type { VNode } from 'preact';
import { Beads, Limb, PAINT, Scaled } from '../shapes.tsx';
import { Fist, Part, Spell, Talons, When, Wisp, Wisps } from './rig.tsx';

const [IRON, CLOAK, GLOW] = ['#3a3340', '#4d4a8f', '#b6f05a'];
const { bone, gold, red } = PAINT;

function Head(): VNode {
  return (
    <Part name="head" x={-4} y={-218}>
      <path d="M-36-240h48v22h-48z" fill={PAINT.ink} />
      <Part name="jaw" x={16} y={-240}>
        <path d="M-36-214q-2 24-14 40 14-2 20-14 0 12-4 22 24-14 32-48z" fill="#dcdcd4" stroke-width="1.6" />
        <path d="M-38-228h44l8-16 8 2q0 28-24 34h-28q-10-6-8-20z" fill={bone} />
        <path d="M-30-228v7m8-7v7m8-7v7m8-7v7" stroke-width="1.3" />
      </Part>
      <path d="M-48-296h80q10 30-4 48-6 8-18 6l-2 11h-46l-2-12q-14-2-12-16-2-20 4-37z" fill={bone} />
      <path d="M-30-238v7m8-8v8m8-8v8m8-8v8M22-292l-6 8 6 6M12-250q8 0 12-6" fill="none" stroke-width="1.3" />
      <path d="m-47-278 22 9q0 13-12 12t-10-21zM16-280l-28 11q0 14 14 13t14-24zM-20-258l-6 12h11z" fill={PAINT.ink} />
      <g class="eye-open" stroke="none">
        <circle class="flaring" cx="-36" cy="-266" r="4.5" fill={GLOW} />
        <circle class="flaring" cx="1" cy="-266" r="5.5" fill={GLOW} />
      </g>
      <When is="enraged">
        <Wisp at="translate(-8 -322) scale(1.5 .9)" fill={GLOW} />
      </When>
      <path d="m-50-292-12-44 20 20 4-34 16 30 14-36 12 36 18-30 3 34 21-20-12 44z" fill={gold} />
      <path d="M-52-300q44-8 88 0l-2 12q-42-8-84 0z" fill={PAINT.straw} stroke-width="1.7" />
      <Beads d="M-42-295q34-6 72 0" fill={red} size={5} />
      <path d="m-8-326 6 10-6 9-6-9z" fill={red} stroke-width="1.3" />
    </Part>
  );
}

function Pauldron({ at }: { at: string }): VNode {
  return (
    <g transform={at}>
      <path d="m2-12 18-22-2 28zM16-4l24-8-16 20z" fill={bone} stroke-width="1.6" />
      <path d="M-16-8q30-18 44 22Q0 22-16-8z" fill={gold} />
      <Beads d="M-4-2q8 10 22 10" fill={red} />
    </g>
  );
}

export function Koschei(): VNode {
  return (
    <>
      <Part name="tail" x={0} y={-210}>
        <path
          d="M-40-210h84q60 70 112 186l-28-12-8 26-24-20-16 24-22-22-22 20-20-20-26 18-16-20-26 14-8-18-18 6q8-100 38-182z"
          fill={CLOAK}
        />
        <path
          d="M-30-200h60q34 70 48 150l-24-8-14 14-22-14-22 12-18-14-22 10-14-8q8-80 28-142z"
          fill={red}
          stroke-width="1.5"
        />
        <Beads d="M62-160q44 62 74 120" fill={gold} size={5} />
      </Part>
      <Limb d="M-16-116l-16 54 4 44M18-116l12 54 8 44" fill={IRON} width={13} />
      <path d="M-38-24h20l2 24h-44q-16-2-18-16 20 10 40-8zM28-24h20l4 24H10Q-4-2-6-16q18 10 34-8z" fill={IRON} />
      <path
        d="m-32-76 12 12-10 14-20-14zM30-76l12 12-10 14-20-14zM-40-30h24v8h-24zM26-30h24v8H26z"
        fill={gold}
        stroke-width="1.6"
      />
      <Part name="body" x={0} y={-120}>
        <path d="M-30-206q-36-22-44-72l22 12 10 14h78l12-18 24-14q-6 54-42 78z" fill={CLOAK} />
        <path d="M-24-210q-26-18-34-46l20 12h76l18-16q-8 32-32 50z" fill={red} stroke-width="1.4" />
        <Part name="arm" x={-44} y={-196}>
          <Limb d="M-46-194l-34 50-44-10" fill={bone} width={8} />
          <Limb d="M-92-147l-20-4" fill={IRON} width={15} />
          <circle cx="-80" cy="-144" r="7" fill={bone} />
          <g transform="translate(-128 -156) rotate(-14)">
            <path d="M-10-20q6-14-1-28t0-30 0-30 1-26l10-30 10 30q-6 12 1 26t0 30 0 30-1 28z" fill={PAINT.blade} />
            <path d="M0-24v-112" stroke-width="1.2" />
            <path
              d="M-30-32q10 10 30 8 20 2 30-8-2 20-30 18-28 2-30-18zM-4 10h8l5 14-9 8-9-8z"
              fill={gold}
              stroke-width="1.8"
            />
            <Fist at="scale(.9)" fill={bone} />
          </g>
          <Pauldron at="translate(-44 -200) scale(-1 1)" />
        </Part>
        <Scaled d="M-22-130h46l20 44-22-8-8 16-14-14-14 14-8-16-20 8z" fill="#7c8496" size={8} />
        <path d="M-42-208q42-12 86 0-2 40-24 76h-38q-22-36-24-76z" fill={IRON} />
        <path
          d="M0-202v66M-32-194q32 12 66 0M-29-180q29 14 60 0M-24-166q24 13 50 0M-18-152q18 10 38 0"
          fill="none"
          stroke={bone}
          stroke-width="5"
        />
        <path d="M-24-136h50v12h-50z" fill={gold} />
        <path d="m0-141 10 11-10 11-10-11z" fill={GLOW} stroke-width="1.6" />
        <Head />
        <Part name="hand" x={46} y={-196}>
          <Limb d="M48-194l36 46 44-10" fill={bone} width={8} />
          <Limb d="M96-151l18-4" fill={IRON} width={15} />
          <circle cx="84" cy="-148" r="7" fill={bone} />
          <Talons at="translate(132 -160) rotate(60)" fill={bone} />
          <When is="casting">
            <Wisp at="translate(166 -178) rotate(56) scale(1.2)" fill={GLOW} />
          </When>
        </Part>
        <Pauldron at="translate(46 -200)" />
      </Part>
      <Spell y={-170}>
        <Wisps fill={GLOW} />
      </Spell>
    </>
  );
}
