import { Show, type JSX } from 'solid-js';
import { hasSteps, MAX_STEPS, type Damage } from '../../../campaign/forces/losses.ts';
import { type ForcesTables } from '../../../campaign/forces/tables.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { Segmented } from '../../parts/Choice.tsx';
import { Stepper } from '../../parts/Field.tsx';

const STATES = [
  { value: false, label: 'Dead' },
  { value: true, label: 'Reduced, on the map' },
];

/** Asks only what these counters can differ in. */
export function DamageFields(props: {
  tables: ForcesTables;
  units: readonly Unit[];
  value: Damage;
  onChange: (value: Damage) => void;
}): JSX.Element {
  const stepped = (): boolean => props.units.some((unit) => hasSteps(props.tables, unit));
  // A dead division's steps have no default, as only its counter shows them.
  const least = (): number => (props.value.reduced ? 1 : 0);
  return (
    <>
      <Show when={stepped() || props.units.some(({ kind }) => kind === 'air')}>
        <Segmented
          label="State"
          options={STATES}
          value={props.value.reduced ?? false}
          onChange={(reduced) => props.onChange({ ...props.value, reduced })}
        />
      </Show>
      <Show when={stepped()}>
        <Stepper
          label={props.value.reduced ? 'Steps lost' : 'Steps lost (all that it has)'}
          value={props.value.steps ?? least()}
          min={least()}
          max={MAX_STEPS}
          onChange={(steps) => props.onChange({ ...props.value, steps: steps > 0 ? steps : undefined })}
        />
      </Show>
    </>
  );
}
