import { For, type JSX } from 'solid-js';
import { SEQUENCE } from '../../../campaign/state.ts';
import { sides } from '../../../data/sides.table.ts';
import { Toggle } from '../../parts/Choice.tsx';
import { toggled } from './toggled.ts';

const EXTRAS = [
  {
    id: SEQUENCE,
    label: 'Sequence of play',
    hint: 'Who goes first, each phase with its weather limits, and where the evening ended.',
  },
  ...sides.slice(1).map(({ id, name }) => ({
    id,
    label: `${name} side`,
    hint: 'Its supply, repls and partisans, from an unverified transcription.',
  })),
];

/** The optional parts of the turn sheet. */
export function ExtraFields(props: {
  extras: readonly string[];
  onChange: (extras: readonly string[]) => void;
}): JSX.Element {
  return (
    <For each={EXTRAS}>
      {({ id, label, hint }) => (
        <Toggle
          label={label}
          hint={hint}
          checked={props.extras.includes(id)}
          onChange={(on) => props.onChange(toggled(props.extras, id, on))}
        />
      )}
    </For>
  );
}
