import { createMemo, For, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import type { Loss } from '../../../campaign/forces/books.ts';
import { changeLoss, hasSteps, strike } from '../../../campaign/forces/losses.ts';
import {
  affordable,
  barOf,
  canRestore,
  partnersOf,
  pricedRows,
  pricingOf,
  rebuildLoss,
  restoreLoss,
} from '../../../campaign/forces/rebuilds.ts';
import { replName } from '../../../campaign/forces/tables.ts';
import { damageText } from '../../../campaign/forces/words.ts';
import { clamp, unique } from '../../../kernel/lists.ts';
import { unitName } from '../../../ocs/arrivals/words.ts';
import { priceOf, type RebuildRow } from '../../../ocs/rebuild/rebuild.ts';
import { replFor } from '../../../ocs/rebuild/uses.ts';
import { costText, priceText, rebuildWords } from '../../../ocs/rebuild/words.ts';
import { Readings } from '../../game/Readings.tsx';
import { Segmented, Select } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { createDraft } from '../../parts/draft.ts';
import { Stepper } from '../../parts/Field.tsx';
import { Disclosure, Notice } from '../../parts/Page.tsx';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import { DamageFields } from './DamageFields.tsx';
import type { LiveForces } from './live-forces.ts';
import { DAMAGE } from './drafts.ts';

interface LossProps {
  forces: LiveForces;
  loss: Loss;
  onClose: () => void;
}

const PURCHASE = v.object({
  row: v.optional(v.string()),
  steps: v.number(),
  partner: v.optional(v.string()),
});

function Buy(props: LossProps): JSX.Element {
  const { tables } = untrack(() => props.forces);
  const { unit } = untrack(() => props.loss);
  const answer = pricingOf(tables, unit).value;
  const rows = pricedRows(tables, unit);
  const sure = answer.kind === 'row' || (answer.kind === 'no-row' && answer.suggestions.length > 0);
  const [order, setOrder, clear] = createDraft(
    untrack(() => props.forces.draftKey(`rebuild.${props.loss.id}`)),
    PURCHASE,
    { row: sure ? rows[0]?.id : undefined, steps: 1 },
  );
  const row = (): RebuildRow | undefined => rows.find(({ id }) => id === order().row);
  const setRow = (chosen?: RebuildRow): void => setOrder({ ...order(), row: chosen?.id });
  const finish = (): void => {
    props.onClose();
    clear();
  };
  const partners = createMemo(() =>
    [row() ?? []].flat().flatMap((one) => partnersOf(props.forces.ledger(), props.loss, one)),
  );
  const purchase = createMemo(() => {
    const chosen = row();
    const second = partners().find(({ id }) => id === order().partner)?.id;
    const count = clamp(order().steps, 1, props.loss.steps);
    const bought = count + (second ? 1 : 0);
    const price = chosen && priceOf(chosen, bought);
    const inStock = chosen !== undefined && affordable(props.forces.ledger().stock, chosen) >= bought;
    return price && { price, inStock, row: chosen.id, steps: count, partner: second };
  });
  const rowOptions = [
    { value: undefined, label: 'Choose a row' },
    ...rows.map((value) => ({ value, label: `${value.name}: ${costText(value)}` })),
  ];
  return (
    <>
      <p class="big">{rebuildWords(answer).result}</p>
      <Show when={answer.kind === 'ask' && answer} fallback={<p>{rebuildWords(answer).reason}</p>}>
        {(ask) => (
          <Segmented
            label={ask().question}
            options={ask().options.map(({ label, row: value }) => ({ label, value }))}
            value={row()}
            onChange={setRow}
          />
        )}
      </Show>
      <Show when={answer.kind === 'no-row'}>
        <Select<RebuildRow | undefined>
          label="Price it as"
          options={rowOptions}
          value={row()}
          onChange={setRow}
        />
      </Show>
      <Show when={props.loss.steps > 1}>
        <Stepper
          label="Steps to rebuild"
          value={order().steps}
          min={1}
          max={props.loss.steps}
          onChange={(steps) => setOrder({ ...order(), steps })}
        />
      </Show>
      <Show when={partners().length > 0}>
        <Select<string | undefined>
          label="Second counter, for the same repl"
          options={[
            { value: undefined, label: 'None' },
            ...partners().map(({ id, unit: other }) => ({ value: id, label: unitName(other) })),
          ]}
          value={order().partner}
          onChange={(partner) => setOrder({ ...order(), partner })}
        />
      </Show>
      <Show when={purchase()}>
        {(bill) => (
          <SubmitButton
            class="primary"
            disabled={!bill().inStock}
            onClick={() =>
              props.forces.act(rebuildLoss(props.forces.ledger(), props.loss.id, bill()), finish)
            }
          >
            Rebuild for {priceText(bill().price)}
          </SubmitButton>
        )}
      </Show>
      <small>
        In stock: {props.forces.ledger().stock.pax} Pax, {props.forces.ledger().stock.eq} Eq.
      </small>
    </>
  );
}

function Restore(props: LossProps & { column: string }): JSX.Element {
  const name = (): string => replName(props.forces.tables.side, props.column);
  return (
    <>
      <button
        type="button"
        class="primary"
        disabled={!canRestore(props.forces.ledger(), props.loss)}
        onClick={() => props.forces.act(restoreLoss(props.forces.ledger(), props.loss.id))}
      >
        Restore for 1 {name()} repl
      </button>
      <small>
        Left this turn: {props.forces.ledger().unspent.repls[props.column] ?? 0}. These repls cannot be kept.
      </small>
    </>
  );
}

/** Rebuilds a loss, or corrects it. */
export function LossDialog(props: LossProps): JSX.Element {
  const { tables, readings: readingsOn } = untrack(() => props.forces);
  const first = untrack(() => props.loss);
  const column = replFor(tables.uses, first.unit);
  const [damage, setDamage, clear] = createDraft(
    untrack(() => props.forces.draftKey(`correct.${first.id}.${damageText(first)}`)),
    DAMAGE,
    { steps: first.steps, reduced: first.reduced },
  );
  const readings = unique([
    ...pricingOf(tables, first.unit).readings,
    ...readingsOn(first.unit.kind === 'air' ? 'air-repls' : 'withdrawn'),
  ]);
  const save = (): void =>
    props.forces.act(changeLoss(props.forces.ledger(), first.id, damage()), () => {
      props.onClose();
      clear();
    });
  return (
    <Dialog title={`${unitName(first.unit)}: ${damageText(props.loss)}`} onClose={props.onClose}>
      <Show
        when={!barOf(props.forces.ledger(), props.loss)}
        fallback={<Notice tone="warn">{barOf(props.forces.ledger(), props.loss)}.</Notice>}
      >
        <Show when={column}>{(id) => <Restore {...props} column={id()} />}</Show>
        <Show when={first.unit.kind !== 'air'}>
          <Buy {...props} />
        </Show>
      </Show>
      <div>
        <Disclosure summary="Correct this record">
          <DamageFields tables={tables} units={[first.unit]} value={damage()} onChange={setDamage} />
          <Show when={first.unit.kind === 'air' || hasSteps(tables, first.unit)}>
            <SubmitButton onClick={save}>Save</SubmitButton>
          </Show>
          <button
            type="button"
            class="danger"
            onClick={() => props.forces.act(strike(props.forces.ledger(), first.id))}
          >
            Take it off the records
          </button>
        </Disclosure>
        <Show when={tables.rebuild.notes.length + readings.length > 0}>
          <Disclosure summary="The table's notes">
            <For each={tables.rebuild.notes}>{(note) => <small>{note}</small>}</For>
            <Readings numbers={readings} />
          </Disclosure>
        </Show>
      </div>
    </Dialog>
  );
}
