import { createMemo, Index, Show, type JSX } from 'solid-js';
import type { Spread } from '../../../kernel/distribution.ts';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import type { SupplyForecast } from '../../../ocs/forecast/supply.ts';
import { likelyTotals, supplyTurnsGrid, totalsGrid } from '../../../ocs/forecast/step-words.ts';
import { bandText, spanText } from '../../../ocs/forecast/words.ts';
import { box, Chart, Key, ticks } from './Chart.tsx';
import { AXIS, TimeAxis } from './TimeAxis.tsx';

const LEFT = 34;
const TOP = 18;
const FAN = 180;
const BARS = 90;

function Fan(props: { forecast: Forecast; supply: SupplyForecast; width: number }): JSX.Element {
  const column = (): number => (props.width - LEFT - 2) / props.supply.turns.length;
  const y = (sp: number): number => FAN - ((FAN - TOP) * sp) / Math.max(1, props.supply.high);
  const points = (part: keyof Spread): string[] => [
    `${LEFT} ${FAN}`,
    ...props.supply.turns.map(({ total }, i) => `${LEFT + (i + 1) * column()} ${y(total[part])}`),
  ];
  return (
    <>
      <Index each={ticks(0, props.supply.high, 5)}>
        {(sp) => (
          <>
            <path class="plan-rule" d={`M${LEFT} ${y(sp())}H${props.width}`} />
            <text x={LEFT - 4} y={y(sp()) + 4} text-anchor="end">
              {sp()}
            </text>
          </>
        )}
      </Index>
      <path class="plan-band" d={`M${[...points('high'), ...points('low').toReversed()].join('L')}z`} />
      <path class="plan-line" d={`M${points('mean').join('L')}`} />
      <Index each={props.forecast.timeline.changes.filter(({ status }) => status)}>
        {(change) => (
          <g transform={`translate(${LEFT + change().after * column()} 0)`}>
            <path class="plan-step" d={`M0 ${TOP - 3}V${FAN}`} />
            <text class="plan-figure" y={TOP - 7}>
              {change().status?.to}
            </text>
          </g>
        )}
      </Index>
      <TimeAxis turns={props.supply.turns.map(({ turn }) => turn)} left={LEFT} column={column()} y={FAN} />
    </>
  );
}

/** The running total of rolled SPs, inside its band. */
export function RunningChart(props: { forecast: Forecast; supply: SupplyForecast }): JSX.Element {
  return (
    <Chart
      label={`The running total of rolled SP with its 10-90% band, ${spanText(props.forecast.plan)}`}
      height={FAN + AXIS}
      tableOf="supply by turn"
      grid={supplyTurnsGrid(props.forecast, props.supply)}
      caption={
        <ul class="plan-keys">
          <Key label="Expected">
            <path class="plan-line" d="M0 7h20" />
          </Key>
          <Key label="10-90%">
            <path class="plan-band" d={box(0.5, 0.5, 19, 13)} />
          </Key>
          <Show when={props.forecast.timeline.changes.some(({ status }) => status)}>
            <Key label="New supply status">
              <path class="plan-step" d="M10 0v14" />
            </Key>
          </Show>
        </ul>
      }
    >
      {(width) => <Fan forecast={props.forecast} supply={props.supply} width={width()} />}
    </Chart>
  );
}

function Bars(props: { supply: SupplyForecast; wanted: number; width: number }): JSX.Element {
  const margin = 14;
  const totals = createMemo(() => likelyTotals(props.supply));
  const min = (): number => totals()[0]?.[0] ?? 0;
  const max = (): number => totals().at(-1)?.[0] ?? 0;
  const unit = createMemo(() => (totals().every(([sp]) => Number.isInteger(sp)) ? 1 : 1 / 4));
  const column = (): number => (props.width - 2 * margin) / (max() - min() + unit());
  const x = (sp: number): number => margin + (sp - min()) * column();
  const path = (enough: boolean): string => {
    const scale = (BARS - TOP) / Math.max(...totals().map(([, p]) => p));
    const gap = column() * unit() >= 4 ? 1 : 0;
    return totals()
      .filter(([sp]) => sp >= props.wanted === enough)
      .map(([sp, p]) => box(x(sp), BARS, column() * unit() - gap, -p * scale))
      .join('');
  };
  const onLeft = (): boolean => x(props.wanted) > props.width - 100;
  return (
    <>
      <path class="plan-short" d={path(false)} />
      <path class="plan-bar" d={path(true)} />
      <path class="plan-tick" d={`M0 ${BARS}H${props.width}`} />
      <Show when={props.wanted >= min() && props.wanted <= max()}>
        <path class="plan-step" d={`M${x(props.wanted)} 0V${BARS}`} />
        <text
          class="plan-strong"
          x={x(props.wanted) + (onLeft() ? -4 : 4)}
          y="11"
          text-anchor={onLeft() ? 'end' : 'start'}
        >
          {props.wanted} or more →
        </text>
      </Show>
      <Index each={ticks(min(), max(), 7)}>
        {(sp) => (
          <text x={x(sp() + unit() / 2)} y={BARS + 14} text-anchor="middle">
            {sp()}
          </text>
        )}
      </Index>
    </>
  );
}

/** The chance of each total, split at the one that the player wants. */
export function TotalsChart(props: { supply: SupplyForecast; wanted: number }): JSX.Element {
  return (
    <Chart
      label={`The chance of each total of rolled SP, which is usually ${bandText(props.supply)}`}
      height={BARS + 18}
      tableOf="chance of each total"
      grid={totalsGrid(props.supply)}
    >
      {(width) => <Bars supply={props.supply} wanted={props.wanted} width={width()} />}
    </Chart>
  );
}
