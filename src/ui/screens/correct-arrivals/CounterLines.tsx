import { Index, Show, type JSX } from 'solid-js';
import type { CounterLine } from '../../../ocs/arrivals/correcting/entry-form.ts';
import { TextField } from '../../parts/Field.tsx';
import { Icon, IconButton } from '../../parts/Icon.tsx';

/** A field for each counter or stack. With `enters`, only one side of an exchange. */
export function CounterLines(props: {
  title: string;
  enters?: boolean;
  lines: readonly CounterLine[];
  onChange: (lines: CounterLine[]) => void;
}): JSX.Element {
  const add = (button: HTMLElement): void => {
    props.onChange([...props.lines, { text: '', numbers: [], enters: props.enters ?? false }]);
    [...(button.parentElement?.querySelectorAll('input') ?? [])].at(-1)?.focus();
  };
  return (
    <fieldset class="field counter-lines">
      <legend>{props.title}</legend>
      <Index each={props.lines}>
        {(line, at) => (
          <Show when={(props.enters ?? line().enters) === line().enters}>
            <div class="counter-line">
              <TextField
                label={`Counter ${at + 1}`}
                hideLabel
                placeholder="20-4-3 Inf Div (62)"
                value={line().text}
                onInput={(text) =>
                  props.onChange(props.lines.map((one, i) => (i === at ? { ...one, text } : one)))
                }
              />
              <IconButton
                icon="bin"
                label={`Strike ${line().text || `counter ${at + 1}`}`}
                onClick={() => props.onChange(props.lines.filter((_, i) => i !== at))}
              />
            </div>
          </Show>
        )}
      </Index>
      <button type="button" class="quiet" onClick={(event) => add(event.currentTarget)}>
        <Icon name="plus" />
        Add a counter
      </button>
    </fieldset>
  );
}
