import { Show, type JSX } from 'solid-js';
import type { FeatureOption, FeaturePick } from '../../../ocs/combat/battle.ts';
import { Segmented } from '../../parts/Choice.tsx';

/** The defender's choice of feature. Choosing the suggestion lets it follow later changes. */
export function PickChoice<Choice extends FeatureOption>(props: {
  label: string;
  pick: FeaturePick<Choice> | undefined;
  describe: (option: Choice) => string;
  onChange: (id: string | null) => void;
}): JSX.Element {
  return (
    <Show
      when={props.pick && props.pick.options.length > 1 && props.pick.chosen.parts.length > 0 && props.pick}
    >
      {(pick) => (
        <Segmented
          label={props.label}
          options={pick().options.map((option) => ({
            value: option.terrain.id,
            label: `${option.terrain.short}: ${props.describe(option)}${option === pick().suggested ? ' (best)' : ''}`,
          }))}
          value={pick().chosen.terrain.id}
          onChange={(id) => props.onChange(id === pick().suggested.terrain.id ? null : id)}
        />
      )}
    </Show>
  );
}
