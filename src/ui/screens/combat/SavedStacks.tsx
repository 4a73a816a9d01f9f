import { createSignal, For, Index, Show, type JSX, type ParentProps } from 'solid-js';
import { InputError } from '../../../kernel/errors.ts';
import type { Side } from '../../../ocs/side.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { IconButton } from '../../parts/Icon.tsx';
import type { SavedStack, Shelves } from './shelf.ts';

const MAX_NAME = 24;

interface SavedProps {
  shelves: Shelves;
  side: Side;
  /** The kind of stack that this desk takes. */
  kind: 'units' | 'total';
  /** What there is to save. */
  current: Omit<SavedStack, 'name'> | undefined;
  onPick: (stack: SavedStack) => void;
}

function SaveDialog(props: SavedProps & { onClose: () => void }): JSX.Element {
  const [name, setName] = createSignal('');
  const save = (): void => {
    const typed = name().trim();
    if (!typed || typed.length > MAX_NAME)
      throw new InputError('bad-name', `Give it a name of up to ${MAX_NAME} characters.`);
    props.shelves.save(props.side.id, { name: typed, ...props.current });
    props.onClose();
  };
  return (
    <Dialog title={`${props.side.name} stacks`} onClose={props.onClose}>
      <Show when={props.current} fallback={<p>Enter a stack first, and then save it here.</p>}>
        <Form submit="Save" onSubmit={save}>
          <TextField
            label="Name"
            hint="Kept on this device only. A name in use is replaced."
            value={name()}
            onInput={setName}
            autofocus
          />
        </Form>
      </Show>
      <ul class="list">
        <For each={props.shelves.of(props.side.id).stacks}>
          {(stack) => (
            <li class="row spread">
              <span class="user-text">{stack.name}</span>
              <IconButton
                icon="bin"
                label={`Forget ${stack.name}`}
                onClick={() => props.shelves.forget(props.side.id, stack.name)}
              />
            </li>
          )}
        </For>
      </ul>
    </Dialog>
  );
}

/** A side's saved stacks, each one tap, and after them whatever is given as children. */
export function SavedStacks(props: ParentProps<SavedProps & { beside?: JSX.Element }>): JSX.Element {
  const stacks = (): SavedStack[] =>
    props.shelves.of(props.side.id).stacks.filter((stack) => stack[props.kind]);
  return (
    <div class="desk-shelf">
      <div role="group" aria-label={`${props.side.name} shelf`}>
        <Index each={stacks()}>
          {(stack) => (
            <button type="button" class="desk-saved" onClick={() => props.onPick(stack())}>
              <bdi>{stack().name}</bdi>
            </button>
          )}
        </Index>
        {props.children}
      </div>
      {props.beside}
      <DialogButton class="quiet" text="Save…" label="Save this stack">
        {(close) => (
          <SaveDialog
            shelves={props.shelves}
            side={props.side}
            kind={props.kind}
            current={props.current}
            onPick={props.onPick}
            onClose={close}
          />
        )}
      </DialogButton>
    </div>
  );
}
