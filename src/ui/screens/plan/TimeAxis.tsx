import { createMemo, Index, type JSX } from 'solid-js';
import { dayOf, monthName, monthOf, yearOf, type Turn } from '../../../ocs/calendar.ts';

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
