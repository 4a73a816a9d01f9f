import { createMemo, Show, type JSX } from 'solid-js';
import { points, type Going } from '../../../ocs/terrain/hop-cost.ts';
import { routeCost, type RouteCost } from '../../../ocs/terrain/route-cost.ts';
import { overrunText, verdictText } from '../../../ocs/terrain/route-words.ts';
import { extendRoute, formatRoute, MAX_HOPS, parseRoute, type Hop } from '../../../ocs/terrain/route.ts';
import { sidesDiffer } from '../../../ocs/terrain/today.ts';
import { MOBILITY_CHOICES } from '../../../ocs/terrain/words.ts';
import type { Surface } from '../../../ocs/terrain/terrain.ts';
import { useTerrain } from '../../game/use-terrain.ts';
import { attempt } from '../../parts/attempt.ts';
import { optionsOf, Segmented } from '../../parts/Choice.tsx';
import { Stepper } from '../../parts/Field.tsx';
import { IconButton } from '../../parts/Icon.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { MAX_ALLOWANCE, PURPOSES, routeInputs, switchPurpose, type RouteInputs } from './route-inputs.ts';
import { RouteList } from './RouteList.tsx';
import { RoutePad } from './RoutePad.tsx';

function Settings(props: RouteInputs & { ground: Surface }): JSX.Element {
  const tables = useTerrain();
  const query = useQuery();
  return (
    <div class="terrain-settings">
      <Segmented
        label="Mobility"
        options={optionsOf(MOBILITY_CHOICES)}
        value={props.mover.mobility}
        onChange={(mobility) => query.set({ mobility })}
      />
      <Stepper
        label={props.purpose.allowance}
        value={props.allowance.valueOf()}
        min={0}
        max={MAX_ALLOWANCE}
        decimals
        onChange={(ma) => query.set({ ma: String(ma) })}
      />
      <Segmented
        label="Counting a move or supply"
        hideLabel
        options={optionsOf(PURPOSES)}
        value={props.purpose.id}
        onChange={(id) => query.set(switchPurpose(tables, query, id))}
      />
      <Show when={!props.mover.supply && sidesDiffer(tables, props.ground, props.mover.mobility)}>
        <Segmented
          label="Side"
          hideLabel
          options={optionsOf(tables.movement.sides)}
          value={props.mover.side}
          onChange={(side) => query.set({ side })}
        />
      </Show>
    </div>
  );
}

function Adder(props: RouteInputs & { ground: Surface; route: readonly Hop[] }): JSX.Element {
  const tables = useTerrain();
  const query = useQuery();
  const going = createMemo((): Going => ({ tables, ground: props.ground, mover: props.mover }));
  const cost = createMemo((): RouteCost => routeCost(going(), props.route, props.allowance));
  const setRoute = (route: readonly Hop[]): void =>
    query.set({ route: formatRoute(route), cleared: undefined });
  const cleared = (): string | undefined => (props.route.length === 0 ? query.get('cleared') : undefined);
  const stopped = (): boolean => (cost().hops[cost().reach]?.obstacle ?? 'needs-terrain') !== 'needs-terrain';
  const overrun = (): string => {
    const last = cost().hops.at(-1);
    return last?.overrun && !last.hop.marks.includes('overrun')
      ? `Hex ${props.route.length}: ${overrunText(tables, last.overrun)}`
      : '';
  };
  return (
    <div class="columns">
      <div class="stack tight">
        <Settings {...props} />
        <div class="terrain-total" classList={{ stopped: stopped() }}>
          <div role="status" aria-label="Running cost">
            <p>
              <span class="big">{cost().total.printed}</span> of {points(props.allowance).printed} MP{' '}
              <Show when={cost().doubts.length > 0}>
                <span class="badge warn">unconfirmed</span>
              </Show>
            </p>
            <p>{verdictText(tables, cost())}</p>
            <small>{stopped() ? '' : overrun()}</small>
          </div>
          <div class="no-print">
            <IconButton
              icon="undo"
              label={cleared() ? 'Bring back the route' : 'Take back the last hex'}
              disabled={props.route.length === 0 && !cleared()}
              onClick={() =>
                cleared()
                  ? query.set({ route: cleared(), cleared: undefined })
                  : setRoute(props.route.slice(0, -1))
              }
            />
            <IconButton
              icon="bin"
              label="Clear the route"
              disabled={props.route.length === 0}
              onClick={() => query.set({ route: undefined, cleared: formatRoute(props.route) })}
            />
          </div>
        </div>
        <RoutePad
          going={going()}
          full={props.route.length >= MAX_HOPS}
          onTap={(terrain) => setRoute(extendRoute(props.route, terrain))}
        />
      </div>
      <RouteList going={going()} cost={cost()} onChange={setRoute} />
    </div>
  );
}

/** The route adder. */
export function RouteView(props: { ground: Surface }): JSX.Element {
  const tables = useTerrain();
  const query = useQuery();
  const inputs = createMemo(() => attempt(() => routeInputs(tables, query)));
  const route = createMemo(() => attempt(() => parseRoute(tables, query.get('route') ?? '', props.ground)));
  const forget = (): void =>
    query.set(inputs().error ? { for: '', mobility: '', side: '', ma: '' } : { route: '' });
  return (
    <Show
      when={route().value && inputs().value}
      fallback={
        <Notice tone="error">
          <p class="user-text">{inputs().error ?? route().error}</p>
          <div class="row">
            <button type="button" onClick={forget}>
              {inputs().error ? 'Use the usual settings' : 'Start a new route'}
            </button>
          </div>
        </Notice>
      }
    >
      {(known) => <Adder {...known()} ground={props.ground} route={route().value ?? []} />}
    </Show>
  );
}
