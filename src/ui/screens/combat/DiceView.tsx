import { createMemo, type JSX } from 'solid-js';
import { diceSheet, MAX_DICE } from '../../../ocs/charts/dice-words.ts';
import { Stepper, TextField } from '../../parts/Field.tsx';
import { Desk } from './Desk.tsx';
import type { Entry } from './entry.ts';

const MAX_LABEL = 200;

export function DiceView(props: { entry: Entry }): JSX.Element {
  const label = (): string => props.entry.get('label') ?? '';
  const count = (): number => Math.round(props.entry.number('dice', 2, 1, MAX_DICE));
  const tooLong = (): string | undefined =>
    label().length > MAX_LABEL ? `Shorten the label to ${MAX_LABEL} characters.` : undefined;
  const sheet = createMemo(() => (tooLong() ? undefined : diceSheet(label(), count())));
  return (
    <Desk
      entry={props.entry}
      chart="dice"
      sheet={sheet()}
      waiting={tooLong()}
      inputs={{ label: label(), dice: count() }}
    >
      <div class="card">
        <TextField
          label="What is the roll for?"
          placeholder="Frostbite, 62 Inf"
          value={label()}
          onInput={(text) => props.entry.set({ label: text })}
        />
        <Stepper
          label="Number of dice"
          value={count()}
          min={1}
          max={MAX_DICE}
          onChange={(dice) => props.entry.set({ dice })}
        />
      </div>
    </Desk>
  );
}
