import { createSignal, ErrorBoundary, Show, Suspense, type JSX, type ParentProps } from 'solid-js';

const [settled, setSettled] = createSignal(false);

/** Says that the first screen is usable. What can wait is loaded a moment after. */
export function settle(): void {
  setTimeout(() => setSettled(true), 300);
}

/** For a `lazy` part that must neither delay the start nor take its screen down if it cannot be loaded. */
export function Later(props: ParentProps): JSX.Element {
  return (
    <Show when={settled()}>
      <ErrorBoundary fallback={<small class="no-print">A part of this page could not be loaded.</small>}>
        <Suspense>{props.children}</Suspense>
      </ErrorBoundary>
    </Show>
  );
}
