import { For, type JSX } from 'solid-js';
import { OPTION_WORDS } from '../../../ocs/option-words.ts';
import { OPTIONS, type ReadingOption } from '../../../ocs/situation.ts';
import { Toggle } from '../../parts/Choice.tsx';

export function OptionFields(props: {
  options: readonly ReadingOption[];
  onChange: (options: readonly ReadingOption[]) => void;
}): JSX.Element {
  return (
    <>
      <small>
        The booklet can be read in two ways on these points. All off is the reading that we find likeliest.
      </small>
      <For each={OPTIONS}>
        {(option) => (
          <Toggle
            label={OPTION_WORDS[option].on}
            hint={`Off: ${OPTION_WORDS[option].off} (Reading ${OPTION_WORDS[option].reading})`}
            checked={props.options.includes(option)}
            onChange={(on) =>
              props.onChange(OPTIONS.filter((one) => (one === option ? on : props.options.includes(one))))
            }
          />
        )}
      </For>
    </>
  );
}
