import { Show, untrack, type Accessor, type ComponentProps, type JSX } from 'solid-js';
import * as v from 'valibot';
import type { AnyEvent } from '../../kernel/journal.ts';
import { CommandForm } from './CommandForm.tsx';
import { createDraft } from './draft.ts';
import type { Live } from './live.ts';

/** The fields that the player has changed and not yet submitted. The others follow the journal. */
interface Changes<T> {
  readonly held: Accessor<Partial<T>>;
  readonly change: (fields: Partial<T>) => void;
  readonly clear: () => void;
}

/** A draft of the changes in one form of one journal. */
export function createChanges<E extends AnyEvent, S, Entries extends v.ObjectEntries>(
  live: Live<E, S>,
  form: string,
  fields: v.ObjectSchema<Entries, undefined>,
): Changes<v.InferOutput<typeof fields>> {
  // A journal in which nothing is done yet is not stored, and has another id after a reload.
  const key = (): string => {
    const { id, entries } = live.snapshot().journal;
    return `${live.kind.id}.${entries.length > 1 ? id : 'new'}.${form}`;
  };
  const schema = v.partial(fields) as v.GenericSchema<Partial<v.InferOutput<typeof fields>>>;
  // The key changes under a form that makes the journal's first step, and its draft must go along.
  const [first, , clearFirst] = createDraft(untrack(key), schema, {});
  const [held, hold, clear] = createDraft(key, schema, first);
  return {
    held,
    change: (changed) => hold({ ...held(), ...changed }),
    clear: () => {
      clear();
      clearFirst();
    },
  };
}

/** A `CommandForm` whose changes are kept until it is sent, or they are discarded. */
export function DraftForm<E extends AnyEvent, S>(
  props: ComponentProps<typeof CommandForm<E, S>> & { changes: Pick<Changes<object>, 'held' | 'clear'> },
): JSX.Element {
  const finish = (): void => {
    const { clear } = props.changes;
    props.onDone?.();
    clear();
  };
  return (
    <>
      <CommandForm {...props} onDone={finish} />
      <Show when={Object.keys(props.changes.held()).length > 0}>
        <button type="button" onClick={finish}>
          Discard
        </button>
      </Show>
    </>
  );
}
