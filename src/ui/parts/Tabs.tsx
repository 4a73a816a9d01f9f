import { createEffect, Index, on, onCleanup, type JSX } from 'solid-js';
import type { Option } from './Choice.tsx';
import { createOverflow } from './overflow.ts';
import { useQuery } from './query.ts';
import './tabs.css';

interface Views<T> {
  readonly options: readonly Option<T>[];
  readonly value: T | undefined;
  readonly onChange: (value: T) => void;
}

/** The props of `Tabs` whose choice is kept in the address. The first is the default. */
export function useViews<T extends string>(options: readonly Option<T>[]): Views<T> {
  const query = useQuery();
  return {
    options,
    get value() {
      return (options.find(({ value }) => value === query.get('view')) ?? options[0])?.value;
    },
    onChange: (view) => query.set({ view }),
  };
}

/** The views of one screen. */
export function Tabs<T>(props: Views<T> & { label: string }): JSX.Element {
  let strip: HTMLElement | undefined;
  const more = createOverflow(() => strip);
  const centre = (): void => {
    const tab = strip?.querySelector<HTMLElement>('[aria-current]');
    if (strip && tab) strip.scrollLeft = tab.offsetLeft + (tab.offsetWidth - strip.clientWidth) / 2;
  };
  createEffect(
    on(
      () => props.value,
      () => requestAnimationFrame(centre),
    ),
  );
  // Turning a phone changes what fits. Its keyboard and address bar change only the height.
  let width = innerWidth;
  const turned = (): void => {
    if (width !== innerWidth) centre();
    width = innerWidth;
  };
  addEventListener('resize', turned);
  onCleanup(() => removeEventListener('resize', turned));
  return (
    <nav
      ref={(element) => (strip = element)}
      class="tabs no-print"
      classList={{ 'more-before': more.before(), 'more-after': more.after() }}
      aria-label={props.label}
    >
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
