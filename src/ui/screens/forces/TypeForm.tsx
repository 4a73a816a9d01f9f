import { createEffect, createMemo, untrack, type JSX } from 'solid-js';
import { typedUnit } from '../../../campaign/forces/stored-units.ts';
import type { ForcesTables } from '../../../campaign/forces/tables.ts';
import { counterTypes } from '../../../campaign/forces/counter-types.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { attempt } from '../../parts/attempt.ts';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { TextField } from '../../parts/Field.tsx';
import type { Picker } from './drafts.ts';

/** Describes a counter by its type, with whatever else the player knows. */
export function TypeForm(props: {
  tables: ForcesTables;
  picker: Picker;
  onChange: (unit: Unit | undefined) => void;
}): JSX.Element {
  const tables = untrack(() => props.tables);
  const { listed, others } = counterTypes(tables);
  const { schedule } = tables.side;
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
