import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import type { Loss } from '../../../campaign/forces/books.ts';
import type { Ledger } from '../../../campaign/forces/ledger.ts';
import { barOf, canAfford, hasOwnRule, pricingOf } from '../../../campaign/forces/rebuilds.ts';
import { replName } from '../../../campaign/forces/tables.ts';
import { damageText } from '../../../campaign/forces/words.ts';
import { groupBy } from '../../../kernel/lists.ts';
import { unitName } from '../../../ocs/arrivals/words.ts';
import { replFor } from '../../../ocs/rebuild/uses.ts';
import { rebuildWords } from '../../../ocs/rebuild/words.ts';
import { CounterFace } from '../../game/Counter.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Section } from '../../parts/Page.tsx';
import { AddLossDialog } from './AddLossDialog.tsx';
import { createOpened, type LiveForces } from './live-forces.ts';
import { LossDialog } from './LossDialog.tsx';
import { Stock } from './Stock.tsx';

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
              {(close) => <AddLossDialog forces={props.forces} onClose={close} />}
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
