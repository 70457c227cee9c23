import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatCount } from '../../engine/format.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { isClassId } from '../../games/arena/classes.ts';
import { classNameOf } from '../../games/arena/fighter-class.ts';
import { classLivery, Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import { type Combatant, liveryAt } from './muster.ts';
import type { Playback } from './playback.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const MOST_CLASSES_COUNTED = 10;

interface Seat {
  /** From the centre, as a share of the way to the edge. */
  readonly reach: number;
  readonly angle: number;
}

/** Seats are set out like a sunflower's seeds. A few teams take a wedge each, and many a piece of a ring. */
function seatsOf({ entrants, teams }: Playback): Seat[] {
  const seats = entrants.map((_, index) => ({
    reach: Math.sqrt((index + 0.5) / entrants.length),
    // From the bottom, so that two teams stand left and right.
    angle: ((index * GOLDEN_ANGLE) % (2 * Math.PI)) + Math.PI / 2,
  }));
  if (teams.length === 0) return seats;
  const rings = Math.max(1, Math.round(Math.sqrt(teams.length / Math.PI)));
  return seats.sort((a, b) => Math.floor(a.reach * rings) - Math.floor(b.reach * rings) || a.angle - b.angle);
}

/** A fighter of each class, and the class's colour. */
function classesOf({ fighters }: Playback): Map<string, { fighter: Combatant; livery: string }> {
  const samples = [...new Map(fighters.map((fighter) => [fighter.class, fighter]))];
  const areBuiltIn = samples.every(([id]) => isClassId(id));
  return new Map(
    samples.map(([id, fighter], index) => [id, { fighter, livery: areBuiltIn ? classLivery(id) : liveryAt(index) }]),
  );
}

/** Everyone is a shield seen from above. It shrinks with its bearer's life. */
function paint(
  canvas: CanvasRenderingContext2D,
  playback: Playback,
  seats: readonly Seat[],
  liveryOf: (fighter: number) => string,
): void {
  const { fighters, entrants, living } = playback;
  const { clientWidth, clientHeight } = canvas.canvas;
  const [width, height] = [clientWidth * devicePixelRatio, clientHeight * devicePixelRatio];
  // The fewer are left, the larger they are drawn, so that the last hundred of thousands can still be seen.
  const radius = 0.26 * Math.sqrt((width * height) / Math.min(fighters.length, living * 5));
  // Sizing a canvas also wipes it.
  Object.assign(canvas.canvas, { width, height });
  canvas.strokeStyle = '#2b1b14';
  canvas.lineWidth = radius / 6;
  for (const [seat, index] of entrants.entries()) {
    const fighter = itemAt(fighters, index);
    const share = fighter.hp / fighter.maxHp;
    if (share === 0) continue;
    const { reach, angle } = itemAt(seats, seat);
    const x = width / 2 + (width / 2 - radius * 1.2) * reach * Math.cos(angle);
    const y = height / 2 + (height / 2 - radius * 1.2) * reach * Math.sin(angle);
    canvas.fillStyle = liveryOf(index);
    canvas.beginPath();
    canvas.arc(x, y, radius * (0.45 + 0.55 * share), 0, 2 * Math.PI);
    canvas.fill();
    if (radius < 4 * devicePixelRatio) continue;
    canvas.stroke();
    canvas.fillStyle = '#f6d77f';
    canvas.beginPath();
    canvas.arc(x, y, radius * 0.22, 0, 2 * Math.PI);
    canvas.fill();
  }
}

/** More fighters than can be drawn as figures. Colours tell the teams, or else the classes, which are counted. */
export function Crowd({ playback }: { playback: Playback }): VNode {
  const { language } = useLanguage();
  const { fighters, teams, liveries, serial } = playback;
  const canvas = useRef<HTMLCanvasElement>(null);
  const seats = useMemo(() => seatsOf(playback), [serial]);
  const classes = useMemo(() => (teams.length > 0 ? undefined : classesOf(playback)), [serial]);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    const liveryOf = (index: number): string =>
      classes?.get(itemAt(fighters, index).class)?.livery ?? itemAt(liveries, index);
    if (context) paint(context, playback, seats, liveryOf);
  }, [playback]);
  const standing = new Map<string, number>();
  for (const fighter of fighters)
    standing.set(fighter.class, (standing.get(fighter.class) ?? 0) + Math.sign(fighter.hp));
  const counted = [...(classes ?? [])].map(([id, kind]) => ({ id, ...kind, count: standing.get(id) ?? 0 }));
  if (counted.length > MOST_CLASSES_COUNTED) counted.sort((a, b) => b.count - a.count);
  return (
    <div class="crowd">
      <canvas ref={canvas} />
      <ul class="crowd-count">
        {counted.slice(0, MOST_CLASSES_COUNTED).map(({ id, fighter, livery, count }) => (
          <li key={id}>
            <Figure classId={id} look={fighter.look} livery={livery} />
            <span class="name">{nameIn(classNameOf(fighter), language)}</span>{' '}
            <strong>{formatCount(count, language)}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
