import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { clamp } from '../../../kernel/lists.ts';
import { ordersThatMay } from '../../../ocs/arrivals/outlook.ts';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import type { Timeline, TurnOrders } from '../../../ocs/forecast/timeline.ts';
import { spanText, timelineGrid } from '../../../ocs/forecast/words.ts';
import { railLabel } from '../../../ocs/caps/words.ts';
import { Chart } from './Chart.tsx';
import { AXIS, TimeAxis } from './TimeAxis.tsx';

const LEFT = 62;
const LANE = 50;
const MARKS = 20;

const MOVES = [
  { effect: 'arrive', name: 'Arrive', sign: -1 },
  { effect: 'remove', name: 'Leave', sign: 1 },
] as const;

interface Lane {
  readonly name: string;
  readonly values: readonly number[];
  /** The value at the lane's full height. The rail lanes share one. */
  readonly top: number;
}

function lanesOf({ game, timeline: { turns } }: Forecast): Lane[] {
  const statuses = turns.flatMap(({ status }) => status ?? []);
  const rails = (turns[0]?.caps.rail ?? []).flatMap(({ set, cap }, i) =>
    cap === null
      ? []
      : [{ name: railLabel(game, set), values: turns.map(({ caps }) => caps.rail[i]?.cap ?? 0) }],
  );
  const top = Math.max(1, ...rails.flatMap(({ values }) => values));
  return [
    ...(statuses.length > 0 ? [{ name: 'Status', values: statuses, top: Math.max(1, ...statuses) }] : []),
    ...rails.map((lane) => ({ ...lane, top })),
  ];
}

function Steps(props: { lane: Lane; column: number; base: number }): JSX.Element {
  const right = (): number => LEFT + props.lane.values.length * props.column;
  const levels = createMemo(() =>
    props.lane.values.flatMap((value, i, values) =>
      value === values[i - 1]
        ? []
        : [
            {
              value,
              x: LEFT + i * props.column,
              y: props.base - (Math.max(0, value) / props.lane.top) * (LANE - 20),
            },
          ],
    ),
  );
  const line = (): string =>
    levels()
      .map(({ x, y }, i) => (i === 0 ? `M${x} ${y}` : `H${x}V${y}`))
      .join('') + `H${right()}`;
  return (
    <>
      <text class="plan-strong" y={props.base - 4}>
        {props.lane.name}
      </text>
      <path class="plan-area" d={`${line()}V${props.base}H${LEFT}z`} />
      <path class="plan-rule" d={`M0 ${props.base}H${right()}`} />
      <path class="plan-line" d={line()} />
      <Index each={levels()}>
        {(level) => (
          <text class="plan-figure" x={Math.min(level().x + 9, right() - 7)} y={level().y - 5}>
            {level().value}
          </text>
        )}
      </Index>
    </>
  );
}

function Lanes(props: {
  timeline: Timeline;
  orders: readonly TurnOrders[];
  lanes: readonly Lane[];
  width: number;
  bottom: number;
}): JSX.Element {
  const column = (): number => (props.width - LEFT) / props.timeline.turns.length;
  const marks = ({ effect, sign }: (typeof MOVES)[number], y: number): string => {
    const half = clamp(column() / 2, 1, 5);
    return props.orders
      .map(({ orders }, i) =>
        ordersThatMay(orders, effect).length > 0
          ? `M${LEFT + (i + 0.5) * column()} ${y + 5 * sign}l${half} ${-10 * sign}h${-2 * half}z`
          : '',
      )
      .join('');
  };
  return (
    <>
      <Index each={props.timeline.changes}>
        {(change) => <path class="plan-step" d={`M${LEFT + change().after * column()} 0V${props.bottom}`} />}
      </Index>
      <Index each={props.lanes}>
        {(lane, i) => <Steps lane={lane()} column={column()} base={(i + 1) * LANE} />}
      </Index>
      <Show when={props.timeline.hasSchedule}>
        <For each={MOVES}>
          {(move, i) => {
            const y = (): number => props.lanes.length * LANE + (i() + 0.6) * MARKS;
            return (
              <>
                <text class="plan-strong" y={y() + 4}>
                  {move.name}
                </text>
                <path class={`plan-${move.effect}`} d={marks(move, y())} />
              </>
            );
          }}
        </For>
      </Show>
      <TimeAxis
        turns={props.timeline.turns.map(({ turn }) => turn)}
        left={LEFT}
        column={column()}
        y={props.bottom}
      />
    </>
  );
}

export function TimelineChart(props: { forecast: Forecast; orders: readonly TurnOrders[] }): JSX.Element {
  const lanes = createMemo(() => lanesOf(props.forecast));
  const bottom = (): number =>
    lanes().length * LANE + (props.forecast.timeline.hasSchedule ? MOVES.length * MARKS + 4 : 0);
  return (
    <Show when={bottom() > 0}>
      <Chart
        label={`Supply status, rail caps, arrivals and withdrawals, ${spanText(props.forecast.plan)}`}
        height={bottom() + AXIS}
        tableOf="status and rail by turn"
        grid={timelineGrid(props.forecast, props.orders)}
      >
        {(width) => (
          <Lanes
            timeline={props.forecast.timeline}
            orders={props.orders}
            lanes={lanes()}
            width={width()}
            bottom={bottom()}
          />
        )}
      </Chart>
    </Show>
  );
}
