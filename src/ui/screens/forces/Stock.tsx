import { createMemo, For, Index, Show, untrack, type JSX } from 'solid-js';
import { MAX_STOCK, setStock } from '../../../campaign/forces/losses.ts';
import { affordable } from '../../../campaign/forces/rebuilds.ts';
import { replName } from '../../../campaign/forces/tables.ts';
import { groupBy } from '../../../kernel/lists.ts';
import type { Price } from '../../../ocs/rebuild/rebuild.ts';
import { costText } from '../../../ocs/rebuild/words.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { createDraft } from '../../parts/draft.ts';
import { Stepper } from '../../parts/Field.tsx';
import { Disclosure, Notice, Section } from '../../parts/Page.tsx';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import { type LiveForces } from './live-forces.ts';
import { PRICE } from './drafts.ts';

export function PriceFields(props: { value: Price; onChange: (value: Price) => void }): JSX.Element {
  return (
    <div class="fields">
      <Stepper
        label="Pax"
        value={props.value.pax}
        min={0}
        max={MAX_STOCK}
        onChange={(pax) => props.onChange({ ...props.value, pax })}
      />
      <Stepper
        label="Eq"
        value={props.value.eq}
        min={0}
        max={MAX_STOCK}
        onChange={(eq) => props.onChange({ ...props.value, eq })}
      />
    </div>
  );
}

export function Overspent(props: { stock: Price }): JSX.Element {
  return (
    <Show when={props.stock.pax < 0 || props.stock.eq < 0}>
      <Notice tone="warn">More has been spent than received. Undo a rebuild, or adjust the stock.</Notice>
    </Show>
  );
}

function AdjustDialog(props: { forces: LiveForces; onClose: () => void }): JSX.Element {
  const { pax, eq } = untrack(() => props.forces.ledger().stock);
  const [wanted, setWanted, clear] = createDraft(
    untrack(() => props.forces.draftKey(`stock.${pax}.${eq}`)),
    PRICE,
    { pax: Math.max(0, pax), eq: Math.max(0, eq) },
  );
  const finish = (): void => {
    props.onClose();
    clear();
  };
  return (
    <Dialog title="Adjust the stock" onClose={props.onClose}>
      <p>Count the repls on your maps: add those of the set-up, and leave out any that were lost or spent.</p>
      <PriceFields value={wanted()} onChange={setWanted} />
      <SubmitButton
        class="primary"
        onClick={() => props.forces.act(setStock(props.forces.ledger(), wanted()), finish)}
      >
        Set the stock
      </SubmitButton>
    </Dialog>
  );
}

export function Stock(props: { forces: LiveForces }): JSX.Element {
  const stock = (): Price => props.forces.ledger().stock;
  const lapsing = (): string[] =>
    Object.entries(props.forces.ledger().unspent.repls).flatMap(([id, count]) =>
      count > 0 ? `${count} ${replName(props.forces.tables.side, id)}`.replaceAll(' ', '\u00a0') : [],
    );
  const prices = createMemo(() =>
    [
      ...groupBy(
        props.forces.tables.rebuild.rows.filter((row) => affordable(stock(), row) > 0),
        costText,
      ),
    ].sort(([a], [b]) => a.localeCompare(b, 'en')),
  );
  return (
    <Section
      title="In stock"
      actions={
        <Show when={props.forces.editable()}>
          <DialogButton class="quiet" text="Adjust" label="Adjust the stock">
            {(close) => <AdjustDialog forces={props.forces} onClose={close} />}
          </DialogButton>
        </Show>
      }
    >
      <p class="forces-stock" aria-live="polite">
        <span class="big">{stock().pax} Pax</span> <span class="big">{stock().eq} Eq</span>
      </p>
      <Show when={lapsing().length > 0}>
        <p>
          Use this turn or lose: <b>{lapsing().join(', ')}</b>
        </p>
      </Show>
      <Overspent stock={stock()} />
      <Show when={prices().length > 0}>
        <Disclosure summary="What this could buy">
          <ul class="list forces-history">
            <Index each={prices()}>
              {(price) => (
                <li>
                  <For each={price()[1].slice(0, 1)}>
                    {(row) => (
                      <p>
                        <b>Up to {affordable(stock(), row)}</b> at {price()[0].replace(' rebuilds', ' for')}
                      </p>
                    )}
                  </For>
                  <small>
                    {price()[1]
                      .map(({ name }) => name)
                      .join(', ')}
                  </small>
                </li>
              )}
            </Index>
          </ul>
        </Disclosure>
      </Show>
    </Section>
  );
}
