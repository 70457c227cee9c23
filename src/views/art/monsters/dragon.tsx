import type { VNode } from 'preact';
import { Beads, Joint, Limb, PAINT, Scaled } from '../shapes.tsx';

type Breed = 'dragon' | 'whelp' | 'miser' | 'ancient';

interface Look {
  readonly hide: string;
  readonly wing: string;
  readonly belly: string;
  readonly hat?: VNode;
  /** Where each further neck is rooted. */
  readonly necks?: readonly string[];
}

const NIGHTCAP = (
  <g>
    <path d="M-30-34C-20-74 30-78 52-38 40-48 30-48 22-44l2 20z" fill={PAINT.flame} />
    <Limb d="M-28-33q26-6 50 9" fill={PAINT.paper} width={8} />
    <circle cx="54" cy="-32" r="8" fill={PAINT.paper} />
  </g>
);

const CROWN = (
  <g>
    <path d="m-28-32-8-30 15 12 8-20 10 19 14-14 1 32q-20-6-40 1z" fill={PAINT.straw} />
    <Beads d="M-22-39q14-4 30-1" fill={PAINT.red} />
  </g>
);

const LOOKS: Readonly<Record<Breed, Look>> = {
  dragon: { hide: PAINT.leaf, wing: PAINT.flame, belly: PAINT.straw },
  whelp: { hide: '#6fa9c9', wing: '#b77bb0', belly: PAINT.paper, hat: NIGHTCAP },
  miser: { hide: '#d9962b', wing: PAINT.wave, belly: PAINT.paper, hat: CROWN },
  ancient: {
    hide: '#c2402a',
    wing: '#4c8a4a',
    belly: PAINT.straw,
    necks: ['translate(74 -36) rotate(8 -50 -90) scale(.9)', 'translate(-22 22) rotate(-24 -50 -90) scale(.86)'],
  },
};

const TONGUE_OF_FIRE =
  'M0 0C-50-8-80-34-130-34l14 12c-36-24-70-24-96-36 4 16 12 24 24 32-24-2-44 2-66 14 20 2 34 10 42 20-14 8-24 22-28 38 24-12 44-12 62-10l-10 14C-120 44-60 14 0 0z';

/** Unseen until a stylesheet brings it out. */
function Fire(): VNode {
  return (
    <g transform="translate(-62 12)">
      <g class="dragon-fire" opacity="0">
        <path d={TONGUE_OF_FIRE} fill={PAINT.flame} />
        <path d={TONGUE_OF_FIRE} fill="#f29a2e" stroke="none" transform="scale(.8 .66)" />
        <path d={TONGUE_OF_FIRE} fill={PAINT.straw} stroke="none" transform="scale(.56 .36)" />
      </g>
    </g>
  );
}

function Head({ look }: { look: Look }): VNode {
  return (
    <g transform="translate(-100 -226)">
      <Joint name="dragon-head">
        <path d="m12-18 38-6-16 16 22 10-24 6 12 18-30-6z" fill={look.wing} />
        <path d="M-14-30Q-4-56 24-62 8-48 6-30zM4-28q18-20 46-18-22 10-30 28z" fill={PAINT.paper} />
        <Fire />
        <Joint name="dragon-jaw">
          <path d="M-10 0h-58l-2 14 60 6z" fill="#5e1712" />
          <path d="m-72 14 4-9 5 9 5-8 5 9 5-8 5 9" fill={PAINT.paper} stroke-width="1.3" />
          <path d="M-40 12q-30-4-46 2-10 4-20-2 4 8-2 12 16 2 26-4z" fill={PAINT.flame} stroke-width="1.5" />
          <path d="M-58 24q2 14-8 22 18-2 22-12 4 6 2 12 14-6 14-18z" fill={look.wing} stroke-width="1.6" />
          <path d="m-5 6-22 10-50-2q-2 12 16 13l46 5q25-2 29-22z" fill={look.hide} />
        </Joint>
        <path d="m-84 1 5 12 5-11 6 9 5-8 6 9 5-8 6 8 5-7" fill={PAINT.paper} stroke-width="1.3" />
        <path
          d="M22-10C20-36-10-42-30-28-45-18-62-16-74-22c-8-14-28-6-24 12q2 12 18 12l56 5q8 0 12-5 4 18 18 16Q24 10 22-10z"
          fill={look.hide}
        />
        <path d="M-88-14q6-6 9 2M-62-12l2 6M-53-14l2 6M-44-16l2 6" fill="none" stroke-width="1.7" />
        <g class="eye-open">
          <path class="flaring" d="M-32-14q8-14 24-8-2 15-24 8z" fill={PAINT.straw} stroke-width="1.7" />
          <path d="M-20-21v6" stroke-width="3.6" />
          <path d="m-36-18 14-9 18-1" fill="none" stroke-width="3" />
        </g>
        <path class="eye-shut" d="M-32-17q12 9 24-3M-26-13l-2 4M-18-13v5M-11-16l3 4" fill="none" stroke-width="1.8" />
        {look.hat}
      </Joint>
    </g>
  );
}

const THROAT = 'M-62-34C-112-76-92-130-74-166q10-22-8-38';

function Neck({ look }: { look: Look }): VNode {
  return (
    <g class="dragon-neck">
      <path d="m-74-244 24-14-1 24 26-4-12 24 26 6-21 17 20 16-24 7 18 19-26 6z" fill={look.wing} />
      <Scaled
        d="M-66-40C-112-80-92-132-76-166q12-30-26-40l8-42c52 0 72 44 58 84-8 26 6 40 26 60Q0-50-66-40z"
        fill={look.hide}
        size={15}
      />
      <Limb d={THROAT} fill={look.belly} width={17} />
      <path d={THROAT} fill="none" stroke-width="17" stroke-dasharray="1.4 11" stroke-linecap="butt" />
      <Head look={look} />
    </g>
  );
}

function Wing({ look }: { look: Look }): VNode {
  return (
    <Joint name="dragon-wing">
      <path d="M0-116C-8-180 12-232 40-268c50-20 112-10 154 22q-44 4-46 42-38-6-42 38-32-6-40 54z" fill={look.wing} />
      <path d="M40-268q70 10 108 64M40-268q50 36 66 102M40-268q22 60 26 150" fill="none" stroke-width="1.7" />
      <Beads d="M92-264q36 4 62 18M76-240q28 18 42 42M64-216q12 22 16 46" fill={PAINT.straw} size={5.5} />
      <Limb d="M4-116C-6-180 12-232 40-268c50-20 112-10 154 22" fill={look.hide} width={7} />
      <path d="m35-270-4-20 17 15z" fill={PAINT.paper} stroke-width="1.6" />
    </Joint>
  );
}

function Claws({ at }: { at: string }): VNode {
  return <path transform={at} d="M0-15q-14 0-18 13l18-5q-8 3-8 9l16-4z" fill={PAINT.paper} stroke-width="1.5" />;
}

/** A dragon who sits on the origin and faces left. */
export function Dragon({ breed }: { breed: Breed }): VNode {
  const look = LOOKS[breed];
  const [far, near] = (look.necks ?? []).map((at) => (
    <g key={at} transform={at}>
      <Neck look={look} />
    </g>
  ));
  return (
    <>
      <Joint name="dragon-tail">
        <path d="M162-138q-24-6-18-26l10 6q0-18 16-30-2 18 10 28l6-8q6 26-24 30z" fill={look.wing} />
        <Scaled
          d="M70-14C130 4 192-12 190-72c-2-34-28-44-24-76-20 28-6 48-8 72-6 32-48 18-78-10z"
          fill={look.hide}
          size={15}
        />
      </Joint>
      <Wing look={look} />
      {far}
      <path d="m40-130 24-12 2 24 24-4-4 24 22 4-12 20z" fill={look.wing} />
      <Scaled
        d="M-80-80c4-54 70-68 126-48 54 20 70 78 40 114C50 4-40 0-62-24q-20-24-18-56z"
        fill={look.hide}
        size={15}
      />
      <Limb d="M-58-30Q-20-4 40-12" fill={look.belly} width={16} />
      <Neck look={look} />
      <g class="dragon-low">{near}</g>
      <Claws at="translate(12 0)" />
      <Scaled
        d="M22-62c4-36 62-38 72 0 4 20-8 32-14 42Q88 0 70 0H14q-8-18 12-20h16q-22-14-20-42z"
        fill={look.hide}
        size={11}
      />
      <Joint name="dragon-paw">
        <Claws at="translate(-96 0)" />
        <path d="M-44-84q30-16 36 14 2 22-22 38L-48 0h-46q-8-18 12-20h16l14-24q-8-24 8-40z" fill={look.hide} />
        <path d="M-84-12v10M-73-12v10M-36-66q10-8 14 2" fill="none" stroke-width="1.4" />
      </Joint>
    </>
  );
}
