import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { game } from '../../../data/game.table.ts';
import { chanceOf } from '../../../kernel/distribution.ts';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import { distinctRolls, weatherTurnsGrid } from '../../../ocs/forecast/weather-words.ts';
import type { WeatherTurn } from '../../../ocs/forecast/weather.ts';
import { spanText } from '../../../ocs/forecast/words.ts';
import '../../game/weather.css';
import { AXIS, box, Chart, Key, TimeAxis } from './Chart.tsx';

const { grounds, flights } = game.weather;
const restricted = flights.filter((flight) => flight.restricted);

const LEFT = 34;
const GROUND = { top: 8, height: 168 };
const FLIGHT = { top: 202, height: 48 };
const BOTTOM = FLIGHT.top + FLIGHT.height;

/** A texture for each ground, in the table's order, so that colour is never the only sign. */
const TEXTURES = [
  { path: '', tone: 'dark' },
  { path: 'M2 2h.1M6 6h.1', tone: 'dark dots' },
  { path: 'M0 2h8M0 6h8', tone: 'light' },
  { path: 'M0 8l8-8M-1 1l2-2M7 9l2-2', tone: 'dark' },
  { path: 'M2 0v8M6 0v8', tone: 'dark' },
  { path: 'M0 8l8-8M0 0l8 8', tone: 'light' },
];

interface Piece {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly label: string;
}

const FLIGHT_ID = 'restricted-flight';

function piecesOf(turns: readonly WeatherTurn[], column: number): Piece[] {
  const gap = column >= 8 ? 1 : 0;
  return turns.flatMap((turn, i) =>
    distinctRolls(turn).flatMap(({ ground, flight, known }, part, { length }) => {
      const width = column / length - gap;
      const x = LEFT + column * (i + part / length);
      const piece = (id: string, chance: number, bottom: number, scale: number): Piece => ({
        id,
        x,
        width,
        y: bottom - chance * scale,
        height: chance * scale,
        label: width >= 24 && !known ? String(Math.round(chance * 100)) : '',
      });
      let bottom = GROUND.top + GROUND.height;
      const stack = grounds.flatMap(({ id }) => {
        const next = piece(id, ground.get(id) ?? 0, bottom, GROUND.height);
        bottom = next.y;
        return next.height > 0 ? [next] : [];
      });
      const limited = chanceOf(flight, (result) => restricted.some(({ id }) => id === result));
      return [...stack, piece(FLIGHT_ID, limited, BOTTOM, FLIGHT.height)];
    }),
  );
}

function Fill(props: { ground: string; path: string }): JSX.Element {
  return (
    <>
      <path d={props.path} style={{ fill: `var(--ground-${props.ground})` }} />
      <path d={props.path} fill={`url(#plan-${props.ground})`} />
    </>
  );
}

function Columns(props: { turns: readonly WeatherTurn[]; width: number }): JSX.Element {
  const column = (): number => (props.width - LEFT) / props.turns.length;
  const pieces = createMemo(() => piecesOf(props.turns, column()));
  const path = (id: string): string =>
    pieces()
      .filter((piece) => piece.id === id)
      .map(({ x, y, width, height }) => box(x, y, width, height))
      .join('');
  const rolled = (): boolean => props.turns[0]?.rolls.some(({ known }) => known) ?? false;
  return (
    <>
      <For each={grounds}>
        {({ id }, i) => (
          <>
            <pattern id={`plan-${id}`} width="8" height="8" patternUnits="userSpaceOnUse">
              <path class={`plan-texture ${TEXTURES[i()]?.tone ?? ''}`} d={TEXTURES[i()]?.path} />
            </pattern>
            <Fill ground={id} path={path(id)} />
          </>
        )}
      </For>
      <For each={[0, 50, 100]}>
        {(share) => (
          <text x={LEFT - 3} y={GROUND.top + GROUND.height * (1 - share / 100) + 4} text-anchor="end">
            {share}%
          </text>
        )}
      </For>
      <text class="plan-strong" x={LEFT} y={FLIGHT.top - 5}>
        {restricted.map(({ name }) => name).join(' or ')} flight
      </text>
      <text x={LEFT - 3} y={FLIGHT.top + 8} text-anchor="end">
        100%
      </text>
      <path class="plan-trough" d={box(LEFT, FLIGHT.top, props.width - LEFT, FLIGHT.height)} />
      <path class="plan-bar" d={path(FLIGHT_ID)} />
      <Index each={pieces().filter(({ label }) => label !== '')}>
        {(piece) => (
          <text
            class="plan-figure"
            x={piece().x + piece().width / 2}
            y={piece().y + (piece().id === FLIGHT_ID ? -3 : piece().height / 2 + 4)}
          >
            {piece().label}
          </text>
        )}
      </Index>
      <Show when={rolled()}>
        <path class="plan-known" d={box(LEFT, GROUND.top, column() - 1, GROUND.height)} />
      </Show>
      <TimeAxis turns={props.turns.map(({ turn }) => turn)} left={LEFT} column={column()} y={BOTTOM} />
    </>
  );
}

export function WeatherChart(props: { forecast: Forecast }): JSX.Element {
  const rolls = (): WeatherTurn['rolls'] => props.forecast.weather.turns.flatMap((turn) => turn.rolls);
  const rolledText = (): string => {
    const zones = game.zones.filter(({ id }) => props.forecast.weather.zones.includes(id));
    return zones.length > 1 ? `Known (${zones.map(({ name }) => name).join(', ')})` : 'Known';
  };
  return (
    <Chart
      label={`The chance of each ground and of restricted flight, ${spanText(props.forecast.plan)}`}
      height={BOTTOM + AXIS}
      grid={weatherTurnsGrid(game, props.forecast)}
      caption={
        <ul class="plan-keys">
          <For each={grounds.filter(({ id }) => rolls().some(({ ground }) => ground.has(id)))}>
            {({ id, name }) => (
              <Key label={name}>
                <Fill ground={id} path={box(0, 0, 20, 14)} />
              </Key>
            )}
          </For>
          <Show when={rolls().some(({ known }) => known)}>
            <Key label={rolledText()}>
              <path class="plan-known" d={box(1, 1, 18, 12)} />
            </Key>
          </Show>
        </ul>
      }
    >
      {(width) => <Columns turns={props.forecast.weather.turns} width={width()} />}
    </Chart>
  );
}
