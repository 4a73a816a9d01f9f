import { createSignal, Index, Show, untrack, type JSX } from 'solid-js';
import { convertToRepls, partsToConvert, suggestedYield } from '../../../../campaign/forces/orders.ts';
import type { Order } from '../../../../ocs/arrivals/order.ts';
import { counterLabel } from '../../../../ocs/arrivals/words.ts';
import type { Price } from '../../../../ocs/rebuild/rebuild.ts';
import { costText, priceText } from '../../../../ocs/rebuild/words.ts';
import { Readings } from '../../../game/Readings.tsx';
import { Select, Toggle } from '../../../parts/Choice.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { SubmitButton } from '../../../parts/SubmitButton.tsx';
import type { Desk } from '../desk.ts';
import { PriceFields } from '../Stock.tsx';

/** Suggests what a formation's living counters are worth, and takes the player's figure. */
export function ConvertDialog(props: { desk: Desk; order: Order; onClose: () => void }): JSX.Element {
  const [parts, setParts] = createSignal(
    untrack(() => partsToConvert(props.desk.ledger(), props.order)).map((part) => ({
      ...part,
      row: part.rows[0],
    })),
  );
  const [edited, setEdited] = createSignal<Price>();
  const points = (): Price =>
    edited() ?? suggestedYield(parts().flatMap(({ living, row }) => (living && row) || []));
  const change = (at: number, to: Partial<ReturnType<typeof parts>[number]>): void => {
    setParts(parts().map((part, i) => (i === at ? { ...part, ...to } : part)));
    setEdited(undefined);
  };
  const convert = (): void => props.desk.act(convertToRepls(props.desk.ledger(), props.order.id, points()));
  return (
    <Dialog title={`Convert ${props.order.counters[0]?.formation ?? ''}`} onClose={props.onClose}>
      <p>
        The booklet gives no rate. Tick the living counters for their rebuild cost, or set a figure that you
        agree with your opponent. <Readings numbers={[64]} />
      </p>
      <div class="stack tight">
        <Index each={parts()}>
          {(part, i) => (
            <>
              <Toggle
                label={counterLabel(part().unit)}
                hint={[part().row ?? []].flat().map(costText)[0] ?? 'Not on the Rebuild Table'}
                checked={part().living}
                onChange={(living) => change(i, { living })}
              />
              <Show when={part().living && part().rows.length > 1}>
                <Select
                  label={`Price ${counterLabel(part().unit)} as`}
                  options={part().rows.map((value) => ({ value, label: value.name }))}
                  value={part().row}
                  onChange={(row) => change(i, { row })}
                />
              </Show>
            </>
          )}
        </Index>
      </div>
      <PriceFields value={points()} onChange={setEdited} />
      <div class="action-bar">
        <SubmitButton class="primary" onClick={convert}>
          Convert into {priceText(points())}
        </SubmitButton>
      </div>
    </Dialog>
  );
}
