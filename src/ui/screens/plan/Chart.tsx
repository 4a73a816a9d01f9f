import { createSignal, onCleanup, onMount, type JSX, type ParentProps } from 'solid-js';
import type { Grid } from '../../../kernel/explain.ts';
import { GridTable } from '../../parts/GridTable.tsx';
import { Disclosure } from '../../parts/Page.tsx';

/** An SVG that is drawn at the width it gets, so that its text stays one size, and its numbers as a table. */
export function Chart(props: {
  /** What it shows, for those who cannot see it. */
  label: string;
  height: number;
  /** Names the table, which is worked out only once it is opened. */
  tableOf: string;
  grid: Grid;
  caption?: JSX.Element;
  children: (width: () => number) => JSX.Element;
}): JSX.Element {
  const [width, setWidth] = createSignal(340);
  let frame: HTMLElement | undefined;
  onMount(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.max(200, entry?.contentRect.width ?? 0)));
    if (frame) observer.observe(frame);
    onCleanup(() => observer.disconnect());
  });
  return (
    <figure ref={(element) => (frame = element)} class="plan-chart">
      <svg
        role="img"
        aria-label={props.label}
        viewBox={`0 0 ${width()} ${props.height}`}
        height={props.height}
      >
        {props.children(width)}
      </svg>
      {props.caption}
      <Disclosure summary={`Table: ${props.tableOf}`}>
        <GridTable grid={props.grid} />
      </Disclosure>
    </figure>
  );
}

export function Key(props: ParentProps<{ label: string }>): JSX.Element {
  return (
    <li>
      <svg viewBox="0 0 20 14" width="20" height="14" aria-hidden="true">
        {props.children}
      </svg>
      {props.label}
    </li>
  );
}

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** Round numbers from `min` to `max`, about `count` of them. */
export function ticks(min: number, max: number, count: number): number[] {
  const rough = Math.max(1, (max - min) / count);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, i) => (first + i) * step);
}
