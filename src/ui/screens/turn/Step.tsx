// What the rows of the admin phase have in common.
import { createUniqueId, Index, Show, type JSX, type ParentProps } from 'solid-js';
import type { Change } from '../../../campaign/changes.ts';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';

type DialogOf = (close: () => void) => JSX.Element;

/** One row: its result, and the button that opens its table, working and overrule. */
export function Step(props: ParentProps<{ title: string; aside?: string; details?: DialogOf }>): JSX.Element {
  const id = createUniqueId();
  return (
    <section class="step" aria-labelledby={id}>
      <div class="step-head">
        <h2 id={id} class="label">
          {props.title}
        </h2>
        <small class="changed">{props.aside}</small>
      </div>
      <div class="step-body" aria-live="polite">
        {props.children}
      </div>
      <Show when={props.details}>
        {(details) => (
          <DialogButton
            class="icon-button"
            label={`${props.title}: table and overrule`}
            text={<Icon name="table" />}
          >
            {details()}
          </DialogButton>
        )}
      </Show>
    </section>
  );
}

/** What a step that has no result offers; or, on a closed turn, the word that it was skipped. */
export function IfOpen(props: ParentProps): JSX.Element {
  const { editable } = useSheet();
  return (
    <Show when={editable()} fallback={<p class="muted">Skipped</p>}>
      {props.children}
    </Show>
  );
}

/** The two ways to get dice. Without `typed` the result takes none, and is only recorded. */
export function Unrolled(props: { label: string; onRoll: () => void; typed?: DialogOf }): JSX.Element {
  const verb = (): string => (props.typed ? 'Roll' : 'Record');
  return (
    <div class="row no-print">
      <button
        type="button"
        class="step-roll"
        aria-label={`${verb()} ${props.label}`}
        onClick={() => props.onRoll()}
      >
        {verb()}
      </button>
      <Show when={props.typed}>
        {(typed) => (
          <DialogButton class="quiet" text="Type dice" label={`Type dice for ${props.label}`}>
            {typed()}
          </DialogButton>
        )}
      </Show>
    </div>
  );
}

export function HowBadge(props: { how: 'rolled' | 'reworked' | 'overruled' }): JSX.Element {
  return (
    <Show when={props.how !== 'rolled'}>
      <span class="badge warn">{props.how}</span>
    </Show>
  );
}

/** Says what has changed under a step's results. The children are the ways to mend it. */
export function Changed(props: ParentProps<{ about: (change: Change) => boolean }>): JSX.Element {
  const { changes, editable } = useSheet();
  const texts = (): string[] =>
    changes()
      .filter(props.about)
      .map(({ text }) => text);
  return (
    <Show when={texts().length > 0}>
      <Notice tone="warn">
        <Index each={texts()}>{(text) => <p>{text()}</p>}</Index>
        <Show when={editable()}>{props.children}</Show>
      </Notice>
    </Show>
  );
}
