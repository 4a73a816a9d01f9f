import { createEffect, Index, on, onCleanup, type JSX } from 'solid-js';
import type { Option } from './Choice.tsx';
import { createOverflow } from './overflow.ts';

/** The views of one screen. Keep the chosen one in the URL. */
export function Tabs<T>(props: {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}): JSX.Element {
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
