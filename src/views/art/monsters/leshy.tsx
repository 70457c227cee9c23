import type { VNode } from 'preact';
import { Beads, Limb, PAINT, Scaled, Toadstool } from '../shapes.tsx';
import { Eye, Fist, Part, Spell, Talons, When, Wisp } from './rig.tsx';

const [BARK, SAPWOOD, MOSS, COAT] = ['#8a6238', '#b5854e', '#86b552', '#d9822b'];
const ROOT = 'M-60-92q6 42-12 60-12 12-32 18l-10 14 32-6 6 6 14-9 12 9 10-11 20 11q-8-44 10-92z';

function Leaf({ at }: { at: string }): VNode {
  return (
    <g transform={at} stroke-width="1.4">
      <path class="flaring" d="M0 0Q-16-14 0-32 16-14 0 0z" fill={PAINT.leaf} />
      <path d="M0 0v-20" />
    </g>
  );
}

function Owl(): VNode {
  return (
    <g transform="translate(84 -296)" stroke-width="1.5">
      <path d="M-13-40l7 5H6l7-5q9 38-13 40-22-2-13-40z" fill={PAINT.bone} />
      <path d="M-15-20q8 6 6 16M15-20Q7-14 9-4M-3-12l3 3 3-3" fill="none" />
      <path d="M-6-27h0M6-27h0" stroke={PAINT.gold} stroke-width="11" />
      <path d="M-7-27h0M5-27h0" stroke-width="4.5" />
      <path d="m-2-22 2 5 2-5z" fill={PAINT.ink} />
    </g>
  );
}

function Head(): VNode {
  return (
    <Part name="head" x={-8} y={-195}>
      <Limb
        d="M-42-274l-26-24-6-30m6 30-30-2-12-12M22-274l26-20 2-32m-2 32 58-2 12-14M-12-280l-2-30 12-14"
        fill={BARK}
        width={7}
      />
      {[
        '-74 -324) rotate(-30',
        '-72 -314) rotate(50',
        '-108 -310) rotate(-50',
        '-94 -300) rotate(-130',
        '50 -322) rotate(14',
        '49 -310) rotate(-56',
        '116 -308) rotate(36',
        '106 -296) rotate(124',
        '-3 -322) rotate(20',
        '-14 -306) rotate(-50',
      ].map((at) => (
        <Leaf key={at} at={`translate(${at})`} />
      ))}
      <Owl />
      <path d="M-58-252l-24-10 8 22 16 8zM38-254l28-12-8 24-20 10z" fill={SAPWOOD} />
      <path d="m-62-286 16 8 10-14 14 12 14-10 12 12 16-12 8 12 14-6q-4 46 2 96H-62q5-50 0-98z" fill={BARK} />
      <path d="M-36-278v10M-10-278v16M14-276v8M32-270q-4 18 2 36" fill="none" stroke-width="1.3" />
      <Eye at="translate(-38 -246) scale(1.1)" lid={SAPWOOD} nose="right" />
      <Eye at="translate(6 -246) scale(1.2)" lid={SAPWOOD} nose="left" />
      <path
        d="M-22-254q-14-22-44-16l8 5-6 6q22-4 42 5zM-12-254q16-24 48-16l-8 5 7 7q-26-5-47 4z"
        fill={MOSS}
        stroke-width="1.6"
      />
      <path d="M-46-218h62v34h-62z" fill="#3d1d12" />
      <Part name="jaw" x={24} y={-214}>
        <path
          d="M-62-228q-20 32-6 66l8-10q-2 24 12 42l6-14q4 26 20 44l12-34 8 16q14-16 16-38l10 12q10-14 10-30l10 8q12-32-2-62-10 28-56 28-38 0-48-28z"
          fill={MOSS}
        />
        <path d="m-36-203 4-9 5 11zm26 3 5-11 5 9z" fill={PAINT.paper} stroke-width="1.3" />
        <path
          d="M-52-194q-2 16 4 32M-32-186q-2 20 6 44M-12-186q4 14 0 32M10-190q4 10 0 22M30-202q3 8 1 14"
          fill="none"
          stroke-width="1.3"
        />
        <path d="M-40-170h0m5 5h0m-7 3h0M20-180h0m4 6h0" stroke={PAINT.red} stroke-width="6" />
      </Part>
      <path d="M-18-230q-34-8-54 28 30 0 54-16 24 16 58 14-20-36-58-26z" fill="#b2d27c" stroke-width="1.8" />
      <path d="M-14-250q-10 8-22 14l-26 1-6-9-5 2 5 10q-8 6 2 9 40 6 58-4z" fill={SAPWOOD} stroke-width="1.8" />
    </Part>
  );
}

export function Leshy(): VNode {
  return (
    <>
      <path d={ROOT} fill={BARK} />
      <path d={ROOT} fill={BARK} transform="translate(10 0) scale(-1 1)" />
      <path d="M-40-66q0 26-14 44M-28-50l-2 24M50-66q0 26 14 44M38-50l2 24" fill="none" stroke-width="1.3" />
      <Toadstool at="translate(88 -22) rotate(24) scale(.6)" />
      <Part name="body" x={0} y={-90}>
        <Part name="arm" x={-58} y={-186}>
          <path
            d="m-142-96-6-100-14-16 12 2-6-22q-20-24-4-46l-8-14 16 6q18-10 32 4l14-6-6 16q8 22-10 42l-4 30 12-8-12 24-4 88z"
            fill={PAINT.wood}
            transform="rotate(-8 -138 -140)"
          />
          <path d="M-156-270q-10 12 2 18 10-4 4-12M-146-230l4 34" fill="none" stroke-width="1.4" />
          <Limb d="M-70-170l-30 36-34-6" fill={BARK} width={17} />
          <path d="M-52-204q-34 8-54 50l14-2 2 14 12-6 8 10 20-24z" fill={COAT} />
          <Fist at="translate(-138 -140) scale(1.2)" fill={SAPWOOD} />
        </Part>
        <path
          d="M-60-204q62-24 128 0 10 66 26 138l-20-8-12 16-16-14-16 16-16-14-16 14-14-16-16 14-12-16-16 12-18 0q14-70 18-142z"
          fill={COAT}
        />
        <Beads d="M-68-86q72 10 150-2" fill={PAINT.paper} size={5} />
        <path d="M-68-122q74 14 150-2l3 16q-78 16-156 2z" fill={PAINT.straw} />
        <path
          d={`M-64-116${'l8 9 8-8'.repeat(4)}${'l8 8 8-9'.repeat(5)}`}
          fill="none"
          stroke={PAINT.red}
          stroke-width="2"
        />
        <path d="m44-112-8 36 12-4 6 8 2-40z" fill={PAINT.straw} stroke-width="1.6" />
        <Scaled d="M-66-206q66-28 138 0l8 30-14-4-6 16-14-10-10 12-92-4-10-12-8 6z" fill="#4c7f3a" size={12} />
        <Toadstool at="translate(62 -208) rotate(16)" />
        <Head />
        <Part name="hand" x={64} y={-182}>
          <Limb d="M78-170l26 36 32-8m-32 8 4 16" fill={BARK} width={16} />
          <Leaf at="translate(108 -116) rotate(150) scale(.8)" />
          <path d="M62-198q32 4 50 46l-14-2-2 14-12-6-10 8q-28-30-12-60z" fill={COAT} />
          <Talons at="translate(142 -144) rotate(60) scale(1.2)" fill={SAPWOOD} />
          <When is="casting">
            <Wisp at="translate(176 -160) rotate(56) scale(1.2)" fill="#c6e85a" />
          </When>
        </Part>
      </Part>
      <Spell y={-170}>
        <path
          d="M0 0q-110-70-230-30-60 30-20 66 40 14 40-22M0 10q-70 0-150 20M0 20q-100 110-240 80"
          fill="none"
          stroke="#c6e85a"
          stroke-width="6"
        />
        {[-60, -110, -160, -210, -260].flatMap((x, index) =>
          [-1, 1].map((side) => (
            <Leaf
              key={x * side}
              at={`translate(${x} ${24 + side * (20 + index * 13)}) rotate(${x * side}) scale(1.3)`}
            />
          )),
        )}
      </Spell>
    </>
  );
}
