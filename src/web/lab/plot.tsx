import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { type Field, formatValue } from '../../engine/fields.ts';
import { formatPercent } from '../../engine/format.ts';
import type { Point } from '../../lab/balance/study.ts';
import { formatChance } from '../../lab/chances.ts';
import { type Speech, useLanguage } from '../../views/language.ts';
import 'uplot/dist/uPlot.min.css';

const HEIGHT = 280;

interface PlotProps {
  readonly points: readonly Point[];
  readonly field: Field;
  readonly ends: readonly [number, number];
  /** The setting's present value, which gets a mark. */
  readonly now: number | undefined;
  /** What the picture shows, in words. */
  readonly summary: string;
}

function optionsFor(box: HTMLElement, { field, ends, now }: PlotProps, { language, say }: Speech): UPlot.Options {
  const token = (name: string): string => getComputedStyle(box).getPropertyValue(`--${name}`);
  const line = { stroke: token('sand'), width: 1 };
  const axis = { stroke: token('ink'), font: `15px ${token('text')}`, grid: line, ticks: line };
  const shown = (value: number | null): string => (value === null ? '—' : formatValue(field, value, language));
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  // uPlot never finishes ticking an axis of no length.
  const margin = least === most ? Math.abs(least) / 10 || 0.01 : 0;
  const edge = { class: 'interval-edge', stroke: 'transparent', points: { show: false } };
  const markNow = (plot: UPlot): void => {
    if (now === undefined || now < least || now > most) return;
    plot.ctx.fillStyle = token('indigo');
    plot.ctx.fillRect(
      plot.valToPos(now, 'x', true) - UPlot.pxRatio,
      plot.bbox.top,
      2 * UPlot.pxRatio,
      plot.bbox.height,
    );
  };
  return {
    width: box.clientWidth,
    height: HEIGHT,
    cursor: { y: false, drag: { x: false } },
    scales: { x: { time: false, range: [least - margin, most + margin] }, y: { range: [0, 1] } },
    axes: [
      { ...axis, size: 34, space: 64, values: (_plot, ticks) => ticks.map(shown) },
      { ...axis, size: 52, values: (_plot, ticks) => ticks.map((tick) => formatPercent(tick, language)) },
    ],
    series: [
      { label: say(field.label), value: (_plot, value) => shown(value) },
      {
        label: say({ ru: 'шанс', en: 'chance' }),
        stroke: token('cinnabar'),
        width: 2.5,
        points: { show: true, size: 7, fill: token('gold-light') },
        value: (_plot, win) => (win === null ? '—' : formatChance(win, language)),
      },
      edge,
      edge,
    ],
    bands: [{ series: [3, 2], fill: `${token('cinnabar')}33` }],
    hooks: { drawAxes: [markNow] },
  };
}

/** The chance against a setting, with the 95% interval shaded where it is estimated. */
export function Plot(props: PlotProps): VNode {
  const speech = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot | undefined>(undefined);
  const { points, field, ends, now, summary } = props;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const made = new UPlot(optionsFor(element, props, speech), [[], [], [], []], element);
    const watcher = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height: HEIGHT }));
    watcher.observe(element);
    plot.current = made;
    return () => {
      watcher.disconnect();
      made.destroy();
    };
  }, [field.label, ...ends, now]);
  useLayoutEffect(() => {
    const sorted = points.toSorted((a, b) => a.value - b.value);
    const column = (key: 'value' | 'win' | 'low' | 'high'): number[] => sorted.map((point) => point[key]);
    plot.current?.setData([column('value'), column('win'), column('low'), column('high')]);
  });
  return <div ref={box} class="plot" role="img" aria-label={summary} />;
}
