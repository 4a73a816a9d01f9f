import { createMemo, type JSX } from 'solid-js';
import { diceSheet } from '../../../ocs/charts/dice-words.ts';
import { Stepper, TextField } from '../../parts/Field.tsx';
import { useQuery } from '../../parts/query.ts';
import { SheetView } from './SheetView.tsx';

const MAX_DICE = 12;
const MAX_LABEL = 200;

export function DiceView(): JSX.Element {
  const query = useQuery();
  const label = (): string => query.get('label') ?? '';
  const count = (): number => Math.round(query.number('dice', 2, 1, MAX_DICE));
  const tooLong = (): string | undefined =>
    label().length > MAX_LABEL ? `Shorten the label to ${MAX_LABEL} characters.` : undefined;
  const sheet = createMemo(() => (tooLong() ? undefined : diceSheet(label(), count())));
  return (
    <SheetView chart="dice" sheet={sheet()} waiting={tooLong()} inputs={{ label: label(), dice: count() }}>
      <div class="card">
        <TextField
          label="What is the roll for?"
          placeholder="Frostbite, 62 Inf"
          value={label()}
          onInput={(text) => query.set({ label: text })}
        />
        <Stepper
          label="Number of dice"
          value={count()}
          min={1}
          max={MAX_DICE}
          onChange={(dice) => query.set({ dice })}
        />
      </div>
    </SheetView>
  );
}
