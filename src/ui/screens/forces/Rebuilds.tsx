import { createMemo, createSignal, For, Index, Show, untrack, type JSX } from 'solid-js';
import type { Loss } from '../../../campaign/forces/books.ts';
import type { Ledger } from '../../../campaign/forces/ledger.ts';
import { recordLosses } from '../../../campaign/forces/losses.ts';
import { barOf, canAfford, hasOwnRule, pricingOf } from '../../../campaign/forces/rebuilds.ts';
import { replName } from '../../../campaign/forces/tables.ts';
import { damageText } from '../../../campaign/forces/words.ts';
import { groupBy } from '../../../kernel/lists.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { unitName } from '../../../ocs/arrivals/words.ts';
import { replFor } from '../../../ocs/rebuild/uses.ts';
import { rebuildWords } from '../../../ocs/rebuild/words.ts';
import { CounterFace } from '../../game/Counter.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { createDraft } from '../../parts/draft.ts';
import { Icon } from '../../parts/Icon.tsx';
import { Section } from '../../parts/Page.tsx';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import { createOpened, type LiveForces } from './live-forces.ts';
import { createPicker, DAMAGE } from './drafts.ts';
import { DamageFields, LossDialog } from './LossDialog.tsx';
import { Stock } from './Stock.tsx';
import { addText, UnitPicker } from './UnitPicker.tsx';

const HEADINGS = {
  now: 'Can be rebuilt now',
  later: 'Waiting for repls',
  unpriced: 'Price to be agreed',
  special: 'Not rebuilt from the stock',
  never: 'Cannot be rebuilt',
};

function headingOf(ledger: Ledger, loss: Loss): string {
  if (barOf(ledger, loss)) return hasOwnRule(ledger, loss) ? HEADINGS.special : HEADINGS.never;
  const { value } = pricingOf(ledger.tables, loss.unit);
  if (value.kind === 'no-row' && value.suggestions.length === 0) return HEADINGS.unpriced;
  return canAfford(ledger, loss) ? HEADINGS.now : HEADINGS.later;
}

function priceLine(ledger: Ledger, loss: Loss): string {
  const column = replFor(ledger.tables.uses, loss.unit);
  const prices = [
    loss.unit.kind !== 'air' && rebuildWords(pricingOf(ledger.tables, loss.unit).value).result,
    column && `1 ${replName(ledger.tables.side, column)} repl`,
  ];
  return barOf(ledger, loss) ?? prices.filter(Boolean).join(', or ');
}

export function AddDialog(props: { forces: LiveForces; onClose: () => void }): JSX.Element {
  const [units, setUnits] = createSignal<readonly Unit[]>([]);
  const key = untrack(() => props.forces.draftKey('loss'));
  const picker = untrack(() => createPicker(props.forces, 'loss'));
  const [damage, setDamage, clearDamage] = createDraft(`${key}.damage`, DAMAGE, {});
  const finish = (): void => {
    props.onClose();
    picker.clear();
    clearDamage();
  };
  const add = (): void => props.forces.act(recordLosses(props.forces.ledger(), units(), damage()), finish);
  return (
    <Dialog title="Add a loss" onClose={props.onClose}>
      <UnitPicker ledger={props.forces.ledger()} picker={picker} onChange={setUnits} />
      <DamageFields tables={props.forces.tables} units={units()} value={damage()} onChange={setDamage} />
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

export function Rebuilds(props: { forces: LiveForces }): JSX.Element {
  const [opened, open] = createOpened(() => props.forces.ledger().losses);
  const groups = createMemo(() => {
    const ledger = props.forces.ledger();
    return groupBy(ledger.losses, (loss) => headingOf(ledger, loss));
  });
  const Row = (row: { loss: Loss }): JSX.Element => (
    <li>
      <button
        type="button"
        class="list-button forces-loss"
        disabled={!props.forces.editable()}
        onClick={() => open(row.loss.id)}
      >
        <CounterFace unit={row.loss.unit} />
        <span>
          <b class="user-text">{unitName(row.loss.unit)}</b> <span class="badge">{damageText(row.loss)}</span>
          <br /> {priceLine(props.forces.ledger(), row.loss)}
        </span>
        <Icon name="right" />
      </button>
    </li>
  );
  return (
    <div class="columns">
      <Stock forces={props.forces} />
      <Section
        title="Dead pile and step losses"
        actions={
          <Show when={props.forces.editable()}>
            <DialogButton class="quiet" text="Add" label="Add a loss">
              {(close) => <AddDialog forces={props.forces} onClose={close} />}
            </DialogButton>
          </Show>
        }
      >
        <For
          each={Object.values(HEADINGS).filter((heading) => groups().has(heading))}
          fallback={<p class="muted">Nothing yet. Add your losses to see what the stock can rebuild.</p>}
        >
          {(heading) => (
            <div>
              <h3>{heading}</h3>
              <ul class="list">
                <Index each={groups().get(heading)}>{(loss) => <Row loss={loss()} />}</Index>
              </ul>
            </div>
          )}
        </For>
      </Section>
      <Show when={opened()}>
        {(loss) => <LossDialog forces={props.forces} loss={loss()} onClose={() => open(undefined)} />}
      </Show>
    </div>
  );
}
