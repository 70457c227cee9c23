import type { VNode } from 'preact';
import { isClassId } from '../../games/arena/classes.ts';
import { LOOK_IDS, type Look } from '../../games/arena/looks.ts';
import { OUTLINED } from '../art/shapes.tsx';
import { bear, frog, ghoul, kolobok, leshy } from './creatures.tsx';
import { bogatyr, fool, koschei, robber, yaga } from './folk.tsx';
import { elf, paladin, warrior } from './knights.tsx';

export const LIVERIES = ['#c43a22', '#2f66ad', '#3f7d36', '#853a6b', '#d9822b', '#2a7a72', '#4d4a8f'] as const;

const [RED, BLUE, GREEN, PLUM, ORANGE, TEAL, VIOLET] = LIVERIES;

/** Each look's drawing, and the colour that it wears when it has no other. */
const DRAWINGS: Readonly<Record<Look, readonly [draw: (livery: string) => VNode, livery: string]>> = {
  paladin: [paladin, BLUE],
  warrior: [warrior, RED],
  elf: [elf, GREEN],
  bogatyr: [bogatyr, BLUE],
  koschei: [koschei, VIOLET],
  yaga: [yaga, PLUM],
  ghoul: [ghoul, RED],
  leshy: [leshy, ORANGE],
  robber: [robber, GREEN],
  frog: [frog, RED],
  bear: [bear, TEAL],
  kolobok: [kolobok, BLUE],
  fool: [fool, RED],
};

/** Without a look that is known, a built-in class is drawn as itself, and any other as a warrior. */
function lookOf(classId: string, look: string | undefined): Look {
  return LOOK_IDS.find((id) => id === look) ?? (isClassId(classId) ? classId : 'warrior');
}

export function classLivery(classId: string): string {
  return DRAWINGS[lookOf(classId, undefined)][1];
}

interface FigureProps {
  readonly classId: string;
  readonly look?: string | undefined;
  /** By default, its look's own colour. */
  readonly livery?: string | undefined;
}

/** A fighter at full height, facing right. */
export function Figure({ classId, look, livery }: FigureProps): VNode {
  const drawn = lookOf(classId, look);
  const [draw, ownLivery] = DRAWINGS[drawn];
  return (
    <svg class="figure" data-look={drawn} viewBox="0 0 104 120" aria-hidden="true" {...OUTLINED}>
      {draw(livery ?? ownLivery)}
    </svg>
  );
}
