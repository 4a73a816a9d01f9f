import { For, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { resultOf, stepKey, type TableSlot } from '../../../../campaign/steps/slots.ts';
import { MAX_POINTS, MAX_SP, overruleSlot } from '../../../../campaign/steps/overrule.ts';
import { range, unique } from '../../../../kernel/lists.ts';
import type { Points } from '../../../../ocs/steps/allocation.ts';
import { isByHand, sideOf } from '../../../../ocs/steps/step.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { Select } from '../../../parts/Choice.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Stepper, TextField } from '../../../parts/Field.tsx';
import { useSheet } from '../context.ts';
import { entryOf } from '../entry.ts';
import { Overrule } from './Overrule.tsx';
import '../../../parts/dice-entry.css';

/** The SPs that take one tap where there is no table. */
const USUAL_SP = range(0, 23);

/** Sets a step's result by hand: counts by award, or the text of an extra roll. */
export function TableEntry(props: { slot: TableSlot; onClose: () => void }): JSX.Element {
  const game = useGame();
  const { record, turn, editable, draftKey, act } = useSheet();
  const slot = untrack(() => props.slot);
  const { step } = slot;
  const [entry, setEntry, clear] = createDraft<Points | string>(
    draftKey(`${stepKey(step)}.${slot.nth}`),
    step.kind === 'extra' ? v.string() : v.record(v.string(), v.number()),
    entryOf(step, resultOf(record(), slot)),
  );
  const text = (now = entry()): string => (typeof now === 'string' ? now : '');
  const points = (now = entry()): Points => (typeof now === 'string' ? {} : now);
  const supply = step.kind === 'supply';
  const sole = supply && step.awards.length === 1 ? step.awards[0] : undefined;
  const soleLabel = `SPs this turn${sideOf(game, step)?.schedule ? ', not counting scheduled ones' : ''}`;
  const results = unique(step.rows.flatMap(({ cells }) => cells));
  const take = (sp: number): void => {
    act(overruleSlot(turn(), slot, { [sole?.id ?? '']: sp }));
    clear();
    props.onClose();
  };
  return (
    <>
      <Show when={sole && isByHand(step) && editable()}>
        <div class="dice-pad" role="group" aria-label="SPs">
          <For each={USUAL_SP}>
            {(sp) => (
              <button type="button" onClick={() => take(sp)}>
                {sp}
              </button>
            )}
          </For>
        </div>
      </Show>
      <Overrule
        open={isByHand(step)}
        command={overruleSlot(turn(), slot, entry())}
        clear={clear}
        onClose={props.onClose}
      >
        <Show
          when={step.kind === 'extra'}
          fallback={
            <div class="fields">
              <For each={step.awards}>
                {({ id, name, loss }) => (
                  <Stepper
                    label={sole ? soleLabel : name}
                    value={points()[id] ?? 0}
                    min={loss ? -MAX_POINTS : 0}
                    max={supply ? MAX_SP : MAX_POINTS}
                    decimals={supply}
                    onChange={(count) => setEntry({ ...points(), [id]: count })}
                  />
                )}
              </For>
            </div>
          }
        >
          <Show when={results.length > 0}>
            <Select
              label="From the table"
              options={[
                { value: '', label: 'In your own words' },
                ...results.map((value) => ({ value, label: value })),
              ]}
              value={results.includes(text()) ? text() : ''}
              onChange={setEntry}
            />
          </Show>
          <TextField label="Result" value={text()} onInput={setEntry} />
        </Show>
      </Overrule>
    </>
  );
}
