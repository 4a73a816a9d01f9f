import { createEffect, createMemo, createSignal, on, untrack, type JSX } from 'solid-js';
import { typedUnit } from '../../../campaign/forces/pieces.ts';
import { counterTypes } from '../../../campaign/forces/types.ts';
import { rules } from '../../../data/rules.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { attempt } from '../../parts/attempt.ts';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { TextField } from '../../parts/Field.tsx';
import { tables } from './desk.ts';

const { schedule } = rules;

/** Describes a counter by its type, with whatever else the player knows. */
export function TypeForm(props: {
  formation?: string;
  /** The designation is cleared when this changes. */
  round?: number;
  onChange: (unit: Unit | undefined) => void;
}): JSX.Element {
  const { listed, others } = counterTypes(rules, tables);
  const types = [
    { value: undefined, label: 'Choose a type' },
    ...listed.map((value) => ({ value, label: value })),
    ...others.map((value) => ({ value, label: `Other: ${value}` })),
  ];
  const [type, setType] = createSignal<string>();
  const [nation, setNation] = createSignal(schedule.nations[0]?.id);
  const [designation, setDesignation] = createSignal('');
  const [formation, setFormation] = createSignal(untrack(() => props.formation) ?? '');
  const unit = createMemo(() => {
    const piece = {
      type: type() ?? '',
      nation: nation(),
      designation: designation(),
      formation: formation(),
    };
    return attempt(() => (piece.type ? typedUnit(schedule, piece) : undefined));
  });
  createEffect(() => props.onChange(unit().value));
  createEffect(
    on(
      () => props.round,
      () => {
        setType(undefined);
        setDesignation('');
      },
      { defer: true },
    ),
  );
  return (
    <>
      <div class="fields">
        <Select<string | undefined> label="Type" options={types} value={type()} onChange={setType} />
        <Select label="Nation" options={optionsOf(schedule.nations)} value={nation()} onChange={setNation} />
        <TextField
          label="Designation, if any"
          placeholder="I/10"
          value={designation()}
          onInput={setDesignation}
        />
        <TextField
          label="Formation, if any"
          placeholder="8 Pz Div"
          value={formation()}
          onInput={setFormation}
        />
      </div>
      <p class="error-text" role="alert">
        {unit().error}
      </p>
    </>
  );
}
