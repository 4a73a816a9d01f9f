import { createMemo, createSignal, For, Index, Show, untrack, type JSX } from 'solid-js';
import type { Loss } from '../../../campaign/forces/books.ts';
import type { Ledger } from '../../../campaign/forces/ledger.ts';
import { recordLosses } from '../../../campaign/forces/losses.ts';
import { barOf, canAfford, pricingOf } from '../../../campaign/forces/rebuilds.ts';
import { damageText } from '../../../campaign/forces/words.ts';
import { rules } from '../../../data/rules.ts';
import { groupBy } from '../../../kernel/lists.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { unitName } from '../../../ocs/arrivals/words.ts';
import { airReplFor } from '../../../ocs/rebuild/uses.ts';
import { rebuildWords } from '../../../ocs/rebuild/words.ts';
import { columnName } from '../../../ocs/repls/words.ts';
import { CounterFace } from '../../game/Counter.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { createDraft } from '../../parts/draft.ts';
import { Icon } from '../../parts/Icon.tsx';
import { Section } from '../../parts/Page.tsx';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import { createOpened, tables, type Desk } from './desk.ts';
import { createPicker, DAMAGE } from './drafts.ts';
import { DamageFields, LossDialog } from './LossDialog.tsx';
import { Stock } from './Stock.tsx';
import { addText, UnitPicker } from './UnitPicker.tsx';

const SHELVES = {
  now: 'Can be rebuilt now',
  later: 'Waiting for repls',
  unpriced: 'Price to be agreed',
  never: 'Cannot be rebuilt',
};

function shelfOf(ledger: Ledger, loss: Loss): string {
  if (barOf(ledger, loss)) return SHELVES.never;
  const { value } = pricingOf(tables, loss.unit);
  if (value.kind === 'no-row' && value.suggestions.length === 0) return SHELVES.unpriced;
  return canAfford(ledger, loss) ? SHELVES.now : SHELVES.later;
}

function priceLine(ledger: Ledger, loss: Loss): string {
  const column = airReplFor(tables.uses, loss.unit);
  const price = column
    ? `1 ${columnName(rules.sides[0], column)} repl`
    : rebuildWords(pricingOf(tables, loss.unit).value).result;
  return barOf(ledger, loss) ?? price;
}

function AddDialog(props: { desk: Desk; onClose: () => void }): JSX.Element {
  const [units, setUnits] = createSignal<readonly Unit[]>([]);
  const key = untrack(() => props.desk.draftKey('loss'));
  const picker = createPicker(key);
  const [damage, setDamage, clearDamage] = createDraft(`${key}.damage`, DAMAGE, {});
  const finish = (): void => {
    props.onClose();
    picker.clear();
    clearDamage();
  };
  const add = (): void => props.desk.act(recordLosses(props.desk.ledger(), units(), damage()), finish);
  return (
    <Dialog title="Add a loss" onClose={props.onClose}>
      <UnitPicker ledger={props.desk.ledger()} picker={picker} onChange={setUnits} />
      <DamageFields units={units()} value={damage()} onChange={setDamage} />
      <div class="action-bar">
        <button type="button" onClick={finish}>
          Cancel
        </button>
        <SubmitButton class="primary" disabled={units().length === 0} onClick={add}>
          {addText(units())}
        </SubmitButton>
      </div>
    </Dialog>
  );
}

export function Rebuilds(props: { desk: Desk }): JSX.Element {
  const [opened, open] = createOpened(() => props.desk.ledger().losses);
  const shelves = createMemo(() => {
    const ledger = props.desk.ledger();
    return groupBy(ledger.losses, (loss) => shelfOf(ledger, loss));
  });
  const Row = (row: { loss: Loss }): JSX.Element => (
    <li>
      <button
        type="button"
        class="list-button forces-loss"
        disabled={!props.desk.editable()}
        onClick={() => open(row.loss.id)}
      >
        <CounterFace unit={row.loss.unit} />
        <span>
          <b class="user-text">{unitName(row.loss.unit)}</b> <span class="badge">{damageText(row.loss)}</span>
          <br /> {priceLine(props.desk.ledger(), row.loss)}
        </span>
        <Icon name="right" />
      </button>
    </li>
  );
  return (
    <div class="columns">
      <Stock desk={props.desk} />
      <Section
        title="Dead pile and step losses"
        class="forces-card"
        actions={
          <Show when={props.desk.editable()}>
            <DialogButton class="quiet" text="Add" label="Add a loss">
              {(close) => <AddDialog desk={props.desk} onClose={close} />}
            </DialogButton>
          </Show>
        }
      >
        <For
          each={Object.values(SHELVES).filter((shelf) => shelves().has(shelf))}
          fallback={<p class="muted">Nothing yet. Add your losses to see what the stock can rebuild.</p>}
        >
          {(shelf) => (
            <div>
              <h3>{shelf}</h3>
              <ul class="list">
                <Index each={shelves().get(shelf)}>{(loss) => <Row loss={loss()} />}</Index>
              </ul>
            </div>
          )}
        </For>
      </Section>
      <Show when={opened()}>
        {(loss) => <LossDialog desk={props.desk} loss={loss()} onClose={() => open(undefined)} />}
      </Show>
    </div>
  );
}
