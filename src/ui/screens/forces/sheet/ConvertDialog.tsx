import { Index, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import {
  convertToRepls,
  partsToConvert,
  suggestedYield,
  type Part,
} from '../../../../campaign/forces/orders.ts';
import type { Order } from '../../../../ocs/arrivals/order.ts';
import { counterLabel } from '../../../../ocs/arrivals/words.ts';
import type { Price, RebuildRow } from '../../../../ocs/rebuild/rebuild.ts';
import { costText, priceText } from '../../../../ocs/rebuild/words.ts';
import { Readings } from '../../../game/Readings.tsx';
import { Select, Toggle } from '../../../parts/Choice.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { SubmitButton } from '../../../parts/SubmitButton.tsx';
import type { LiveForces } from '../live-forces.ts';
import { PRICE } from '../drafts.ts';
import { PriceFields } from '../Stock.tsx';

const CONVERSION = v.object({
  parts: v.array(v.object({ living: v.boolean(), row: v.optional(v.string()) })),
  edited: v.optional(PRICE),
});

/** Suggests what a formation's living counters are worth, and takes the player's figure. */
export function ConvertDialog(props: { forces: LiveForces; order: Order; onClose: () => void }): JSX.Element {
  const listed = untrack(() => partsToConvert(props.forces.ledger(), props.order));
  const [draft, setDraft, clear] = createDraft(
    untrack(() => props.forces.draftKey(`convert.${props.order.id}`)),
    CONVERSION,
    { parts: listed.map(({ living, rows }) => ({ living, row: rows[0]?.id })) },
  );
  const parts = (): (Part & { row?: RebuildRow })[] =>
    listed.map((part, i) => {
      const { living = part.living, row } = draft().parts[i] ?? {};
      return { ...part, living, row: part.rows.find(({ id }) => id === row) };
    });
  const points = (): Price =>
    draft().edited ?? suggestedYield(parts().flatMap(({ living, row }) => (living && row) || []));
  const change = (at: number, to: { living?: boolean; row?: string }): void =>
    setDraft({ parts: draft().parts.map((part, i) => (i === at ? { ...part, ...to } : part)) });
  const convert = (): void =>
    props.forces.act(convertToRepls(props.forces.ledger(), props.order.id, points()), clear);
  return (
    <Dialog title={`Convert ${props.order.counters[0]?.formation ?? ''}`} onClose={props.onClose}>
      <p>
        The booklet gives no rate. Tick the living counters for their rebuild cost, or set a figure that you
        agree with your opponent. <Readings numbers={props.forces.readings('convert')} />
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
                  onChange={(row) => change(i, { row: row.id })}
                />
              </Show>
            </>
          )}
        </Index>
      </div>
      <PriceFields value={points()} onChange={(edited) => setDraft({ ...draft(), edited })} />
      <div class="action-bar">
        <SubmitButton class="primary" onClick={convert}>
          Convert into {priceText(points())}
        </SubmitButton>
      </div>
    </Dialog>
  );
}
