import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { entryOn } from '../../../../campaign/forces/books.ts';
import { departures } from '../../../../campaign/forces/history.ts';
import { strike } from '../../../../campaign/forces/losses.ts';
import { recordShortfall, substitute } from '../../../../campaign/forces/orders.ts';
import { isAlike, isNamed, typedUnit } from '../../../../campaign/forces/stored-units.ts';
import { groupBy } from '../../../../kernel/lists.ts';
import type { Counter } from '../../../../ocs/arrivals/counters.ts';
import type { Order } from '../../../../ocs/arrivals/order.ts';
import { unitName } from '../../../../ocs/arrivals/words.ts';
import type { Side } from '../../../../ocs/side.ts';
import { Readings } from '../../../game/Readings.tsx';
import { attempt } from '../../../parts/attempt.ts';
import { Select } from '../../../parts/Choice.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Stepper, TextField } from '../../../parts/Field.tsx';
import type { LiveForces } from '../live-forces.ts';
import { SheetForces } from './SheetForces.tsx';

function Substitute(props: { forces: LiveForces; order: string; counter: Counter }): JSX.Element {
  const counter = untrack(() => props.counter);
  const key = untrack(() => props.forces.draftKey(`substitute.${counter.id}`));
  const [designation, setDesignation] = createDraft(`${key}.designation`, v.string(), '');
  const [formation, setFormation] = createDraft(`${key}.formation`, v.string(), '');
  const { type, nation, branch, values, leading } = counter;
  const standIn = createMemo(() =>
    attempt(() =>
      typedUnit(props.forces.tables.side.schedule, {
        type,
        nation,
        branch,
        values,
        leading,
        designation: designation(),
        formation: formation(),
      }),
    ),
  );
  const recorded = (): boolean =>
    props.forces.ledger().moves.some((move) => move.counter.id === counter.id && move.standIn);
  const record = (unit?: Parameters<typeof substitute>[3]): void =>
    props.forces.act(substitute(props.forces.ledger(), props.order, counter.id, unit));
  return (
    <>
      <div class="fields">
        <TextField
          label={`Identical ${type} that left instead`}
          placeholder="Its designation"
          value={designation()}
          error={standIn().error}
          onInput={setDesignation}
        />
        <Show when={counter.formation}>
          <TextField label="Its formation" value={formation()} onInput={setFormation} />
        </Show>
      </div>
      <div class="row">
        <button
          type="button"
          disabled={!(designation() + formation()).trim() || !standIn().value}
          onClick={() => record(standIn().value)}
        >
          Record the substitute
        </button>
        <Show when={recorded()}>
          <button type="button" onClick={() => record()}>
            No substitute
          </button>
        </Show>
      </div>
    </>
  );
}

function Shortfall(props: { forces: LiveForces; order: Order; stack: readonly Counter[] }): JSX.Element {
  const ids = (): string[] => props.stack.map(({ id }) => id);
  const missing = (): readonly string[] =>
    entryOn(props.forces.ledger(), props.order.id, 'shortfall')?.counters ?? [];
  const change = (count: number): void => {
    const others = missing().filter((id) => !ids().includes(id));
    props.forces.act(
      recordShortfall(props.forces.ledger(), props.order.id, [...others, ...ids().slice(0, count)]),
    );
  };
  // Counters with no name cannot be matched with the dead pile, so the player says when a dead one went.
  const lost = createMemo(() =>
    props.forces
      .ledger()
      .losses.find(({ unit }) => props.stack.some((one) => !isNamed(one) && isAlike(one, unit))),
  );
  return (
    <>
      <Stepper
        label="Not there to remove"
        value={ids().filter((id) => missing().includes(id)).length}
        min={0}
        max={ids().length}
        onChange={change}
      />
      <Show when={lost()}>
        {(loss) => (
          <button type="button" onClick={() => props.forces.act(strike(props.forces.ledger(), loss().id))}>
            One that left was {loss().reduced ? 'reduced' : 'dead'}: take it off my losses
          </button>
        )}
      </Show>
    </>
  );
}

function Departures(props: { forces: LiveForces; order: Order }): JSX.Element {
  const forces = untrack(() => props.forces);
  const order = untrack(() => props.order);
  const stacks = [
    ...groupBy(
      order.counters.filter(({ all }) => !all),
      unitName,
    ),
  ].map(([name, stack]) => ({
    value: stack,
    label: stack.length > 1 ? `${stack.length}x ${name}` : name,
  }));
  const [stack, setStack] = createSignal(stacks[0]?.value ?? []);
  return (
    <>
      <Select label="Counter named" options={stacks} value={stack()} onChange={setStack} />
      <For each={stack().filter(isNamed).slice(0, 1)}>
        {(counter) => <Substitute forces={forces} order={order.id} counter={counter} />}
      </For>
      <Shortfall forces={forces} order={order} stack={stack()} />
      <div class="forces-note" aria-live="polite">
        <For each={departures(forces.ledger().moves.filter((move) => move.order === order.id))}>
          {(text) => <p class="user-text">Recorded: {text}</p>}
        </For>
      </div>
      <Readings numbers={forces.readings('removal', 'shortfall')} />
    </>
  );
}

/** In a removal's options: an identical unit that left in place of a named one, or counters that were not there. */
export default function WhatLeft(props: { side: Side; order: Order }): JSX.Element {
  return (
    <SheetForces side={props.side}>
      {(forces) => <Departures forces={forces} order={props.order} />}
    </SheetForces>
  );
}
