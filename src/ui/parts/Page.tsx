import {
  createEffect,
  createMemo,
  createSignal,
  createUniqueId,
  Show,
  type JSX,
  type ParentProps,
} from 'solid-js';
import { Icon } from './Icon.tsx';

export function useTitle(title: () => string): void {
  createEffect(() => (document.title = `${title()} · Adjutant`));
}

/** A screen's frame: its heading, an optional line under it, and controls beside it. */
export function Page(
  props: ParentProps<{ title: string; lead?: JSX.Element; actions?: JSX.Element }>,
): JSX.Element {
  useTitle(() => props.title);
  return (
    <div class="page">
      <header class="page-head">
        <h1>{props.title}</h1>
        <div class="row no-print">{props.actions}</div>
        <p class="muted">{props.lead}</p>
      </header>
      {props.children}
    </div>
  );
}

/** A titled card. */
export function Section(
  props: ParentProps<{ title: string; actions?: JSX.Element; class?: string }>,
): JSX.Element {
  const id = createUniqueId();
  return (
    <section class={`card ${props.class ?? ''}`} aria-labelledby={id}>
      <header class="card-head">
        <h2 id={id}>{props.title}</h2>
        <div class="row no-print">{props.actions}</div>
      </header>
      {props.children}
    </section>
  );
}

/** Folded content, which is not drawn until it is opened. */
export function Disclosure(props: ParentProps<{ summary: JSX.Element; open?: boolean }>): JSX.Element {
  const [toggled, setToggled] = createSignal<boolean>();
  // A memo, or whatever `open` is worked out from would fold it again under the player's hand.
  const open = createMemo(() => props.open);
  const toggle = (details: HTMLDetailsElement): void => {
    setToggled(details.open);
    if (details.open && !open() && details.closest('dialog')) details.scrollIntoView({ block: 'nearest' });
  };
  return (
    <details class="disclosure" open={open()} onToggle={(event) => toggle(event.currentTarget)}>
      <summary>{props.summary}</summary>
      <Show when={toggled() ?? props.open}>
        <div class="stack">{props.children}</div>
      </Show>
    </details>
  );
}

export function Notice(props: ParentProps<{ tone?: 'info' | 'warn' | 'error' }>): JSX.Element {
  return (
    <div class={`notice ${props.tone ?? 'info'}`} role={props.tone === 'error' ? 'alert' : undefined}>
      <Icon name={(props.tone ?? 'info') === 'info' ? 'info' : 'warn'} />
      <div class="stack tight">{props.children}</div>
    </div>
  );
}
