import { For, Show, type JSX } from 'solid-js';
import { OPTIONS, type ReadingOption } from '../../../ocs/situation.ts';
import { useGame } from '../GameContext.tsx';
import { Toggle } from '../../parts/Choice.tsx';

export function OptionFields(props: {
  options: readonly ReadingOption[];
  onChange: (options: readonly ReadingOption[]) => void;
}): JSX.Element {
  const game = useGame();
  return (
    <Show when={game.options.length > 0}>
      <small>
        The booklet can be read in two ways on these points. All off is the reading that we find likeliest.
      </small>
      <For each={game.options}>
        {({ id: option, on: label, off, reading }) => (
          <Toggle
            label={label}
            hint={`Off: ${off}${reading === undefined ? '' : ` (Reading ${reading})`}`}
            checked={props.options.includes(option)}
            onChange={(on) =>
              props.onChange(OPTIONS.filter((one) => (one === option ? on : props.options.includes(one))))
            }
          />
        )}
      </For>
    </Show>
  );
}
