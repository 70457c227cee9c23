import type { VNode } from 'preact';
import { Beads, Limb, PAINT, Scaled } from '../shapes.tsx';
import { Eye, Fist, Part, Spell, Talons, When, Wisp } from './rig.tsx';

const [HIDE, BELLY, WEED, FIN, WATER] = ['#62b8a8', '#dcecab', '#3f7d36', '#ec8f4a', '#5fb4e0'];

function Head(): VNode {
  return (
    <Part name="head" x={-10} y={-190}>
      <path d="M-62-276q-30 40-22 104l10-16 8 24 120 4 8-20 14 18q10-70-30-114z" fill={WEED} />
      <path
        class="flaring"
        d="M-66-244l-36-26 6 18-14 8 14 8-4 16 34-4zM46-244l42-28-6 20 16 8-16 8 6 18-42-4z"
        fill={FIN}
      />
      <path d="m-70-238-22-12m22 18-22-2M54-238l24-12m-24 18 24-2" stroke-width="1.2" />
      <path d="M-68-224h108l-16 34h-80z" fill="#5e1712" />
      <Part name="jaw" x={40} y={-218}>
        <path
          d="M-60-196q-8 30 6 52l6-14q0 24 14 38l6-22q4 16 16 24l4-26q8 12 16 14l2-24 12 10q12-22 10-52z"
          fill={WEED}
        />
        <path d="M-42-178q-4 10 0 22M-18-176q-4 12 2 28M8-178q4 8 0 18" fill="none" stroke={BELLY} stroke-width="1.6" />
        <path d="M-76-218q56 26 126-4 0 42-62 42-58 0-64-38z" fill={HIDE} />
        <Limb d="M-72-214q52 22 108-2" fill={BELLY} width={6} />
      </Part>
      <path d="M-76-220q-2-26 14-40 8-26 50-26t52 26q16 16 12 40-8 6-14-2-54 18-114 2z" fill={HIDE} />
      <path d="M30-236h0m8-8h0m-14-4h0M-64-236h0" stroke={PAINT.wave} stroke-width="5" />
      <Eye at="translate(-42 -258) scale(1.45)" lid={HIDE} nose="right" />
      <Eye at="translate(6 -258) scale(1.55)" lid={HIDE} nose="left" />
      <path d="M-36-232q0-14 14-14t16 14q-14 8-30 0z" fill="#4a9c92" stroke-width="1.7" />
      <Limb d="M-38-226q-44-10-58 16-8 22-22 16M-4-226q48-12 64 16 8 22 24 16" fill={BELLY} width={4} />
      <path d="M-82-280q10-22 66-24 58 0 78 26-30 6-56-4l-8-8-6 8q-40-2-74 2z" fill={PAINT.leaf} />
      <g stroke-width="1.6" fill={PAINT.paper}>
        <path d="M-14-298q-30 4-42-16 24-6 42 16 18-22 44-16-14 20-44 16z" />
        <path d="M-14-298q-26-8-26-34 22 8 26 34 4-26 28-34 0 26-28 34z" />
        <path d="M-14-298q-16-22 0-44 16 22 0 44z" />
        <path d="M-26-297q12-18 24 0z" fill={PAINT.gold} />
      </g>
    </Part>
  );
}

function Wave(): VNode {
  return (
    <g>
      <path d="M10 130q-60-20-90-90-30-90-110-90-70 4-76 64 26-30 52-10 24 26-6 66-24 36-70 60z" fill={WATER} />
      <path
        d="M-120-24q-30-44-86-34-66 16-66 78l16-12 4 14 12-20 12 8 4-20 18 6 2-18 20 4 6-16 20 10 10-10z"
        fill={PAINT.paper}
      />
      <path
        d="M-170 10q24 60-40 106M-134 10q30 60-10 108M-100 50q14 40-4 68"
        fill="none"
        stroke={PAINT.foam}
        stroke-width="4"
      />
      <Beads d="M-290 20q-6-90 90-100" fill={PAINT.paper} size={9} />
    </g>
  );
}

export function Vodyanoy(): VNode {
  return (
    <>
      <Part name="tail" x={90} y={-30}>
        <path class="flaring" d="M160-84q-36-10-42-52 30 4 44 26 4-32 36-44 8 46-22 72z" fill={FIN} />
        <path d="m160-92-26-30m34 28 20-42" stroke-width="1.2" />
        <Scaled d="M60-70q70 40 94-20l24 2Q180 4 70 0z" fill={PAINT.wave} size={14} />
      </Part>
      <Part name="body" x={0} y={-40}>
        <Part name="arm" x={-66} y={-170}>
          <g transform="translate(-146 -136) rotate(-7)">
            <Limb d="M0 120V-120" fill={PAINT.wood} width={7} />
            <Limb d="M-24-160q-4 42 24 42t24-42M0-118v-52" fill={PAINT.gold} width={5} />
            <path d="m-32-156 8-22 8 22zM-8-166l8-24 8 24zM16-156l8-22 8 22z" fill={PAINT.straw} stroke-width="1.7" />
            <path d="M-8-114q-16 20-8 52l6-18q4 10 8 10l10-44z" fill={WEED} stroke-width="1.5" />
          </g>
          <Limb d="M-66-170l-36 44-38-8" fill={HIDE} width={24} />
          <Fist at="translate(-146 -136) scale(1.2)" fill={HIDE} />
        </Part>
        <path d="M-64-196q56-20 124 0 48 60 44 130H-98q-8-70 34-130z" fill={HIDE} />
        <path d="M-80-70q-8-94 66-96 80 2 78 96z" fill={BELLY} />
        <path d="M-20-92q8-8 12 0-4 6-8 2" fill="none" stroke-width="1.6" />
        <path d="M80-110h0m8 12h0m-12 6h0" stroke={PAINT.wave} stroke-width="6" />
        <Scaled d="M-98-76q96 28 202-2 12 70-50 78H-50q-56-8-48-76z" fill={PAINT.wave} size={14} />
        <Limb d="M-96-76q96 28 198-2" fill={WEED} width={9} />
        <Beads d="M-88-74q90 25 184-2" fill={PAINT.paper} size={7} />
        <path d="M-10-46l-18-22q18-20 38 0z" fill={FIN} stroke-width="1.7" />
        <path d="m-10-48-8-24m8 24 1-28m-1 28 10-24" stroke-width="1.1" />
        <Head />
        <Part name="hand" x={66} y={-168}>
          <Limb d="M66-168l36 22 28-22" fill={HIDE} width={23} />
          <g transform="translate(134 -172) rotate(36) scale(1.3)">
            <path d="M0 0-17-35q9 7 17-6 6 14 20 11-2 12 8 17z" fill={FIN} stroke-width="1.2" />
            <Talons at="scale(1)" fill={HIDE} />
          </g>
          <When is="casting">
            <Wisp at="translate(168 -202) rotate(56) scale(1.2)" fill={WATER} />
          </When>
        </Part>
      </Part>
      <Spell y={-130}>
        <Wave />
      </Spell>
    </>
  );
}
