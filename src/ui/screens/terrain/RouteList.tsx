import { createSignal, For, Index, Show, type JSX } from 'solid-js';
import type { Going } from '../../../ocs/terrain/hop-cost.ts';
import type { RouteCost } from '../../../ocs/terrain/route-cost.ts';
import { DOUBT_TEXTS, hopName, hopWorking, obstacleText } from '../../../ocs/terrain/route-words.ts';
import type { Hop } from '../../../ocs/terrain/route.ts';
import { Readings } from '../../game/Readings.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Notice, Section } from '../../parts/Page.tsx';
import { HopDialog } from './HopDialog.tsx';

/** The route hex by hex, with the running cost. A tap on a hex edits it. */
export function RouteList(props: {
  going: Going;
  cost: RouteCost;
  onChange: (route: readonly Hop[]) => void;
}): JSX.Element {
  const [editing, setEditing] = createSignal(-1);
  const replace = (hops: readonly Hop[]): void =>
    props.onChange(props.cost.hops.flatMap(({ hop }, i) => (i === editing() ? hops : [hop])));
  return (
    <Section title="Hex by hex" actions={<small>cost and total</small>}>
      <Show when={props.cost.hops.length > 0}>
        <ol class="list terrain-hops">
          <Index each={props.cost.hops}>
            {(priced, i) => (
              <li classList={{ beyond: i >= props.cost.reach }}>
                <button type="button" class="list-button" onClick={() => setEditing(i)}>
                  <small>{i + 1}</small>{' '}
                  <span>
                    {hopName(priced().hop)} <small>{hopWorking(priced())}</small>{' '}
                    <small class="error-text">{obstacleText(props.going.tables, priced())}</small>
                  </span>{' '}
                  <small>{priced().cost.value?.printed ?? '?'}</small>{' '}
                  <b>
                    <span class="sr-only">total </span>
                    {priced().total.printed}
                  </b>
                  <Icon name="edit" />
                </button>
              </li>
            )}
          </Index>
        </ol>
      </Show>
      <For each={props.cost.doubts}>
        {(doubt) => <Notice tone="warn">Unconfirmed: {DOUBT_TEXTS[doubt]}</Notice>}
      </For>
      <small class="no-print">
        Tap a hex above for more terrain, an engineer, trainbusting or an overrun. A feature with no key
        counts as its other terrain.
      </small>
      <small>
        {props.going.mover.supply
          ? `${props.going.tables.movement.supply ? 'Supply pays the normal costs in any weather, but uses frozen terrain. ' : ''}Leave out the last hex: the path may end next to it. An HQ that throws by leg or track draws that way too.`
          : 'Enemy zones of control are not counted: they stop truck movement.'}
      </small>
      <Readings numbers={props.cost.readings} />
      <Show when={props.cost.hops[editing()]}>
        {(priced) => (
          <HopDialog
            number={editing() + 1}
            going={props.going}
            priced={priced()}
            onChange={(hop) => replace([hop])}
            onRemove={() => {
              replace([]);
              setEditing(-1);
            }}
            onClose={() => setEditing(-1)}
          />
        )}
      </Show>
    </Section>
  );
}
