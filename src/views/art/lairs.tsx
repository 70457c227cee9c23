// Where the monsters other than dragons are met. The ground is at y = 366, as in the cave.
import type { ComponentChildren, VNode } from 'preact';
import { range } from '../../engine/lists.ts';
import { Beads, Cloud, Fir, Limb, PAINT, Scaled, Toadstool, Town } from './shapes.tsx';

interface LandProps {
  /** From the top down to the horizon. */
  readonly sky: readonly [string, string, string];
  readonly woods: string;
  readonly ground: readonly [far: string, near: string];
  /** Stands between the sky and the woods. */
  readonly children?: ComponentChildren;
}

function Land({ sky, woods, ground, children }: LandProps): VNode {
  return (
    <g>
      <g stroke="none">
        <path d="M0 0h800v400H0z" fill={sky[0]} />
        <path d="M0 90q200-28 400-4t400-10v324H0z" fill={sky[1]} />
        <path d="M0 176q200-24 400-2t400-8v234H0z" fill={sky[2]} />
      </g>
      {children}
      <path
        d={`M-5 340v-60${'l12-22h-5l13-30 13 30h-5l12 22 8-14h-4l11-22 11 22h-4l8 14'.repeat(12)}v60z`}
        fill={woods}
        stroke="none"
      />
      <path d="M-5 318q130-20 270-4t270-6 270 2v95H-5z" fill={ground[0]} stroke-width="1.5" />
      <path d="M-5 384q140-12 280 0t260 2 270-4v23H-5z" fill={ground[1]} stroke-width="1.5" />
      <path d="m64 356-5-10m9 10 1-14m4 14 6-9M322 350l-5-10m9 10 1-14m4 14 6-9" stroke={ground[1]} />
    </g>
  );
}

function Moon({ at }: { at: string }): VNode {
  return <path transform={at} d="M0-30A30 30 0 1 0 26 16 26 26 0 0 1 0-30z" fill={PAINT.straw} stroke-width="1.5" />;
}

function Stars(): VNode {
  return (
    <path
      d="M40 30h0M130 64h0M214 24h0M300 52h0M452 28h0M770 40h0M700 18h0M24 120h0"
      stroke={PAINT.straw}
      stroke-width="5"
    />
  );
}

function Birch({ at }: { at: string }): VNode {
  return (
    <g transform={at} stroke-width="1.5">
      <path d="M-14 0q8-160 2-350h22Q4-160 14 0z" fill={PAINT.paper} />
      <path d="M-11-40h11M9-80H0M-9-124h9M7-170H-1M-9-214h8M8-256H0" stroke-width="4" />
    </g>
  );
}

export function Forest(): VNode {
  return (
    <g>
      <Land sky={['#9cc79a', '#c4dca4', '#ecebb4']} woods="#86b08a" ground={['#62904f', '#3f6b3a']} />
      <Fir at="translate(310 322) scale(1.7)" fill={PAINT.wave} />
      <Fir at="translate(786 330) scale(2.6)" />
      <Fir at="translate(84 326) scale(1.4)" />
      <Birch at="translate(30 340)" />
      <Birch at="translate(366 330) scale(.8 1)" />
      <Scaled d={`M-5-5h440q8 22-14 30${'a28 22 0 0 1-54 10 28 22 0 0 1-54-10'.repeat(4)}z`} fill="#4c8a4a" size={20} />
      <Toadstool at="translate(376 376)" />
      <Toadstool at="translate(402 380) scale(.6)" />
      <Toadstool at="translate(44 392) scale(.8)" />
    </g>
  );
}

function Reeds({ at }: { at: string }): VNode {
  return (
    <g transform={at} stroke-width="1.5">
      <path d="M0 0q-4-40-24-64Q-10-30-8 0zM6 0q8-40 28-54Q18-26 14 0z" fill={PAINT.leaf} />
      <path d="M0 0-4-96M6 0l8-80" />
      <Limb d="m-3-68-1-20M12-56l1-16" fill={PAINT.wood} width={6} />
    </g>
  );
}

function Logs({ width, count }: { width: number; count: number }): VNode {
  return <Limb d={`M${-width / 2} 0${`h${width}m${-width} -12`.repeat(count)}`} fill="#b5854e" width={9} />;
}

export function MillPond(): VNode {
  return (
    <g>
      <Land sky={['#e9a48a', '#f5c47e', PAINT.dawn]} woods="#9bb36a" ground={['#7da55a', '#4c7f3a']}>
        <Cloud at="translate(300 70) scale(.7)" />
      </Land>
      <g transform="translate(326 308)" stroke-width="1.5">
        <Logs width={84} count={7} />
        <path d="m-56-74 56-52 56 52z" fill={PAINT.red} />
        <path d="M-28-58h18v22h-18z" fill={PAINT.straw} />
        <g transform="translate(44 -20)">
          <g class="turning">
            {range(6).map((spoke) => (
              <path key={spoke} transform={`rotate(${spoke * 30})`} d="M-3-48h6v96h-6z" fill={PAINT.wood} />
            ))}
            <Limb d="M0-36a36 36 0 1 0 .1 0" fill={PAINT.wood} width={5} />
          </g>
        </g>
      </g>
      <path d="M805 304H380q-70 10-30 36t30 65h425z" fill="#4f9bc0" stroke-width="1.5" />
      <path
        d="M380 324q10 6 20 0t20 0M420 384q10 6 20 0t20 0M730 330q10 6 20 0t20 0"
        fill="none"
        stroke={PAINT.foam}
        stroke-width="3"
      />
      <path
        d="M476 356q-22 2-12 14 0 10 20 7 14 12 34 4 18 10 36 2 20 9 38 0 20 8 38-1 20 7 36-3 24 4 30-8 16-10-6-16z"
        fill={PAINT.foam}
        stroke-width="1.5"
      />
      <path
        d="M410 352q-26 4-14 12 24 6 40-4l-16-2 10-6zM730 384q-26 4-14 12 24 6 40-4l-16-2 10-6z"
        fill={PAINT.leaf}
        stroke-width="1.5"
      />
      <Reeds at="translate(346 396) scale(.8)" />
      <Reeds at="translate(782 404)" />
      <Reeds at="translate(40 350)" />
    </g>
  );
}

function SkullOnPole({ at }: { at: string }): VNode {
  return (
    <g transform={at} stroke-width="1.5">
      <Limb d="M0 0v-70" fill={PAINT.wood} width={5} />
      <path d="M-7-66v-7q-9-4-7-14 14-18 28 0 2 10-7 14v7z" fill={PAINT.bone} />
      <path d="M-6-82h0M6-82h0" stroke={PAINT.flame} stroke-width="7" />
    </g>
  );
}

export function HenHut(): VNode {
  return (
    <g>
      <Land sky={['#33406e', '#5c5a8f', '#c98a8a']} woods="#3d4a6a" ground={['#4f7350', '#34523f']}>
        <Stars />
        <Moon at="translate(86 66)" />
      </Land>
      <g transform="translate(334 334) scale(.95)" stroke-width="1.5">
        <Limb
          d="M-20-70l10 34-14 32m0 0-16 2m16-2-8 9m8-9 10 5M20-70l12 34-8 32m0 0-16 2m16-2-6 9m6-9 12 5"
          fill={PAINT.gold}
          width={5}
        />
        <path d="M-40-80q4 30 24 26 10-6 12-26zM2-80q4 30 24 26 10-6 12-26z" fill={PAINT.bone} />
        <g transform="translate(0 -80) rotate(-4)">
          <path d="M18-100v-36h14v50z" fill={PAINT.steel} />
          <Logs width={92} count={6} />
          <path d="m-50-64 50-56 50 56z" fill={PAINT.wood} />
          <Limb d="m-60-58 60-66 60 66" fill={PAINT.red} width={8} />
          <Beads d="m-60-58 60-66 60 66" fill={PAINT.straw} />
          <path d="M-24-48h48v32h-48z" fill={PAINT.red} />
          <path d="M-13-50h26v34h-26zM0-50v34M-13-34h26M0-92a8 8 0 1 0 .1 0" fill={PAINT.straw} />
        </g>
      </g>
      <Fir at="translate(40 336) scale(1.9)" />
      <SkullOnPole at="translate(738 350)" />
      <SkullOnPole at="translate(778 356) scale(1.2)" />
    </g>
  );
}

export function Oak(): VNode {
  return (
    <g>
      <Land sky={['#8fc0cf', PAINT.sky, PAINT.dawn]} woods="#9bb36a" ground={['#7da55a', '#4c7f3a']}>
        <Cloud at="translate(90 96) scale(.7)" />
      </Land>
      <g transform="translate(320 314) scale(.55)">
        <Town />
      </g>
      <path d="M-5 346q260 0 318-32h16q30 66-334 72z" fill="#e6c583" stroke-width="1.5" />
      <path
        d="M690 380q40-20 40-62-130 6-230-10-50-4-84-34l8-10q50 22 100 14 110-8 206-6 6-110-30-170Q620 70 520 50l10-20q110 10 180 36V-5h95v385l-40-10-20 14-22-12z"
        fill="#7a5230"
      />
      <path
        d="M760 120q14 80 0 150M784 200q6 80-2 150M750 310q0 30-10 50M450 288q30 10 60 8"
        fill="none"
        stroke-width="1.3"
      />
      <path d="M762 96q-14 20 0 36 16-14 0-36z" fill={PAINT.ink} />
      <Scaled
        d="M805-5H380q-14 34 24 40 10 30 48 18 24 22 56 2 40 14 62-8 40 16 70 2 20 30 56 16 26 26 56 2 30 16 53 0z"
        fill="#4c8a4a"
        size={20}
      />
      <Scaled d="M424 276q-26 6-32-14-14-20 10-28 12-18 30-2 22 4 12 24 0 18-20 20z" fill="#4c8a4a" size={14} />
      <path d="M430 36v4M490 30v4M690 40v4M750 34v4M414 254v4" stroke={PAINT.gold} stroke-width="10" />
    </g>
  );
}

export function Stronghold(): VNode {
  return (
    <g>
      <Land sky={['#2b2748', '#54396b', '#a4586e']} woods="#3b3050" ground={['#6b6478', '#464055']}>
        <Stars />
        <circle cx="586" cy="150" r="128" fill="#e9e2b4" stroke-width="1.5" />
        <path
          d="M270 300V190h-6l20-50 20 50h-6v30h16v-80h-8l26-76 26 76h-8v70h16v-36h-6l20-54 20 54h-6v126z"
          fill="#1f1b33"
          stroke-width="1.5"
        />
        <path d="M332 156v12M284 200v8M380 186v10M332 200v12" stroke="#b6f05a" stroke-width="6" />
        <path d="M60 80q12-12 20 2 8-14 22-8M130 44q8-8 14 2 6-10 16-6" fill="none" stroke="#8a7aa8" stroke-width="3" />
      </Land>
      <g transform="translate(360 368)" stroke-width="1.6">
        <path d="m-34-30 4-34q30-12 60 0l4 34z" fill="#5e1712" />
        <Scaled d="M-64 4q14-16 32-16v-18q32-26 64 0v18Q54-12 68 4z" fill={PAINT.gold} size={9} />
        <path d="M0-62c10 0 16 24 0 24s-10-24 0-24z" fill={PAINT.paper} />
        <path d="M-34 0v-30h68V0z" fill={PAINT.red} />
        <path d="M-25 0v-30h7V0zM18 0v-30h7V0zM-6-26H6v14H-6z" fill={PAINT.straw} />
      </g>
    </g>
  );
}

function DeadTree({ at }: { at: string }): VNode {
  return (
    <g transform={at}>
      <Limb
        d="M0 0q10-70-4-120l14-50-6-36M-2-110l-34-30-4-34m4 34-22-4M8-160l30-18 6-26M4-70l34-26 22 2"
        fill="#54463f"
        width={8}
      />
    </g>
  );
}

export function Wasteland(): VNode {
  return (
    <g>
      <Land sky={['#5d7d86', '#8ba39a', '#cfcf9f']} woods="#6f8a80" ground={['#8a8a52', '#5d6440']}>
        <Moon at="translate(280 60) scale(.9)" />
        <Cloud at="translate(720 60) scale(.6)" />
      </Land>
      <DeadTree at="translate(44 336)" />
      <DeadTree at="translate(780 340) scale(-1.1 1.1)" />
      <g transform="translate(340 334)" stroke-width="1.5">
        <path d="M-36 0q-6-70 30-80Q36-76 38 0z" fill="#a9b0ac" />
        <path d="M-18-54h34M-22-40h18m8 0h18M-22-26h40" stroke-dasharray="5 4" />
        <path d="M-8-80v-8q-14-6-10-22l-12-2 12-5q12-8 16 6 16 4 28 24L2-88v8" fill={PAINT.ink} />
        <path d="M-12-113h0" stroke={PAINT.straw} stroke-width="3" />
      </g>
    </g>
  );
}
