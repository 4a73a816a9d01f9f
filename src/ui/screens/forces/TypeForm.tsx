import { createEffect, createMemo, type JSX } from 'solid-js';
import { typedUnit } from '../../../campaign/forces/pieces.ts';
import { counterTypes } from '../../../campaign/forces/types.ts';
import { rules } from '../../../data/rules.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { attempt } from '../../parts/attempt.ts';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { TextField } from '../../parts/Field.tsx';
import { tables } from './desk.ts';
import type { Picker } from './drafts.ts';

const { schedule } = rules;

/** Describes a counter by its type, with whatever else the player knows. */
export function TypeForm(props: { picker: Picker; onChange: (unit: Unit | undefined) => void }): JSX.Element {
  const { listed, others } = counterTypes(rules, tables);
  const types = [
    { value: undefined, label: 'Choose a type' },
    ...listed.map((value) => ({ value, label: value })),
    ...others.map((value) => ({ value, label: `Other: ${value}` })),
  ];
  const now: Picker['now'] = () => props.picker.now();
  const unit = createMemo(() => {
    const { type = '', nation, designation, formation } = now();
    const piece = { type, nation, designation, formation };
    return attempt(() => (piece.type ? typedUnit(schedule, piece) : undefined));
  });
  createEffect(() => props.onChange(unit().value));
  return (
    <>
      <div class="fields">
        <Select<string | undefined>
          label="Type"
          options={types}
          value={now().type}
          onChange={(type) => props.picker.change({ type })}
        />
        <Select
          label="Nation"
          options={optionsOf(schedule.nations)}
          value={now().nation}
          onChange={(nation) => props.picker.change({ nation })}
        />
        <TextField
          label="Designation, if any"
          placeholder="I/10"
          value={now().designation}
          onInput={(designation) => props.picker.change({ designation })}
        />
        <TextField
          label="Formation, if any"
          placeholder="8 Pz Div"
          value={now().formation}
          onInput={(formation) => props.picker.change({ formation })}
        />
      </div>
      <p class="error-text" role="alert">
        {unit().error}
      </p>
    </>
  );
}
