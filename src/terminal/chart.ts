import { formatNumber } from '../engine/format.ts';
import { itemAt, range } from '../engine/lists.ts';
import { padStart, widthOf } from './layout.ts';
import type { Screen } from './screen.ts';

export interface ChartPoint {
  readonly x: number;
  /** A chance, from 0 to 1. */
  readonly y: number;
}

export interface ChartOptions {
  readonly xLabel?: string;
  readonly formatX?: (x: number) => string;
  /** The x of points to draw in red. */
  readonly marks?: readonly number[];
}

const HEIGHT = 10;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
/** The columns taken by "100% ┤". */
const MARGIN = 6;
const WIDEST_BAR = 6;

interface Bar extends ChartPoint {
  readonly marked: boolean;
}

/** One bar for each point, or for each run of points when there are too many. A run shows its mean. */
function barsOf(points: readonly ChartPoint[], marks: readonly number[], most: number): Bar[] {
  const count = Math.min(points.length, most);
  return range(count).map((index) => {
    const run = points.slice(
      Math.ceil((index * points.length) / count),
      Math.ceil(((index + 1) * points.length) / count),
    );
    const y = run.reduce((total, point) => total + point.y, 0) / run.length;
    return {
      x: itemAt(run, index === count - 1 ? run.length - 1 : 0).x,
      y,
      marked: run.some(({ x }) => marks.includes(x)),
    };
  });
}

/** The axis with its ticks, and under it as many evenly spaced labels as fit. */
function axis(labels: readonly string[], pitch: number, width: number): [string, string] {
  const room = labels.reduce((most, label) => Math.max(most, widthOf(label)), 0) + 2;
  const least = Math.ceil(room / pitch);
  const stride = [1, 2, 4, 5, 10, 20].find((nice) => nice >= least) ?? least;
  const line = [...'─'.repeat(labels.length * pitch)];
  let text = '';
  for (let index = 0; index < labels.length; index += stride) {
    const label = itemAt(labels, index);
    const tick = index * pitch + Math.floor(Math.max(0, pitch - 2) / 2);
    const start = Math.min(MARGIN + tick - Math.floor((widthOf(label) - 1) / 2), width - widthOf(label));
    if (text && start <= widthOf(text)) continue;
    line[tick] = '┬';
    text += ' '.repeat(Math.max(0, start - widthOf(text))) + label;
  }
  return [`${padStart('0% └', MARGIN)}${line.join('')}`, text];
}

/** A bar chart of a chance from 0 to 100%. The points are evenly spaced along x, in order. */
export function chart(screen: Screen, points: readonly ChartPoint[], options: ChartOptions = {}): string[] {
  if (points.length === 0) return [];
  const { xLabel, marks = [], formatX = (x) => formatNumber(x, screen.language) } = options;
  const { dim, cyan, red } = screen.colours;
  const bars = barsOf(points, marks, screen.width - MARGIN);
  const pitch = Math.min(WIDEST_BAR, Math.floor((screen.width - MARGIN) / bars.length));
  const thickness = pitch > 2 ? pitch - 1 : pitch;

  const rows = range(HEIGHT).map((fromTop) => {
    const floor = HEIGHT - 1 - fromTop;
    const cells = bars.map(({ y, marked }) => {
      const eighths = Math.max(y > 0 ? 1 : 0, Math.round(y * HEIGHT * 8)) - floor * 8;
      const block = EIGHTHS.charAt(Math.max(0, Math.min(8, eighths))).repeat(thickness);
      return (eighths > 0 ? (marked ? red : cyan)(block) : block) + ' '.repeat(pitch - thickness);
    });
    const scale = fromTop % 2 === 0 ? `${100 - (fromTop * 100) / HEIGHT}% ┤` : '│';
    return (dim(padStart(scale, MARGIN)) + cells.join('')).trimEnd();
  });

  const [line, labels] = axis(
    bars.map(({ x }) => formatX(x)),
    pitch,
    screen.width,
  );
  const caption = xLabel
    ? [dim(padStart(xLabel, MARGIN + Math.floor((bars.length * pitch + widthOf(xLabel)) / 2)))]
    : [];
  return [...rows, dim(line), labels, ...caption];
}
