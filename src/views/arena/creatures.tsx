// The beasts and spirits of the folk tales. Each stands on y = 118, and its `weapon` swings about the point (62, 62).
import type { VNode } from 'preact';
import { Beads, Limb, PAINT } from '../art/shapes.tsx';

const { ink, steel, gold, wood, paper, straw, leaf, blush, red, bone } = PAINT;

export function ghoul(livery: string): VNode {
  const pallor = '#b9c6c9';
  return (
    <>
      <Limb d="m38 92 4 11-7 12h11M56 92l7 10-3 13h12" fill={pallor} width={4.5} />
      <path d="M44 44Q18 48 17 102l8-7 4 9 8-8 6 8 6-9 7 7 5-9 8 4q1-26-5-43z" fill={livery} />
      <path d="M21 80q24 7 47-1m-26 4-3 9" fill="none" stroke={straw} stroke-width="2.6" />
      <Limb d="m32 58-3 12 13-1m0 0q8-3 11 4m-11-4q6 1 6 9m-6-9q1 4-1 9" fill={pallor} width={3.2} />
      <path d="M42 40Q28 36 23 17q13 3 21 12zM70 27q6-8 15-11-1 16-12 22z" fill={pallor} />
      <path d="M39 33q0-20 18-20t17 20q0 10-5 17-4 9-11 9t-12-8q-7-7-7-18z" fill={pallor} />
      <path d="M40 26q3-14 17-14 13 0 16 14-8-6-11-5l-4 7-5-7q-6-1-13 5z" fill="#3a3340" />
      <path d="m46 31 9 4q-2 5-6 4t-3-8zm24 0-8 4q1 5 5 4t3-8z" fill="#ff5a3c" stroke-width="1.5" />
      <path d="M51 36h0m15 0h0" stroke-width="2.2" />
      <path d="M48 44q10 3 20-1-2 11-10 11t-10-10z" fill="#5c1420" stroke-width="1.5" />
      <path d="m50 45 3 9 3-8zm11 1 3 8 2-10z" fill="#fff" stroke-width="1" />
      <g class="weapon">
        <path d="m91 45 9 2-9 3zm6 8 6 7-9-3zm1 11 2 9-6-7z" fill={bone} stroke-width="1.4" />
        <Limb d="m68 68 9 4 7-11m0 0q-1-11 7-13m-7 13q4-8 11-6m-11 6q8-1 11 4" fill={pallor} width={3.2} />
        <path d="m64 59 11 6-4 3 2 6-6-1-4 4" fill={livery} />
      </g>
    </>
  );
}

export function leshy(livery: string): VNode {
  const bark = '#8a6238';
  return (
    <>
      <Limb d="M43 26 33 13l-1-8m1 8-11 1M61 25l8-12V5m0 8 9-2" fill={bark} width={3} />
      <path
        d="M23 14Q13 17 10 8q10-2 13 6zM33 8q1-8 10-6-1 8-10 6zM77 11q1-9 11-8-1 9-11 8zM68 7q-8 2-10-6 9-1 10 6z"
        fill={leaf}
        stroke-width="1.5"
      />
      <path d="M35 92q1 16-11 26l12-3 4 3 4-4 5 4 2-16 3 16 6-4 5 4 3-3 10 3q-12-10-11-26z" fill={bark} />
      <path d="M31 56q19-8 38 0l5 42-8-3-5 6-6-5-6 6-6-6-6 5-4-6-7 3z" fill={livery} />
      <path d="M28 83q22 5 45 0v6q-23 5-46 0z" fill={straw} stroke-width="1.5" />
      <Limb d="M31 60 19 72l2 12m0 0-5 6m5-6 4 7m-6-19-7-3" fill={bark} width={4} />
      <path d="m36 20 7 3 4-5 6 4 6-4 4 5 6-2v33H35z" fill={bark} />
      <path d="M40 27v8m13-9v4" stroke-width="1.1" />
      <path d="M34 40q-5 14 1 24l3-3 3 12 5-4 6 13 5-12 5 3 3-12 4 3q5-11 1-24-7 7-17 4-12 3-19-4z" fill="#86b552" />
      <path d="m43 54 2 8m8-4v11m8-15-1 8M48 50q6 4 11 0" fill="none" stroke-width="1.3" />
      <circle cx="47" cy="35" r="4.5" fill={straw} stroke-width="1.5" />
      <circle cx="62" cy="35" r="4.5" fill={straw} stroke-width="1.5" />
      <path d="M48 35h0m15 0h0" stroke-width="3.4" />
      <path d="m54 38 12 4-1 4-12-1z" fill="#b5854e" stroke-width="1.5" />
      <path d="m28 55 1-7h4v7z" fill={paper} stroke-width="1.2" />
      <path d="M22 48q1-9 9-8t7 9z" fill={red} stroke-width="1.5" />
      <g class="weapon">
        <path d="m79 92 3-42-6-6 6 1-1-8-4-6 6 1q3-10 11-7l5-5-1 8q3 4 1 9l5 2-7 4-3 7 4 4-7 1-7 38z" fill={wood} />
        <path d="M90 32q-4 4 0 8" fill="none" stroke-width="1.2" />
        <Limb d="m69 61 5 12h8" fill={bark} width={4.5} />
        <circle cx="83" cy="73" r="5" fill={bark} />
      </g>
    </>
  );
}

export function frog(livery: string): VNode {
  const green = '#7dbb4a';
  return (
    <>
      <path d="m38 108-14 6 5 1-3 3h21v-10zM55 108v10h24l-4-3 5-2-15-5z" fill={green} />
      <path d="M37 58h28q12 22 14 50-28 8-56 0 2-28 14-50z" fill={livery} />
      <path d="m24 100-1 8q28 8 56 0l-1-8q-11 3-22 4V62h-8v42q-12-1-24-4z" fill={gold} stroke-width="1.5" />
      <Beads d="M52 72v32" fill={paper} size={3} />
      <Limb d="M35 65 23 76l9 7" fill={green} width={4.5} />
      <path d="M34 58q17 16 35 0z" fill={paper} stroke-width="1.5" />
      <path d="m43 27-4-19 8 7 5-12 5 12 8-7-4 19z" fill={gold} />
      <path d="M52 20h0" stroke={red} stroke-width="4.5" />
      <path d="M29 37q-4-15 8-16 8 0 10 7h10q2-7 10-7 12 1 8 16 6 5 4 12-4 13-27 13T25 49q-2-7 4-12z" fill={green} />
      <path d="M31 48q21 12 43-1-4 13-22 13T31 48z" fill="#dcecab" stroke="none" />
      <path d="M32 47q20 13 41-1M50 41h0m6 0h0" fill="none" stroke-width="1.8" />
      <circle cx="38" cy="31" r="6" fill={paper} stroke-width="1.5" />
      <circle cx="66" cy="31" r="6" fill={paper} stroke-width="1.5" />
      <path d="M40 31h0m28 0h0" stroke-width="5.5" />
      <path d="m31 24-4-3m7 1-2-4m41 6 4-3m-7 1 2-4" stroke-width="1.4" />
      <path d="M32 43h0m41-1h0" stroke={blush} stroke-width="5" />
      <g class="weapon">
        <path d="m86 86-6 7-1 11 6-5 5 6 1-11z" fill={red} stroke-width="1.5" />
        <Limb d="m90 34-5 64" fill={gold} width={1.8} />
        <path d="m91 18 6 19-7-3-7 2z" fill={steel} />
        <Limb d="m68 66 8 8 10-2" fill={green} width={4.5} />
        <circle cx="87" cy="71" r="4.5" fill={green} />
      </g>
    </>
  );
}

export function bear(livery: string): VNode {
  const [fur, muzzle] = ['#7a4a2a', '#d9ac74'];
  return (
    <>
      <path d="M27 94h20v16q6 2 5 8H27zM53 94h19v15q9 2 8 9H54z" fill={fur} />
      <path d="M43 115v3m4-3v3m24-3v3m4-3v3" stroke={bone} stroke-width="1.4" />
      <path d="M29 52q20-8 39 0 12 20 10 46-28 9-56 0-3-26 7-46z" fill={livery} />
      <path d="M22 92v7q28 9 56 0v-7q-28 8-56 0" fill={paper} stroke-width="1.5" />
      <path d="M22 82q28 7 56 0m-38 4-3 9m3-9 4 9" fill="none" stroke={gold} stroke-width="3" />
      <Limb d="m24 64-8 12 4 9" fill={fur} width={10} />
      <path d="M31 52Q18 54 13 67l14 7 7-10" fill={livery} />
      <path d="m17 87 0 4m4-4 1 4m3-6 2 3" stroke={bone} stroke-width="1.6" />
      <circle cx="35" cy="17" r="8" fill={fur} />
      <circle cx="65" cy="15" r="8" fill={fur} />
      <path d="M35 17h0m30-2h0" stroke={muzzle} stroke-width="7" />
      <path d="M30 32q2-19 21-19t21 18l3 11-3 1q-4 16-21 16-15 0-20-12l-5-1z" fill={fur} />
      <path d="M46 44q1-10 13-10t14 9q-1 12-14 12t-13-11z" fill={muzzle} />
      <path d="M56 37h11q0 6-5.5 6T56 37z" fill={ink} stroke-width="1.5" />
      <path d="M61 43v4m-9-1q5 5 9 1 4 3 8-1M42 24l7 2m16-3-6 3" fill="none" stroke-width="1.6" />
      <path d="M46 30v1m16-2v1" stroke-width="3.6" />
      <g class="weapon">
        <path d="m85 44 5 .5-3 42-6-.5z" fill={wood} />
        <path d="m79 84 9 1v8l-10-1z" fill={straw} stroke-width="1.6" />
        <path d="m76 20 27 3-15 27z" fill={straw} />
        <circle cx="89" cy="33" r="3" fill={ink} stroke="none" />
        <path d="m90 24-2 24" stroke-width="1" />
        <Limb d="m72 64 4 8h7" fill={fur} width={9} />
        <path d="m67 52 13 11-11 9-4-5" fill={livery} />
      </g>
    </>
  );
}

export function kolobok(livery: string): VNode {
  const crust = '#c98330';
  return (
    <>
      <Limb d="m38 102-1 11m21-11 1 11" fill={crust} width={3} />
      <path d="M31 110h10q7 2 6 8H31zM54 110h10q9 2 9 8H54z" fill={livery} />
      <circle cx="47" cy="72" r="33" fill="#f4c257" />
      <path d="M17 62q-6 28 20 39-20-16-20-39z" fill={crust} stroke="none" opacity=".6" />
      <path d="M21 89Q10 87 3 93l6 3-4 7q11 0 17-9z" fill={livery} />
      <path d="M18 86q29 14 58 0l-6 11q-23 17-47 0z" fill={livery} />
      <path d="M33 75h0m38-2h0" stroke={blush} stroke-width="10" />
      <ellipse cx="44" cy="65" rx="5" ry="6" fill={paper} stroke-width="1.5" />
      <ellipse cx="62" cy="64" rx="5" ry="6" fill={paper} stroke-width="1.5" />
      <path d="M46 66h0m18-1h0" stroke-width="5" />
      <path d="M42 76q12 3 23-1-2 12-11 12T42 76z" fill={red} stroke-width="1.6" />
      <path d="M23 48q-3-20 16-24 18-3 25 16z" fill={livery} />
      <path d="M21 47q21-12 44-9 5 4 2 9-21-3-43 8-6-3-3-8z" fill={wood} />
      <g class="weapon">
        <path d="m88 48 4 .5-4 42-5-.5z" fill={gold} />
        <ellipse cx="91" cy="37" rx="9.5" ry="13" fill={gold} />
        <ellipse cx="91" cy="37" rx="5.5" ry="8.5" fill={red} stroke-width="1.2" />
        <Limb d="m78 80 8-3" fill={crust} width={3} />
        <circle cx="87" cy="76" r="4.5" fill="#f4c257" />
      </g>
    </>
  );
}
