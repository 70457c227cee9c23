import type { VNode } from 'preact';
import { Beads, Limb, PAINT } from '../shapes.tsx';
import { Fist, Part, Spell, Talons, When, Wisp, Wisps } from './rig.tsx';

const [HIDE, MANE, SACK, BLIGHT] = ['#b7aec4', '#3a3340', '#c9a66b', '#f29a2e'];
const EYE = 'M-58-258q36-50 76 0-38 38-76 0z';
const FOOT = 'M12-20l4 20h-62q-8-10 2-14 22-2 36-10z';

function Head(): VNode {
  return (
    <Part name="head" x={-14} y={-185}>
      <When is="enraged">
        <path
          d="m-80-250-34-34 32 2-16-42 34 18 2-44 26 30 18-36 16 36 30-28-2 40 42-16-20 38 40 4-38 34z"
          fill={PAINT.flame}
        />
      </When>
      <path
        d="M-20-322l-16-16 2 18q-46 8-54 56l-14 8 12 4q-8 50-8 104l14-20 6 34 14-30 110-6 16 34 6-36 20 22q-2-56-16-104l16-2-18-14q-10-44-56-52l10-16z"
        fill={MANE}
      />
      <path d="M-80-230q-6 24-4 46M56-236q8 24 10 52" fill="none" stroke="#7c8496" stroke-width="2" />
      <path d="M-66-252q-22-6-36-24-2 34 34 48zM34-252q26-6 42-26 4 36-40 52z" fill={HIDE} />
      <path d="M-60-212h80v30h-80z" fill="#5e1712" />
      <Part name="jaw" x={26} y={-208}>
        <path d="M-66-212q6 18 44 16 40 0 52-18 0 46-52 48-44-2-44-46z" fill={HIDE} />
        <path d="m-54-200 0-20 12 23zM2-198l10-22 3 17z" fill={PAINT.paper} stroke-width="1.5" />
        <path d="M-34-182q12 4 24 0" fill="none" stroke-width="1.4" />
      </Part>
      <path d="M-68-212q-12-96 50-96 64 0 52 96-8 6-14-2-40 4-76-2-6 8-12 4z" fill={HIDE} />
      <path d="M-34-213v9h9v-9m5 0v7h9v-7" fill={PAINT.paper} stroke-width="1.4" />
      <path d="M-50-238q30 18 60 0" fill="none" stroke-width="1.3" />
      <path d="M-32-230q-10 12 10 12t10-12" fill="#9c90b0" stroke-width="1.7" />
      <path d={EYE} fill="#9c90b0" />
      <g class="eye-open">
        <path d={EYE} fill={PAINT.paper} />
        <path d="m-54-258 9-3m-7 7 7 0M14-258l-11-4m9 7-9 1" stroke={PAINT.flame} stroke-width="1.2" />
        <circle class="flaring" cx="-23" cy="-261" r="18" fill={PAINT.gold} />
        <path d="M-25-261h0" stroke-width="17" />
        <path d="M-30-267h0" stroke={PAINT.paper} stroke-width="6" />
      </g>
      <path
        class="eye-shut"
        d="M-58-258q38 30 76 0M-48-251l-5 8M-35-246l-3 9M-20-243v10M-5-246l3 9M8-251l5 8"
        fill="none"
        stroke-width="3"
      />
      <path
        d="M-66-276q10-20 22-16l24 4 26-4q14-2 22 18-14-8-24-8l-24 4-24-4q-10 0-22 6z"
        fill={MANE}
        stroke-width="1.5"
      />
      <path d="M-62-290q14-26 44-24 34 0 46 26l-20-10-6 6-12-10-12 8-8-8-14 10-4-6z" fill={MANE} stroke="none" />
    </Part>
  );
}

export function Likho(): VNode {
  return (
    <>
      <Limb d="M-30-80l-18 30 10 34M40-80l-8 32 18 32" fill={HIDE} width={15} />
      {[-40, 48].map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <path d={FOOT} fill={HIDE} />
          <path d="M-38-8v8m9-9v9m9-8v8" stroke-width="1.3" />
        </g>
      ))}
      <Part name="body" x={0} y={-80}>
        <Part name="arm" x={-56} y={-172}>
          <g transform="translate(-142 -132) rotate(-8)">
            <Limb d="M2 110l-4-70 4-90-6-70q-2-40-28-36-20 8-8 28" fill={PAINT.wood} width={9} />
            <path d="M-40-128v18" stroke-width="1.5" />
            <path d="M-54-84q6-6 4-16 2-12 10-12t10 12q-2 10 4 16z" fill={PAINT.gold} stroke-width="1.7" />
            <path d="m-42-84 3-7-3-6M-40-80h0" fill="none" stroke-width="1.4" />
          </g>
          <Limb d="M-60-168l-36 58-42-20" fill={HIDE} width={13} />
          <path d="M-54-186q-28 10-40 50l12-4 4 14 10-10 10 6z" fill={SACK} />
          <Fist at="translate(-142 -132) scale(1.15)" fill={HIDE} />
        </Part>
        <path
          d="M-56-190q60-50 124-10 22 50 20 146l-16-14-10 22-14-20-16 18-12-22-16 22-14-20-16 16-10-20-14 16-8-18-14 10q0-76 16-126z"
          fill={SACK}
        />
        <g stroke-width="1.4" stroke-dasharray="3 3">
          <path d="m30-106 30-4 4 26-30 4z" fill={PAINT.red} />
          <path d="m-52-104 22 2-2 20-22-2z" fill={PAINT.blue} />
          <path d="m6-156 22 2-2 20-22-2z" fill={PAINT.wave} />
        </g>
        <Limb d="M-66-122q74 16 150-4M-8-114l-8 32m8-32 12 28" fill={PAINT.bone} width={4} />
        <Beads d="M-62-76q68 12 142 0" fill={PAINT.wood} size={5} />
        <Head />
        <Part name="hand" x={66} y={-172}>
          <Limb d="M70-168l34 52 36-24" fill={HIDE} width={13} />
          <path d="M64-190q28 8 38 48l-12-4-4 14-10-10-10 6q-20-30-2-54z" fill={SACK} />
          <Talons at="translate(144 -144) rotate(50) scale(1.3)" fill={HIDE} />
          <When is="casting">
            <Wisp at="translate(180 -166) rotate(56) scale(1.2)" fill={BLIGHT} />
          </When>
        </Part>
      </Part>
      <Spell y={-170}>
        <Wisps fill={BLIGHT} />
      </Spell>
    </>
  );
}
