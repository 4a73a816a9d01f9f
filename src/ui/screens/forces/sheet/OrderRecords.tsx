import { createMemo, For, Index, Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { isApplied, type Item } from '../../../../campaign/arrivals/checklist.ts';
import { entryOn } from '../../../../campaign/forces/books.ts';
import { departures, findingLines } from '../../../../campaign/forces/history.ts';
import { addToPool, markReleased } from '../../../../campaign/forces/pool.ts';
import { lossToRestore } from '../../../../campaign/forces/scheduled.ts';
import { damageText, forcesText } from '../../../../campaign/forces/words.ts';
import { plural } from '../../../../kernel/text.ts';
import type { Unit } from '../../../../ocs/arrivals/counters.ts';
import type { Order } from '../../../../ocs/arrivals/order.ts';
import { unitName } from '../../../../ocs/arrivals/words.ts';
import type { Side } from '../../../../ocs/side.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { DialogButton } from '../../../parts/DialogButton.tsx';
import { Disclosure } from '../../../parts/Page.tsx';
import { useSheet } from '../../turn/context.ts';
import type { LiveForces } from '../live-forces.ts';
import { ConvertDialog } from './ConvertDialog.tsx';
import { ReorganiseDialog } from './ReorganiseDialog.tsx';
import { SheetForces } from './SheetForces.tsx';

interface OrderProps {
  forces: LiveForces;
  order: Order;
}

/** Asks about the counters of a release that the pool never had, all at once or one by one. */
function Unknown(props: OrderProps): JSX.Element {
  const units = createMemo(() =>
    props.forces
      .ledger()
      .findings.filter(({ order, was }) => order === props.order.id && was === 'unknown')
      .map(({ unit }) => unit),
  );
  const answer = (command: typeof addToPool, about: readonly Unit[]): void =>
    props.forces.act(command(props.forces.ledger(), props.order.entry.sets[0] ?? '', about));
  const Answers = (row: { about: readonly Unit[]; name: string }): JSX.Element => (
    <div class="row no-print" role="group" aria-label={row.name}>
      <button type="button" onClick={() => answer(markReleased, row.about)}>
        Already released
      </button>
      <button type="button" onClick={() => answer(addToPool, row.about)}>
        Still in the pool
      </button>
    </div>
  );
  return (
    <Show when={units().length > 0}>
      <Answers about={units()} name="Was it already released?" />
      <Show when={units().length > 1}>
        <Disclosure summary="Answer counter by counter">
          <Index each={units()}>
            {(unit) => (
              <div class="stack tight">
                {unitName(unit())}
                <Answers about={[unit()]} name={unitName(unit())} />
              </div>
            )}
          </Index>
        </Disclosure>
      </Show>
    </Show>
  );
}

/** What the dead pile says to "if available in the dead pile", or to a free rebuild. */
function FromDeadPile(props: OrderProps): JSX.Element {
  return (
    <For each={props.order.counters.slice(0, 1)}>
      {(counter) => (
        <Show
          when={lossToRestore(
            props.forces.ledger().losses,
            counter,
            props.order.question?.kind === 'if-dead',
          )}
          fallback={
            <p>
              <b>No:</b> your dead pile has no {unitName(counter)}.
            </p>
          }
        >
          {(loss) => (
            <p>
              <b>Yes:</b> you have a {damageText(loss())} {unitName(loss().unit)}.
            </p>
          )}
        </Show>
      )}
    </For>
  );
}

/** What the records offer towards an open question. */
function Help(props: OrderProps): JSX.Element {
  const kind = (): string | undefined => props.order.question?.kind;
  const pooled = (): number =>
    props.forces.ledger().pool.filter(({ unit }) => unit.formation === props.order.counters[0]?.formation)
      .length;
  return (
    <Switch>
      <Match when={kind() === 'convert'}>
        <DialogButton class="primary" text="Convert, and work out the repls">
          {(close) => <ConvertDialog forces={props.forces} order={props.order} onClose={close} />}
        </DialogButton>
      </Match>
      <Match when={kind() === 'with-division' && props.forces.ledger().keeps.pool}>
        <p>Your pool has {plural(pooled(), 'counter')} of that division.</p>
      </Match>
      <Match when={kind() === 'reorganise' && props.forces.ledger().keeps.losses}>
        <DialogButton class="primary" text="Work it out from my records">
          {(close) => <ReorganiseDialog forces={props.forces} order={props.order} onClose={close} />}
        </DialogButton>
      </Match>
      <Match when={(kind() === 'if-dead' || kind() === 'rebuild') && props.forces.ledger().keeps.losses}>
        <FromDeadPile forces={props.forces} order={props.order} />
      </Match>
    </Switch>
  );
}

function Findings(props: { forces: LiveForces; item: Item }): JSX.Element {
  const game = useGame();
  const { editable } = useSheet();
  const forces = untrack(() => props.forces);
  const order = (): Order => props.item.order;
  const lines = (): { label: string; text: string }[] => {
    const ledger = forces.ledger();
    const { id, effect } = order();
    const gain = entryOn(ledger, id, 'yield');
    return [
      ...findingLines(ledger, id, effect),
      ...departures(ledger.moves.filter((move) => move.order === id)).map((text) => ({
        label: 'Recorded',
        text,
      })),
      ...(gain ? [{ label: 'Recorded', text: forcesText(game, gain) }] : []),
    ];
  };
  return (
    <div class="forces-note">
      <Show when={isApplied(props.item)}>
        <Index each={lines()}>
          {(line) => (
            <p class="user-text">
              <b>{line().label}:</b> {line().text}
            </p>
          )}
        </Index>
        <Show when={editable() && forces.ledger().keeps.pool}>
          <Unknown forces={forces} order={order()} />
        </Show>
      </Show>
      <Show when={editable() && order().effect === 'decide' && props.item.mark !== 'skipped'}>
        <Help forces={forces} order={order()} />
      </Show>
    </div>
  );
}

/** On an entry of the turn sheet: what the player's records say about it. */
export default function OrderRecords(props: { side: Side; item: Item }): JSX.Element {
  return (
    <SheetForces side={props.side}>{(forces) => <Findings forces={forces} item={props.item} />}</SheetForces>
  );
}
