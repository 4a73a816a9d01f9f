import { For, type JSX } from 'solid-js';
import { SEQUENCE } from '../../../campaign/state.ts';
import { toggled } from '../../../kernel/lists.ts';
import { Toggle } from '../../parts/Choice.tsx';
import { useGame } from '../GameContext.tsx';

/** The sides whose steps are kept. */
export function SidesFields(props: {
  sides: readonly string[];
  onChange: (sides: readonly string[]) => void;
}): JSX.Element {
  const game = useGame();
  return (
    <fieldset class="field">
      <legend>Keep the admin phase of</legend>
      <div class="fields" style={{ 'align-items': 'center' }}>
        <For each={game.sides}>
          {({ id, name, confidence }) => (
            <Toggle
              label={`${name} side`}
              hint={confidence === 'single-source' ? 'Unverified' : undefined}
              checked={props.sides.includes(id)}
              onChange={(on) => props.onChange(toggled(props.sides, id, on))}
            />
          )}
        </For>
      </div>
    </fieldset>
  );
}

/** The optional parts of the turn sheet. */
export function ExtraFields(props: {
  extras: readonly string[];
  onChange: (extras: readonly string[]) => void;
}): JSX.Element {
  return (
    <Toggle
      label="Sequence of play"
      hint="Who goes first, each phase with its weather limits, and where the evening ended."
      checked={props.extras.includes(SEQUENCE)}
      onChange={(on) => props.onChange(toggled(props.extras, SEQUENCE, on))}
    />
  );
}
