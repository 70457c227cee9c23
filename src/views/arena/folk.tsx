// The people of the folk tales. Each stands on y = 118, and its `weapon` swings about the point (62, 62).
import type { VNode } from 'preact';
import { Beads, Limb, PAINT, Scaled } from '../art/shapes.tsx';

const { ink, skin, steel, gold, wood, paper, straw, blush, red, blade, bone } = PAINT;

export function bogatyr(livery: string): VNode {
  return (
    <>
      <path d="M30 52Q8 72 6 110q20 6 40-2l24-52z" fill={livery} />
      <path d="M30 96h17v18l4 4H29zM53 96h16v16q7 2 11-2 0 8-7 8H53z" fill={red} />
      <Scaled d="M25 54q25-12 49 0l3 46q-27 8-54 0z" fill={steel} size={6} />
      <path d="m23 94-1 8q28 8 56 0l-1-8q-27 7-54 0" fill={livery} />
      <path d="M24 79h52v7H24z" fill={gold} />
      <path d="M34 28q-6 12-6 24h44q0-12-3-24z" fill={steel} />
      <path d="M39 28h29v20H39z" fill={skin} />
      <path d="M38 38q-6 20 5 28l4-1 7 9 6-9 4 1q11-9 5-28-4 7-15 5-11 2-16-5z" fill="#6b4226" />
      <path d="M55 42q-8-2-13 8 9 2 13-3 4 5 13 3-5-10-13-8z" fill="#8f5c35" stroke-width="1.5" />
      <path d="M48 36v1m13-1v1" stroke-width="3.2" />
      <path d="M35 27q-2-11 10-15 6-2 7-9 1 7 7 9 12 4 11 15z" fill={gold} />
      <path d="M52 1q-9-2-18 4l6 1-4 4q9-4 16-4z" fill={livery} stroke-width="1.5" />
      <path d="M33 25h39v6H33z" fill={steel} />
      <g class="weapon">
        <path d="m84 42 5 1-5 44-5-1z" fill={wood} />
        <path d="m89 16 3 8 8-1-3 8 6 5-7 3v8l-8-4-6 6-2-8-8-2 5-6-3-7 8-1z" fill={steel} />
        <circle cx="88" cy="33" r="8" fill={gold} />
        <path d="m70 54 14 15-7 10-10-9" fill={steel} />
        <circle cx="83" cy="74" r="6.5" fill={skin} />
      </g>
      <circle cx="27" cy="79" r="21" fill={gold} />
      <circle cx="27" cy="79" r="16.5" fill={livery} stroke-width="1.5" />
      <circle cx="27" cy="79" r="5" fill={steel} stroke-width="1.5" />
    </>
  );
}

export function koschei(livery: string): VNode {
  const iron = '#3a3340';
  return (
    <>
      <path d="M39 52Q20 74 12 114l11-6 6 8 8-7 10 6 9-7 12 5q2-32-5-61z" fill={livery} />
      <path d="M41 56Q29 46 25 29q13 4 20 14h16q6-9 15-12-2 15-13 25z" fill={livery} />
      <path d="M42 86h7l-2 26 6 6H40zM53 86h7l1 26 13 6H55z" fill={iron} />
      <path d="M38 55q13-5 27 0l-7 25 5 12H39l6-12z" fill={iron} />
      <path d="M52 57v22m-9-18q9 4 17 0m-16 6q8 4 14 0m-12 6q6 3 10 0" fill="none" stroke={bone} />
      <path d="M43 80h17v5H43z" fill={gold} stroke-width="1.5" />
      <Limb d="m39 58-9 14 8 10" fill={bone} width={3} />
      <path d="M39 25h28q3 14-4 19l-1 10H47l-2-10q-8-5-6-19z" fill={bone} />
      <path d="m44 31 8 3q0 6-4 5t-4-8zm21 0-7 3q0 6 4 5t3-8zM55 40l-1 3h2z" fill={ink} stroke-width="1.5" />
      <path d="M48 36h0m14 0h0" stroke="#b6f05a" stroke-width="2.6" />
      <path d="M47 48h15m-11-2v5m4-5v5m4-5v5" stroke-width="1.2" />
      <path d="M38 27 33 6l9 10 3-13 5 12 3-14 4 14 5-12 2 13 9-10-5 21z" fill={gold} />
      <path d="M53 22h0" stroke={red} stroke-width="5" />
      <g class="weapon">
        <path d="m79 66 1-10-2-7 4-7-1-8 4-7 4-13 3 14-2 7 1 8-4 7 1 7-3 9z" fill={blade} />
        <path d="m72 61 10 4 11-2-4 7-13-1zM80 70h4l-1 13h-4z" fill={gold} />
        <Limb d="m63 58 7 16 10 1" fill={bone} width={3} />
        <circle cx="81" cy="75" r="4" fill={bone} />
      </g>
    </>
  );
}

export function yaga(livery: string): VNode {
  const face = '#e6c08e';
  return (
    <>
      <path d="M27 82q-8-26 12-34l22 6 6 28z" fill={livery} />
      <path d="M40 38q-12 2-20 12l9-2-5 9 11-5-1 7 10-9z" fill="#dcdcd4" stroke-width="1.5" />
      <path d="M46 17Q36 14 33 5q11 0 16 9 2-10 12-11 0 9-8 14z" fill={livery} />
      <path d="M34 38q-2-22 17-23 16 1 17 15L52 58q-16-4-18-20z" fill={livery} />
      <path d="M40 30h0m5-8h0m9-2h0M39 40h0m4 9h0" stroke={paper} stroke-width="3" />
      <path d="M46 32q8-9 20-4l1 6q13 3 15 15-7-5-16-5l-1 6q6 1 7 5-10 6-20 0-9-8-6-23z" fill={face} />
      <path d="m52 31 9 3M52 45q5 6 13 4" fill="none" stroke-width="1.6" />
      <path d="m59 49 2-6 2 6z" fill={paper} stroke-width="1.2" />
      <path d="M58 37v1" stroke-width="3.4" />
      <path d="M73 39h0" stroke={wood} stroke-width="2.6" />
      <path d="M22 82h52q0 18-9 27l6 9H25l6-9q-9-9-9-27z" fill={wood} />
      <path d="m35 86 4 30m9-30v30m13-30-4 30" stroke-width="1.2" opacity=".6" />
      <path d="M19 77h58v8H19z" fill="#c08445" />
      <path d="M24 96q24 5 48 0l-3 7q-21 5-42 0z" fill={livery} stroke-width="1.5" />
      <Limb d="m37 62-2 11 9 3" fill={face} width={3.5} />
      <g class="weapon">
        <path d="m87 38 4 .5-7 68-4-.5z" fill={wood} stroke-width="1.8" />
        <path d="M85 37q-8-12-6-29l6 7 3-11 5 10 7-8v10l3-1q-2 14-10 23z" fill={straw} />
        <path d="m87 33-2-12m5 12 2-13m0 14 5-11" stroke-width="1.1" />
        <path d="m84 35 10 1-1 5-9-1z" fill={red} stroke-width="1.5" />
        <Limb d="m61 63 11 7 12-3" fill={face} width={3.5} />
        <circle cx="86" cy="67" r="4.5" fill={face} />
      </g>
    </>
  );
}

export function robber(livery: string): VNode {
  const hair = '#33282a';
  return (
    <>
      <path d="M31 96q-4 8 2 12h13l3-12zM52 96l3 12h12q6-4 2-12z" fill="#3d5566" />
      <path d="M33 107h12v7l5 4H32zM55 107h12v5q7 2 11-4 0 10-8 10H55z" fill={gold} />
      <path d="M32 55q18-8 35 0 13 20 8 44-25 8-51 0-4-26 8-44z" fill={livery} />
      <path d="M24 81q26 6 52 0v8q-26 6-52 0zM33 90l-6 14 7-2 3 4 2-15z" fill={straw} />
      <path d="M57 70h0m0 6h0" stroke={gold} stroke-width="4" />
      <path d="M35 28q-8 12-3 24l6-3q2 14 16 16 14-2 16-17V28z" fill={hair} />
      <path d="M39 27h28l1 9q6 4 3 11-4 9-16 9-14 0-18-8-3-7 2-12z" fill={skin} />
      <path d="M43 45h0m24-1h0" stroke={blush} stroke-width="6" />
      <path d="m39 36 24-9m-5 5 8-1" stroke-width="1.8" />
      <path d="M44 33h9q0 7-4.5 7T44 33z" fill={ink} stroke-width="1.2" />
      <path d="M62 35v1" stroke-width="3.2" />
      <path d="M57 42q-5-1-9 5 6 1 9-2 4 3 9 1-4-5-9-4z" fill={hair} stroke-width="1.2" />
      <circle cx="57" cy="50" r="2.6" fill={ink} />
      <path d="M58 18Q62 3 76 2q-1 13-16 18z" fill={paper} stroke-width="1.6" />
      <path d="M38 22q-8 2-14-1 8-18 26-14 13 3 16 15z" fill={livery} />
      <path d="M34 22q17-6 35-2 4 4 0 8-18-3-35 2-4-4 0-8z" fill={wood} />
      <circle cx="35" cy="45" r="3.5" fill="none" stroke={gold} />
      <Limb d="m32 60-9 12 18-5" fill={livery} width={8} />
      <Limb d="m45 60 9-8m-6 12 9-10" fill={skin} width={2.2} />
      <circle cx="44" cy="64" r="5.5" fill={skin} />
      <path d="M76 42q3 5 0 10m5-14q5 9 0 17m5-22q8 13 0 25" fill="none" stroke-width="1.6" />
      <g class="weapon">
        <path d="m91 58 4 2-14 26-4-2z" fill={wood} stroke-width="1.8" />
        <path d="M94 60q4 10 0 22" fill="none" stroke-width="1.2" />
        <Beads d="M94 60q4 10 0 22" fill={ink} size={3} />
        <path d="M94 80v20M84 90h20M87 83l14 14m0-14L87 97" />
        <circle cx="94" cy="90" r="7" fill={steel} />
        <path d="m68 58 13 14-6 9-9-8" fill={livery} />
        <circle cx="82" cy="77" r="5.5" fill={skin} />
      </g>
    </>
  );
}

export function fool(livery: string): VNode {
  return (
    <>
      <path d="m38 88-3 22h10l5-22zM52 88l4 22h10l-3-22z" fill={paper} />
      <path d="m37 98 10 4m-1-5-10 8m19-3 9-4m-10-1 11 8" stroke-width="1.2" />
      <path d="M33 109h13q7 3 6 9H32zM55 109h12q10 2 10 9H55z" fill={gold} />
      <path d="M38 56q13-5 25 0l7 37q-19 6-39 0z" fill={livery} />
      <path d="m32 88-1 6q20 6 39 0l-1-6q-18 5-37 0M46 55h6v13h-6z" fill={paper} stroke-width="1.5" />
      <path d="m55 65 8-1 1 8-8 1z" fill={straw} stroke-width="1.2" stroke-dasharray="1.5 2" />
      <path d="M35 77q16 4 32 0m-25 2-3 8m3-8 3 8" fill="none" stroke={gold} stroke-width="2.6" />
      <Limb d="M38 60 21 51l9-15" fill={livery} width={7} />
      <circle cx="32" cy="33" r="5" fill={skin} />
      <circle cx="37" cy="41" r="4.5" fill={skin} />
      <circle cx="70" cy="40" r="4" fill={skin} />
      <path d="M38 28h31v14q-2 14-15 15-14-1-16-15z" fill={skin} />
      <path d="M43 45h0m22-1h0" stroke={blush} stroke-width="5" />
      <path d="M49 38v1m12-2v1" stroke-width="3.2" />
      <path d="M47 46q8 2 15-1-1 8-7 8t-8-7z" fill={red} stroke-width="1.5" />
      <path d="M52 47h5v3h-5z" fill={paper} stroke-width="1" />
      <path d="m33 37 3-8-5-2q8-14 22-13 14 0 22 12l-4 1 2 7-8-4-3 3-5-4-5 5-4-5-5 6-3-3z" fill={straw} />
      <path d="M33 22Q29 8 42 5q14-3 19 9l10 1q-1 4-9 4z" fill={livery} />
      <circle cx="54" cy="10" r="4.5" fill={paper} stroke-width="1.2" />
      <path d="M54 10h0" stroke={gold} stroke-width="4" />
      <g class="weapon">
        <Limb d="m87 36-5 74M79 13q-2 21 8 22 10 1 11-20M89 11l-2 24" fill="#c08445" width={2.6} />
        <path d="m61 56 20 11-4 8-15-6" fill={livery} />
        <circle cx="83" cy="72" r="5" fill={skin} />
      </g>
    </>
  );
}
