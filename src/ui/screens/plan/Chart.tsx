import { createMemo, createSignal, Index, onCleanup, onMount, type JSX, type ParentProps } from 'solid-js';
import type { Grid } from '../../../kernel/explain.ts';
import { dayOf, monthName, monthOf, yearOf, type Turn } from '../../../ocs/calendar.ts';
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

/** The height that a `TimeAxis` takes. */
export const AXIS = 32;

/** Days and months under a chart that has a column for each turn. Labels that have no room are left out. */
export function TimeAxis(props: {
  turns: readonly Turn[];
  left: number;
  column: number;
  y: number;
}): JSX.Element {
  const x = (i: number): number => props.left + i * props.column;
  const hasDays = (): boolean => props.column >= 15;
  const months = createMemo(() => {
    const room = { name: 28, dated: hasDays() ? 58 : 32 };
    const starts = props.turns
      .map((turn, i) => ({ turn, x: x(i) }))
      .filter(({ turn }, i) => monthOf(turn) !== monthOf(props.turns[i - 1] ?? ''));
    let free = 0;
    let year = 0;
    return starts.map(({ turn, x: from }, i) => {
      // Over days, a label keeps to its own month. Otherwise it may cover the next.
      const end = (hasDays() ? starts[i + 1]?.x : undefined) ?? x(props.turns.length);
      const fits = from >= free && from + room.name <= end;
      const dated = fits && yearOf(turn) !== year && from + room.dated <= end;
      if (fits && !hasDays()) free = from + room.dated;
      if (dated) year = yearOf(turn);
      return { x: from, fits, name: fits ? monthName(turn) : '', year: dated ? String(year) : '' };
    });
  });
  return (
    <g transform={`translate(0 ${props.y})`}>
      <Index each={hasDays() ? props.turns : []}>
        {(turn, i) => (
          <text x={x(i + 0.5)} y="13" text-anchor="middle">
            {dayOf(turn())}
          </text>
        )}
      </Index>
      <Index each={months()}>
        {(month) => (
          <g transform={`translate(${month().x} 0)`}>
            <path class="plan-tick" d={`M0 0v${month().fits ? 30 : 4}`} />
            <text class="plan-strong" x="3" y={hasDays() ? 28 : 14}>
              {month().name} {hasDays() && month().year}
            </text>
            <text x="3" y="28">
              {!hasDays() && month().year}
            </text>
          </g>
        )}
      </Index>
    </g>
  );
}
