import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { listText } from '../../../kernel/text.ts';
import type { Plan } from '../../../ocs/forecast/plan.ts';
import { distinctZones, weatherTurnsGrid } from '../../../ocs/forecast/weather-words.ts';
import type { WeatherForecast, WeatherTurn, ZoneOdds } from '../../../ocs/forecast/weather.ts';
import { spanText } from '../../../ocs/forecast/words.ts';
import type { Part, Weather } from '../../../ocs/weather/weather.ts';
import { useGame } from '../../game/GameContext.tsx';
import '../../game/weather.css';
import { box, Chart, Key } from './Chart.tsx';
import { AXIS, TimeAxis } from './TimeAxis.tsx';

const LEFT = 34;

/** A texture for each state, in the table's order, so that colour is never the only sign. */
const TEXTURES = [
  { path: '', tone: 'dark' },
  { path: 'M2 2h.1M6 6h.1', tone: 'dark dots' },
  { path: 'M0 2h8M0 6h8', tone: 'light' },
  { path: 'M0 8l8-8M-1 1l2-2M7 9l2-2', tone: 'dark' },
  { path: 'M2 0v8M6 0v8', tone: 'dark' },
  { path: 'M0 8l8-8M0 0l8 8', tone: 'light' },
];

interface State {
  readonly id: string;
  readonly name: string;
  readonly colour: string;
  readonly texture: number;
}

/** One part of the weather, with its states stacked from the bottom. */
interface Panel {
  readonly part: Part;
  readonly title: string;
  readonly states: readonly State[];
  readonly top: number;
  readonly height: number;
}

function panelsOf({ grounds, flights }: Weather): Panel[] {
  const restricted = flights.filter((flight) => flight.restricted);
  const ground: Panel = {
    part: 'ground',
    title: '',
    states: grounds.map(({ id, name, colour }, i) => ({
      id,
      name,
      colour: `var(--ground-${colour})`,
      texture: i % TEXTURES.length,
    })),
    top: 8,
    height: 168,
  };
  const flight: Panel = {
    part: 'flight',
    title: listText(
      restricted.map(({ text }) => text),
      'or',
    ),
    states: restricted.map(({ id, text }, i) => ({
      id,
      name: text,
      colour: i === 0 ? 'var(--accent)' : 'var(--edge)',
      texture: (i * 3) % TEXTURES.length,
    })),
    top: grounds.length > 1 ? 202 : 18,
    height: restricted.length > 1 || grounds.length === 1 ? 110 : 48,
  };
  return [...(grounds.length > 1 ? [ground] : []), ...(restricted.length > 0 ? [flight] : [])];
}

const bottomOf = (panel?: Panel): number => (panel ? panel.top + panel.height : 0);

interface Piece {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly label: string;
}

function piecesOf(panel: Panel, turns: readonly WeatherTurn[], column: number): Piece[] {
  const gap = column >= 8 ? 1 : 0;
  return turns.flatMap((turn, i) =>
    distinctZones(turn).flatMap((zone, place, { length }) => {
      const width = column / length - gap;
      const x = LEFT + column * (i + place / length);
      let y = bottomOf(panel);
      return panel.states.flatMap(({ id }) => {
        const chance = zone[panel.part].get(id) ?? 0;
        const height = chance * panel.height;
        const fits = width >= 24 && (height >= 9 || panel.states.length === 1);
        y -= height;
        const label = fits && !zone.known ? String(Math.round(chance * 100)) : '';
        return chance > 0 ? [{ id, x, y, width, height, label }] : [];
      });
    }),
  );
}

function Fill(props: { state: State; path: string }): JSX.Element {
  return (
    <>
      <path d={props.path} style={{ fill: props.state.colour }} />
      <path d={props.path} fill={`url(#plan-texture-${props.state.texture})`} />
    </>
  );
}

function Columns(props: { panel: Panel; turns: readonly WeatherTurn[]; width: number }): JSX.Element {
  const column = (): number => (props.width - LEFT) / props.turns.length;
  const pieces = createMemo(() => piecesOf(props.panel, props.turns, column()));
  const path = (id: string): string =>
    pieces()
      .filter((piece) => piece.id === id)
      .map(({ x, y, width, height }) => box(x, y, width, height))
      .join('');
  return (
    <>
      <text class="plan-strong" x={LEFT} y={props.panel.top - 5}>
        {props.panel.title}
      </text>
      <For each={props.panel.height > 100 ? [0, 50, 100] : [100]}>
        {(share) => (
          <text
            x={LEFT - 3}
            y={props.panel.top + props.panel.height * (1 - share / 100) + 4}
            text-anchor="end"
          >
            {share}%
          </text>
        )}
      </For>
      <path class="plan-trough" d={box(LEFT, props.panel.top, props.width - LEFT - 1, props.panel.height)} />
      <For each={props.panel.states}>{(state) => <Fill state={state} path={path(state.id)} />}</For>
      <Index each={pieces().filter(({ label }) => label !== '')}>
        {(piece) => (
          <text
            class="plan-figure"
            x={piece().x + piece().width / 2}
            y={piece().y + (props.panel.states.length === 1 ? -3 : piece().height / 2 + 4)}
          >
            {piece().label}
          </text>
        )}
      </Index>
      <Show when={props.turns[0]?.zones.some(({ known }) => known)}>
        <path class="plan-known" d={box(LEFT, props.panel.top, column() - 1, props.panel.height)} />
      </Show>
    </>
  );
}

export function WeatherChart(props: { plan: Plan; weather: WeatherForecast }): JSX.Element {
  const game = useGame();
  const panels = panelsOf(game.weather);
  const bottom = bottomOf(panels.at(-1));
  const all = (): ZoneOdds[] => props.weather.turns.flatMap((turn) => turn.zones);
  const keys = (): State[] =>
    panels.flatMap(({ part, states }) =>
      states.filter(({ id }) => states.length > 1 && all().some((zone) => zone[part].has(id))),
    );
  const knownText = (): string => {
    const zones = game.zones.filter(({ id }) => props.weather.zones.includes(id));
    return zones.length > 1 ? `Known (${zones.map(({ name }) => name).join(', ')})` : 'Known';
  };
  const shown = panels.map(({ part }) => (part === 'ground' ? 'of each ground' : 'of restricted flight'));
  return (
    <Chart
      label={`The chance ${listText(shown)}, ${spanText(props.plan)}`}
      height={bottom + AXIS}
      tableOf="weather by turn"
      grid={weatherTurnsGrid(game, props.weather)}
      caption={
        <ul class="plan-keys">
          <For each={keys()}>
            {(state) => (
              <Key label={state.name}>
                <Fill state={state} path={box(0, 0, 20, 14)} />
              </Key>
            )}
          </For>
          <Show when={all().some(({ known }) => known)}>
            <Key label={knownText()}>
              <path class="plan-known" d={box(1, 1, 18, 12)} />
            </Key>
          </Show>
        </ul>
      }
    >
      {(width) => (
        <>
          <For each={TEXTURES}>
            {({ path, tone }, i) => (
              <pattern id={`plan-texture-${i()}`} width="8" height="8" patternUnits="userSpaceOnUse">
                <path class={`plan-texture ${tone}`} d={path} />
              </pattern>
            )}
          </For>
          <For each={panels}>
            {(panel) => <Columns panel={panel} turns={props.weather.turns} width={width()} />}
          </For>
          <TimeAxis
            turns={props.weather.turns.map(({ turn }) => turn)}
            left={LEFT}
            column={(width() - LEFT) / props.weather.turns.length}
            y={bottom}
          />
        </>
      )}
    </Chart>
  );
}
