import { createSignal, Show, type JSX, type ParentProps } from 'solid-js';
import { hashOf } from '../../../kernel/hash.ts';
import { Icon } from '../../parts/Icon.tsx';
import { createPreference } from '../../parts/preference.ts';
import { useSheet } from './context.ts';

/** Said in full on the turn when this device first meets it in a campaign, and after that a mark which unfolds it. */
export function Caution(props: ParentProps<{ about: string; text: string }>): JSX.Element {
  const { live, turn } = useSheet();
  return (
    <Show when={props.text} keyed>
      {(text) => {
        const [saidOn, setSaidOn] = createPreference(`said.${hashOf([live.snapshot().journal.id, text])}`);
        if (saidOn() === undefined) setSaidOn(turn());
        const [open, setOpen] = createSignal(saidOn() === turn());
        return (
          <>
            <button
              type="button"
              class="icon-button caution-mark no-print"
              aria-label={`Caution: ${props.about}`}
              aria-expanded={open()}
              onClick={() => setOpen(!open())}
            >
              <Icon name="warn" />
            </button>
            <small class="caution" classList={{ 'print-only': !open() }}>
              {text} {props.children}
            </small>
          </>
        );
      }}
    </Show>
  );
}
