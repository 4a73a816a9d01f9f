import { createMemo, For, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { Toggle } from '../../../ui/parts/Choice.tsx';
import { createDraft } from '../../../ui/parts/draft.ts';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { SubmitButton } from '../../../ui/parts/SubmitButton.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { tables } from '../panzer.table.ts';
import { COUNT, rate, type Establishment } from '../rules/roster.ts';
import { RATING_NAMES } from '../rules/words.ts';

const NOTHING = { battalions: 0, tanks: 0, guns: 0, quality: 0, edge: 0, alternative: false };
const FIELDS = v.object({
  ...v.entriesFromList(['battalions', 'tanks', 'guns', 'quality', 'edge'], v.number()),
  alternative: v.boolean(),
});

/** Works out SP from battalions, tanks and guns. */
export function Rating(props: { onUse?: (sp: number) => void }): JSX.Element {
  const { adjustment, tanks, tanksAlternative } = tables.rating;
  const [force, setForce] = createDraft('panzer-gruppe.rating', FIELDS, NOTHING);
  const set = (change: Partial<Establishment>): void => setForce({ ...force(), ...change });
  const rating = createMemo(() => rate(tables, force()));
  return (
    <div class="stack">
      <div class="fields">
        <For each={['battalions', 'tanks', 'guns'] as const}>
          {(rule) => (
            <Stepper
              label={RATING_NAMES[rule]}
              {...COUNT}
              step={rule === 'battalions' ? 1 : 15}
              value={force()[rule]}
              onChange={(value) => set({ [rule]: value })}
            />
          )}
        </For>
        <For each={['quality', 'edge'] as const}>
          {(rule) => (
            <Stepper
              label={RATING_NAMES[rule]}
              min={-adjustment}
              max={adjustment}
              value={force()[rule]}
              onChange={(value) => set({ [rule]: value })}
            />
          )}
        </For>
      </div>
      <Toggle
        label={`${tanksAlternative} tanks to the SP, not ${tanks}`}
        hint="The author only suggests this."
        checked={force().alternative}
        onChange={(alternative) => set({ alternative })}
      />
      <div class="row spread">
        <p class="big" role="status">
          {rating().value} SP
        </p>
        <Show when={props.onUse}>
          <SubmitButton onClick={() => props.onUse?.(rating().value)}>Use as starting SP</SubmitButton>
        </Show>
      </div>
      <Working lines={rating().steps.map(({ rule, value }) => ({ label: RATING_NAMES[rule], value }))} />
      <small>The sheet does not say how to round, so the fraction is kept.</small>
    </div>
  );
}
