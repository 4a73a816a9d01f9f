import { Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { checkName } from '../../../kernel/journal.ts';
import { Select } from '../../../ui/parts/Choice.tsx';
import { createChanges, DraftForm } from '../../../ui/parts/DraftForm.tsx';
import { Stepper, TextField } from '../../../ui/parts/Field.tsx';
import { namedOptions } from '../../../ui/parts/options.ts';
import { Section } from '../../../ui/parts/Page.tsx';
import { parseAmount } from '../rules/amounts.ts';
import { putLine, strikeFromSheet, type StarCommand } from '../rules/commands.ts';
import { KINDS, lineSchema, MAX_COUNT, type Line } from '../rules/events.ts';
import { discountOf, isInfantry, isVehicle, lineCost } from '../rules/purchase.ts';
import { isOver } from '../rules/secrets.ts';
import { KIND_NAMES } from '../rules/words.ts';
import { tables } from '../star.table.ts';
import { ItemList, type Editing } from './ItemList.tsx';
import type { SheetProps } from './props.ts';

const { vehicles, reinforcements } = tables.purchase;
const VEHICLE_RULE = `Your first ${vehicles.first} points on vehicles buy ${vehicles.first * vehicles.times} points’ worth.`;
const ARRIVALS = [
  { value: null, label: 'From the start' },
  ...reinforcements.map(({ turn, discount }) => ({ value: turn, label: `Turn ${turn}, ${discount}% off` })),
];

const FIELDS = v.object({ ...v.omit(lineSchema, ['id']).entries, name: v.string(), price: v.string() });

function LineForm(props: SheetProps & { editing: Editing<Line> }): JSX.Element {
  const { id, item, close } = untrack(() => props.editing);
  const changes = untrack(() => createChanges(props.live, `${props.side}.line.${item?.id ?? 'new'}`, FIELDS));
  const draft = (): v.InferOutput<typeof FIELDS> => ({
    name: '',
    kind: 'infantry',
    quantity: 1,
    turn: null,
    crews: 1,
    ...item,
    price: String(item?.price ?? ''),
    ...changes.held(),
  });
  const command = (): StarCommand =>
    putLine(tables.purchase, props.side, {
      ...draft(),
      id,
      name: checkName(draft().name),
      price: parseAmount(draft().price, 'The price'),
      turn: isInfantry(draft().kind) ? draft().turn : null,
    });
  return (
    <DraftForm
      changes={changes}
      live={props.live}
      submit="Save"
      command={command}
      remove={item && strikeFromSheet(props.side, id)}
      onDone={close}
    >
      <TextField label="Name" value={draft().name} onInput={(name) => changes.change({ name })} autofocus />
      <Select
        label="Kind"
        options={namedOptions(KINDS, KIND_NAMES)}
        value={draft().kind}
        onChange={(kind) => changes.change({ kind })}
      />
      <div class="fields">
        <TextField
          label="Listed price of one"
          inputMode="decimal"
          value={draft().price}
          onInput={(price) => changes.change({ price })}
        />
        <Stepper
          label="Quantity"
          min={1}
          max={MAX_COUNT}
          value={draft().quantity}
          onChange={(quantity) => changes.change({ quantity })}
        />
      </div>
      <Show when={isInfantry(draft().kind)}>
        <Select
          label="Arrives"
          options={ARRIVALS}
          value={draft().turn}
          onChange={(turn) => changes.change({ turn })}
        />
      </Show>
      <Show when={draft().kind === 'gun'}>
        <Stepper
          label="Crews to man one"
          min={1}
          max={MAX_COUNT}
          value={draft().crews}
          onChange={(crews) => changes.change({ crews })}
        />
      </Show>
      <Show when={isVehicle(draft().kind)}>
        <small>Add any optional armament to the price. The crew is free. {VEHICLE_RULE}</small>
      </Show>
    </DraftForm>
  );
}

function detail(line: Line): string {
  const discount = discountOf(tables.purchase, line);
  const late = discount === undefined ? '' : ` · turn ${line.turn ?? ''}, ${discount}% off`;
  return `${KIND_NAMES[line.kind]} · ${line.price} each${late}`;
}

export function Lines(props: SheetProps): JSX.Element {
  const lines = (): Line[] => props.live.state().sheets[props.side].lines;
  return (
    <Section title="Forces">
      <Show when={lines().length === 0 && !isOver(props.live.state())}>
        <p class="muted no-print">
          Type each purchase with its price from the director’s sheet. The article has no prices.
        </p>
      </Show>
      <ItemList
        noun="a purchase"
        items={lines()}
        locked={isOver(props.live.state())}
        describe={(line) => ({
          title: `${line.quantity} × ${line.name}`,
          detail: detail(line),
          figure: lineCost(tables.purchase, line),
        })}
        form={(editing) => (
          <LineForm live={props.live} situation={props.situation} side={props.side} editing={editing} />
        )}
      />
      <Show when={lines().some(({ kind }) => isVehicle(kind))}>
        <small>Vehicles stand here at their listed price. {VEHICLE_RULE}</small>
      </Show>
    </Section>
  );
}
