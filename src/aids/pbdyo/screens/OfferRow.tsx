import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import { Dialog } from '../../../ui/parts/Dialog.tsx';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { Disclosure } from '../../../ui/parts/Page.tsx';
import { giveCapability } from '../rules/commands.ts';
import { MOST } from '../rules/events.ts';
import { barOf } from '../rules/limits.ts';
import { capabilityOf, nextPrice, totalPrice } from '../rules/price.ts';
import { lineAt, notesOf, type Offer, type Roster } from '../rules/roster.ts';
import { Unbroken } from '../../../ui/parts/Unbroken.tsx';
import { BAR_TEXTS, needsText, offerName, unitsText } from '../words/force.ts';
import { readingText } from '../words/tables.ts';
import { Artillery } from './Artillery.tsx';
import { send, type ForceProps } from './props.ts';
import { Reasons } from './reasons.ts';

/** One variant of a group: what it holds, what the next one costs, and how many are bought. */
export function OfferRow(props: ForceProps & { offer: Offer }): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const roster = (): Roster => props.force.roster;
  const line = createMemo(() => lineAt(roster(), props.offer.slot));
  const count = (): number => line()?.copies.length ?? 0;
  const bought = createMemo(() => props.force.purchases.filter((purchase) => purchase.line === line()));
  const bar = createMemo(() => barOf(roster(), props.offer));
  const forSale = (): boolean => props.offer.slot.place !== 'free' && !bar();
  const next = createMemo(() => nextPrice(roster(), props.offer));
  const surcharged = (): number => bought().filter(({ supported }) => !supported).length;
  const name = (): string => offerName(props.offer);
  return (
    <li class="pbdyo-offer" classList={{ held: count() > 0 }}>
      <button type="button" class="list-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>
          <strong>
            {props.offer.group.id} {props.offer.variant.name}
          </strong>
          <small>
            <Unbroken text={unitsText(props.offer.variant.units)} />
          </small>
          <Show when={forSale()}>
            <small>{needsText(roster(), props.offer)}</small>
          </Show>
        </span>
      </button>
      <div class="pbdyo-count">
        <Stepper
          label={name()}
          hideLabel
          value={count()}
          min={0}
          max={bar() ? count() : MOST.copies}
          whenDone
          onChange={(value) => send(props.live, { type: 'buy', slot: props.offer.slot, count: value })}
        />
        <Show when={forSale()}>
          <Show when={next() > props.offer.variant.cost} fallback={<b>{props.offer.variant.cost} SPP</b>}>
            <b class="pbdyo-dear">
              {count() > 0 && 'Next '}
              {next()} <small>(list {props.offer.variant.cost})</small>
            </b>
          </Show>
        </Show>
      </div>
      <div class="row">
        <Show when={bar()}>{(why) => <span class="badge bad">{BAR_TEXTS[why()]}</span>}</Show>
        <Show when={surcharged() > 0}>
          <span class="badge warn">
            {surcharged()} at +{roster().rules.surchargePercent}%
          </span>
        </Show>
        <Show when={bought().length > 0}>
          <span class="badge">{totalPrice(bought())} SPP in all</span>
          <Show when={props.offer.group.type === 'O' || capabilityOf(roster(), props.offer.group)}>
            <button type="button" class="quiet" onClick={() => setOpen(true)}>
              Add {capabilityOf(roster(), props.offer.group)?.name ?? 'extras'}
            </button>
          </Show>
        </Show>
      </div>
      <Show when={open()}>
        <Dialog title={`${props.offer.group.id} ${props.offer.variant.name}`} onClose={() => setOpen(false)}>
          <p>
            {unitsText(props.offer.variant.units)}. List price {props.offer.variant.cost} SPP.
          </p>
          <Index each={notesOf(roster().list, props.offer.group)}>
            {(note) => (
              <small>
                Note {note().id}: {note().text}
              </small>
            )}
          </Index>
          <Index each={roster().list.readings.filter(({ rows }) => rows.includes(props.offer.group.id))}>
            {(reading) => <small>{readingText(reading())}</small>}
          </Index>
          <Show when={bought().length > 0 && capabilityOf(roster(), props.offer.group)}>
            {(capability) => (
              <Stepper
                label={`Groups with ${capability().name}`}
                value={bought().filter(({ extras }) => extras.capability).length}
                min={0}
                max={count()}
                whenDone
                onChange={(value) => void props.live.act(giveCapability(props.offer.slot, value))}
              />
            )}
          </Show>
          <Index each={bought()}>
            {(purchase, copy) => (
              <Disclosure open={count() === 1} summary={`Copy ${copy + 1}: ${purchase().price.value} SPP`}>
                <Show when={props.offer.group.type === 'O'}>
                  <Artillery live={props.live} force={props.force} purchase={purchase()} copy={copy} />
                </Show>
                <Reasons of={purchase().price} />
              </Disclosure>
            )}
          </Index>
        </Dialog>
      </Show>
    </li>
  );
}
