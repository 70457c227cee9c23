// The built-in classes. Each stands on y = 118, and its `weapon` swings about the point (62, 62).
import type { VNode } from 'preact';
import { PAINT } from '../art/shapes.tsx';

const { skin, steel, gold, wood, paper, straw, leaf, blush, blade } = PAINT;

export function paladin(livery: string): VNode {
  return (
    <>
      <path d="M36 56Q18 76 14 106q12 5 22-2l22-44z" fill={livery} />
      <path d="M38 94h10v20h4v4H36zM53 94h10v18l9 3v3H53z" fill={steel} />
      <path d="M35 56h30l5 44q-20 7-39 0z" fill={paper} />
      <path d="m32 93-1 7q19 7 39 0l-1-7q-18 6-37 0M34 76h33v6H33z" fill={gold} />
      <path d="M50 18Q48 0 31 4q-11 4-11 19 6-7 11-6-3 4-2 9 6-10 21-8z" fill={livery} />
      <path d="M35 32q0-16 16-16t17 16v20q-16 9-33 0z" fill={steel} />
      <path d="M35 29h33v12h-8v14h-6V41H35z" fill={gold} />
      <path d="M45 35h8m7 0h6" stroke-width="3.5" />
      <g class="weapon">
        <path d="M77 66V24l4-9 4 9v42z" fill={blade} />
        <path d="M71 64h20v5H71zM79 69h4v14h-4z" fill={gold} />
        <path d="m62 58 17 13-4 8-15-9z" fill={steel} />
        <circle cx="80" cy="75" r="5" fill={steel} />
      </g>
      <path d="M22 66q16-16 32 0 0 24-16 40-16-16-16-40z" fill={livery} />
      <path d="m38 64 3 8 8 4-8 4-3 13-3-13-8-4 8-4z" fill={gold} stroke-width="1.2" />
    </>
  );
}

export function warrior(livery: string): VNode {
  return (
    <>
      <path d="M34 92h14v14H33zM52 92h14l1 14H53z" fill="#3d5566" />
      <path d="M33 104h14v10l5 4H32zM53 104h14v8q6 2 9-1 0 7-6 7H53z" fill={wood} />
      <path d="M30 58q20-10 39 0l3 39q-22 7-45 0z" fill={livery} />
      <path d="m28 90-1 7q23 7 45 0l-1-7q-21 6-43 0" fill={paper} />
      <path d="M29 77h41v7H28z" fill={wood} />
      <path d="M47 75h10v11H47z" fill={gold} />
      <path d="M32 57Q17 63 17 76l9 3 9-12" fill={livery} />
      <circle cx="23" cy="80" r="6" fill={skin} />
      <path d="m28 60 5 7 4-3 4 6 5-3 5 5 5-5 5 3 3-6 5 2 2-8q-21-12-43 2z" fill="#e9dcc0" />
      <path d="M36 32q-8 12-6 25 8 2 13-4h21q4 4 9 2 0-12-5-23z" fill="#c9692c" />
      <path d="M40 32h27v13q-2 12-13 12T40 45z" fill={skin} />
      <path d="M45 46h0m19 0h0" stroke={blush} stroke-width="4.5" />
      <path d="M50 41v1m12-1v1" stroke-width="3.2" />
      <path d="m46 36 6 2m14-2-6 2M51 49h9q-1 4-4.5 4T51 49z" fill={paper} stroke-width="1.5" />
      <path d="M35 31q1-13 12-17l4-11 4 11q12 4 13 17z" fill={steel} />
      <path d="M34 28h35v6H59l-1 10h-3l-1-10H34z" fill={gold} />
      <g class="weapon">
        <path d="m81 22 5 1-6 74-5-1z" fill={wood} />
        <path d="M78 29q12 3 19-7 7 17-2 34-4-13-18-14z" fill={blade} />
        <path d="m66 57 13 12-6 9-10-8" fill={livery} />
        <circle cx="79" cy="74" r="6" fill={skin} />
      </g>
    </>
  );
}

export function elf(livery: string): VNode {
  return (
    <>
      <path d="m24 44-3-10 7 3 3-7 4 12z" fill={paper} />
      <path d="m23 45 11-4 10 34-10 3z" fill={wood} />
      <path d="m41 88-3 20h7l6-20zM52 88l5 20h7l-3-20z" fill="#d8c48d" />
      <path d="M37 105h9v9l6 4H36zM56 105h9v8q7 2 10-4 1 9-7 9H57z" fill={wood} />
      <path d="M37 28q-5 20-4 35 10 1 16-8l18 3V30z" fill={straw} />
      <path d="M41 55h20l6 40-8-4-4 7-6-7-6 7-3-7-6 4z" fill={livery} />
      <path d="M38 75h26v5H37z" fill={gold} />
      <path d="m42 57-10 16 9 7 4-5-4-4 7-8" fill={livery} />
      <path d="m65 36 12-8q-1 12-11 16" fill={skin} />
      <path d="M40 30h27v12q-3 13-13 14-12-3-14-14L26 28q9 1 14 7z" fill={skin} />
      <path d="M50 39v1m12-1v1" stroke-width="3.2" />
      <path d="M52 48q4 2 7-1" fill="none" stroke-width="1.5" />
      <path d="M36 32Q38 14 24 8q38-4 46 25-16-6-34-1z" fill={leaf} />
      <path d="M56 25q0-16 14-20 1 15-14 20z" fill={livery} />
      <g class="weapon">
        <path d="M77 34v70" stroke-width="1" />
        <path d="M75 30q16 14 15 39t-15 39q10-16 10-39T75 30z" fill={gold} />
        <path d="m59 57 24 9-2 7-23-6" fill={livery} />
        <circle cx="86" cy="70" r="4.5" fill={skin} />
      </g>
    </>
  );
}
