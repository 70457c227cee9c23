import type { VNode } from 'preact';
import { nameIn } from '../../engine/names.ts';
import { crew } from '../../games/lifeboat/defaults.ts';
import { Afloat, Hull, Oar, placeX, SeatShield } from './boat.tsx';
import { CastawayFigure } from './castaway.tsx';
import { Hero } from './hero.tsx';
import { Koschei } from './monsters/koschei.tsx';
import { Horizon, NearSea } from './sea.tsx';
import { Beads, Cloud, Fir, Limb, PAINT, Picture, Town } from './shapes.tsx';

/** Turned about, it hangs out no shields, whose numbers would be mirrored. */
function CrewedBoat({ hasShields = true }: { hasShields?: boolean }): VNode {
  const along = (draw: (index: number, name: string) => VNode): VNode[] =>
    crew.map(({ name }, index) => (
      <g key={nameIn(name, 'ru')} transform={`translate(${placeX(index)} 0)`}>
        {draw(index, nameIn(name, 'ru'))}
      </g>
    ));
  return (
    <Afloat places={crew.length}>
      {along((_index, name) => (
        <CastawayFigure name={name} />
      ))}
      <Hull places={crew.length} />
      {along((index) => (
        <>
          {hasShields && <SeatShield seat={index + 1} />}
          <Oar />
        </>
      ))}
    </Afloat>
  );
}

export function LifeboatCover(): VNode {
  return (
    <Picture>
      <Horizon nearness={0.6} />
      <CrewedBoat />
      <NearSea />
    </Picture>
  );
}

export function Tent({ x, colour }: { x: number; colour: string }): VNode {
  return (
    <g transform={`translate(${x} 318)`}>
      <Limb d="M0-170v-44" fill={PAINT.gold} width={2} />
      <path d="M2-214q20-4 44 10-24 2-44 10z" fill={colour} />
      <path d="m-62-96-12 96H74L62-96z" fill={PAINT.paper} />
      <path d="m-44-96-8 96h18l6-96zM44-96l8 96H34l-6-96z" fill={colour} stroke-width="1.3" />
      <path d="M0-84Q-4-30-22 0h44Q4-30 0-84z" fill={PAINT.ink} />
      <path d={`M-70-100Q-16-126 0-176q16 50 70 76${'a10 12 0 0 1-20 0'.repeat(7)}z`} fill={colour} />
      <Beads d="M-60-98H62" fill={PAINT.straw} size={4.5} />
    </g>
  );
}

export function ArenaCover(): VNode {
  return (
    <Picture>
      <path d="M0 0h800v400H0z" fill={PAINT.sky} stroke="none" />
      <path d="M0 130q200-26 400-2t400-8v280H0z" fill={PAINT.dawn} stroke="none" />
      <Cloud at="translate(150 60)" />
      <Cloud at="translate(640 74) scale(.8)" />
      <path d="M-5 270q200-20 300-62t210 0 300 62v135H-5z" fill="#7da55a" />
      <g transform="translate(400 200) scale(.9)">
        <Town />
      </g>
      <Fir at="translate(190 262) scale(.8)" />
      <Fir at="translate(610 262) scale(.8)" />
      <path d={`M-5 320v-44${'l9-12 9 12v44-44'.repeat(45)}v44z`} fill="#c08a4a" stroke-width="1.5" />
      <path d="M-5 312h810v93H-5z" fill="#e6c583" />
      <Tent x={84} colour={PAINT.red} />
      <Tent x={716} colour={PAINT.blue} />
      <g transform="translate(300 380)">
        <Hero />
      </g>
      <g transform="translate(500 380) scale(-1 1)">
        <Hero livery={PAINT.blue} beard="#5a3a26" />
      </g>
    </Picture>
  );
}

/** The whole road, from left to right: the sea, the tournament's tents, and a monster in the dark. */
export function SagaCover(): VNode {
  return (
    <Picture>
      <Horizon nearness={0.2} />
      <g transform="translate(372 184) scale(-.47 .47)">
        <CrewedBoat hasShields={false} />
      </g>
      <NearSea />
      <path d="M805-5H560q-44 20-10 48-40 30 4 54-30 34 10 56-20 40 16 60v90h225z" fill={PAINT.plum} />
      <path d="M610 28a30 30 0 1 0 24 46 26 26 0 0 1-24-46z" fill={PAINT.straw} stroke-width="1.6" />
      <path d="M236 405q30-50 62-78t30-72q60-40 170-22t307-12v184z" fill="#e6c583" />
      <path d="M290 405q24-50 44-80t20-76q60-30 144-16t307-12v184z" fill="#7da55a" stroke-width="1.5" />
      <path d="M560 405q30-60 6-110t14-58q100 2 225-16v184z" fill="#3d5c45" stroke-width="1.5" />
      <g transform="translate(392 84) scale(.5)">
        <Tent x={0} colour={PAINT.red} />
        <Tent x={160} colour={PAINT.blue} />
      </g>
      <Fir at="translate(592 262) scale(1.2)" />
      <Fir at="translate(778 256) scale(1.5)" />
      <g transform="translate(470 390) scale(.66)">
        <Hero />
      </g>
      <g transform="translate(684 386) scale(.8)">
        <Koschei />
      </g>
    </Picture>
  );
}
