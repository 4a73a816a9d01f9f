import { Index, type JSX } from 'solid-js';
import type { Option } from './Choice.tsx';

/** The views of one screen. Keep the chosen one in the URL. */
export function Tabs<T>(props: {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}): JSX.Element {
  return (
    <nav class="tabs no-print" aria-label={props.label}>
      <Index each={props.options}>
        {(option) => (
          <button
            type="button"
            aria-current={option().value === props.value ? 'page' : undefined}
            onClick={() => props.onChange(option().value)}
          >
            {option().label}
          </button>
        )}
      </Index>
    </nav>
  );
}
