import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { entryOn } from '../../../../campaign/forces/books.ts';
import { departures } from '../../../../campaign/forces/history.ts';
import { strike } from '../../../../campaign/forces/losses.ts';
import { recordShortfall, substitute } from '../../../../campaign/forces/orders.ts';
import { isAlike, isNamed, typedUnit } from '../../../../campaign/forces/pieces.ts';
import { schedule } from '../../../../data/arrivals.table.ts';
import { groupBy } from '../../../../kernel/lists.ts';
import type { Counter } from '../../../../ocs/arrivals/counters.ts';
import type { Order } from '../../../../ocs/arrivals/order.ts';
import { unitName } from '../../../../ocs/arrivals/words.ts';
import { Readings } from '../../../game/Readings.tsx';
import { attempt } from '../../../parts/attempt.ts';
import { Select } from '../../../parts/Choice.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Stepper, TextField } from '../../../parts/Field.tsx';
import { useSheet } from '../../turn/context.ts';
import { createDesk, type Desk } from '../desk.ts';

function Substitute(props: { desk: Desk; order: string; counter: Counter }): JSX.Element {
  const counter = untrack(() => props.counter);
  const key = untrack(() => props.desk.draftKey(`substitute.${counter.id}`));
  const [designation, setDesignation] = createDraft(`${key}.designation`, v.string(), '');
  const [formation, setFormation] = createDraft(`${key}.formation`, v.string(), '');
  const { type, nation, branch, values, leading } = counter;
  const standIn = createMemo(() =>
    attempt(() =>
      typedUnit(schedule, {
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
    props.desk.ledger().moves.some((move) => move.counter.id === counter.id && move.standIn);
  const record = (unit?: Parameters<typeof substitute>[3]): void =>
    props.desk.act(substitute(props.desk.ledger(), props.order, counter.id, unit));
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

function Shortfall(props: { desk: Desk; order: Order; stack: readonly Counter[] }): JSX.Element {
  const ids = (): string[] => props.stack.map(({ id }) => id);
  const missing = (): readonly string[] =>
    entryOn(props.desk.ledger(), props.order.id, 'shortfall')?.counters ?? [];
  const change = (count: number): void => {
    const others = missing().filter((id) => !ids().includes(id));
    props.desk.act(
      recordShortfall(props.desk.ledger(), props.order.id, [...others, ...ids().slice(0, count)]),
    );
  };
  // Counters with no name cannot be matched with the dead pile, so the player says when a dead one went.
  const lost = createMemo(() =>
    props.desk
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
          <button type="button" onClick={() => props.desk.act(strike(props.desk.ledger(), loss().id))}>
            One that left was {loss().reduced ? 'reduced' : 'dead'}: take it off my losses
          </button>
        )}
      </Show>
    </>
  );
}

/** In a removal's options: an identical unit that left in place of a named one, or counters that were not there. */
export default function WhatLeft(props: { order: Order }): JSX.Element {
  const desk = createDesk(useSheet().live);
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
        {(counter) => <Substitute desk={desk} order={order.id} counter={counter} />}
      </For>
      <Shortfall desk={desk} order={order} stack={stack()} />
      <div class="forces-note" aria-live="polite">
        <For each={departures(desk.ledger().moves.filter((move) => move.order === order.id))}>
          {(text) => <p class="user-text">Recorded: {text}</p>}
        </For>
      </div>
      <Readings numbers={[47, 79]} />
    </>
  );
}
