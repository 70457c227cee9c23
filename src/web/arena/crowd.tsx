import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatCount } from '../../engine/format.ts';
import { classLabel } from '../../games/arena/classes.ts';
import { classLivery, Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import type { Playback } from './playback.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Everyone is a shield seen from above, set out like a sunflower's seeds. It shrinks with its bearer's life. */
function paint(canvas: CanvasRenderingContext2D, { fighters, living }: Playback): void {
  const { clientWidth, clientHeight } = canvas.canvas;
  const [width, height] = [clientWidth * devicePixelRatio, clientHeight * devicePixelRatio];
  // The fewer are left, the larger they are drawn, so that the last hundred of thousands can still be seen.
  const radius = 0.26 * Math.sqrt((width * height) / Math.min(fighters.length, living * 5));
  // Sizing a canvas also wipes it.
  Object.assign(canvas.canvas, { width, height });
  canvas.strokeStyle = '#2b1b14';
  canvas.lineWidth = radius / 6;
  for (const [index, fighter] of fighters.entries()) {
    const share = fighter.hp / fighter.maxHp;
    if (share === 0) continue;
    const reach = Math.sqrt((index + 0.5) / fighters.length);
    const x = width / 2 + (width / 2 - radius * 1.2) * reach * Math.cos(index * GOLDEN_ANGLE);
    const y = height / 2 + (height / 2 - radius * 1.2) * reach * Math.sin(index * GOLDEN_ANGLE);
    canvas.fillStyle = classLivery(fighter.class);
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

/** A battle of more fighters than can be drawn as figures, with a count of each class. */
export function Crowd({ playback }: { playback: Playback }): VNode {
  const { language } = useLanguage();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (context) paint(context, playback);
  }, [playback]);
  const standing = new Map<string, number>();
  for (const fighter of playback.fighters) {
    standing.set(fighter.class, (standing.get(fighter.class) ?? 0) + Math.sign(fighter.hp));
  }
  return (
    <div class="crowd">
      <canvas ref={canvas} />
      <ul class="crowd-count">
        {[...standing].map(([classId, count]) => (
          <li key={classId}>
            <Figure classId={classId} />
            <span class="name">
              {classLabel(classId, language)} <strong>{formatCount(count, language)}</strong>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
