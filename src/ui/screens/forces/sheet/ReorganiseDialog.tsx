import { createMemo, Index, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { MAX_COPIES } from '../../../../campaign/forces/losses.ts';
import { reorganise, returnable } from '../../../../campaign/forces/orders.ts';
import { reachedBy } from '../../../../campaign/forces/scheduled.ts';
import { toggled } from '../../../../kernel/lists.ts';
import type { Order } from '../../../../ocs/arrivals/order.ts';
import { countersText, unitName } from '../../../../ocs/arrivals/words.ts';
import { Readings } from '../../../game/Readings.tsx';
import { Toggle } from '../../../parts/Choice.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Stepper } from '../../../parts/Field.tsx';
import { SubmitButton } from '../../../parts/SubmitButton.tsx';
import type { LiveForces } from '../live-forces.ts';

/** The records know what is dead or pooled. Only the player can count what is on the map. */
export function ReorganiseDialog(props: {
  forces: LiveForces;
  order: Order;
  onClose: () => void;
}): JSX.Element {
  const [draft, setDraft, clear] = createDraft(
    untrack(() => props.forces.draftKey(`reorganise.${props.order.id}`)),
    v.object({ alive: v.number(), ticked: v.array(v.string()) }),
    { alive: 0, ticked: [] },
  );
  const alive = (): number => draft().alive;
  const setTicked = (ticked: string[]): void => setDraft({ ...draft(), ticked });
  const chosen = (): readonly string[] => draft().ticked.slice(0, alive());
  const offMap = createMemo(() => {
    const reached = props.order.counters.map((counter) => reachedBy(props.forces.ledger(), counter));
    return countersText(reached.flatMap(({ pool, losses }) => [...pool, ...losses]).map(({ unit }) => unit));
  });
  const returns = (): string => props.order.question?.returns ?? '';
  const done = (): void =>
    props.forces.act(reorganise(props.forces.ledger(), props.order.id, alive(), chosen()), clear);
  return (
    <Dialog title="Reorganisation" onClose={props.onClose}>
      <Show when={offMap()}>
        <p>
          <b>Dead or in the pool, so they leave and bring nothing back:</b> {offMap()}
        </p>
      </Show>
      <Stepper
        label={`${props.order.counters[0]?.type ?? ''}s taken alive from the map`}
        value={alive()}
        min={0}
        max={MAX_COPIES}
        onChange={(count) => setDraft({ ...draft(), alive: count })}
      />
      <div>
        <p>For each, one dead {returns()} may return:</p>
        <Index
          each={returnable(props.forces.ledger(), props.order)}
          fallback={<p>Your dead pile has none.</p>}
        >
          {(loss) => (
            <Toggle
              label={unitName(loss().unit)}
              checked={chosen().includes(loss().id)}
              disabled={!chosen().includes(loss().id) && chosen().length >= alive()}
              onChange={(on) => setTicked(toggled(chosen(), loss().id, on))}
            />
          )}
        </Index>
      </div>
      <Readings numbers={props.forces.readings('reorganise')} />
      <SubmitButton class="primary" onClick={done}>
        Reorganise
      </SubmitButton>
    </Dialog>
  );
}
