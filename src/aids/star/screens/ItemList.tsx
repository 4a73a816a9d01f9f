import { createSignal, Index, Show, type JSX } from 'solid-js';
import { randomToken } from '../../../storage/journals.ts';
import { Dialog } from '../../../ui/parts/Dialog.tsx';
import { Icon } from '../../../ui/parts/Icon.tsx';

/** What a form is given. A new item has its id from the start, so sending the form twice adds it once. */
export interface Editing<Item> {
  readonly id: string;
  readonly item?: Item;
  readonly close: () => void;
}

/** Things that the player adds, and taps to change or remove. */
export function ItemList<Item extends { id: string }>(props: {
  noun: string;
  items: readonly Item[];
  locked?: boolean;
  describe: (item: Item) => { title: string; detail?: string; figure: string | number };
  form: (editing: Editing<Item>) => JSX.Element;
}): JSX.Element {
  const [editing, setEditing] = createSignal<Editing<Item>>();
  const close = (): void => {
    setEditing(undefined);
  };
  return (
    <>
      <Show when={props.items.length > 0}>
        <ul class="list">
          <Index each={props.items}>
            {(item) => (
              <li>
                <button
                  type="button"
                  class="list-button star-item"
                  disabled={props.locked}
                  onClick={() => setEditing({ id: item().id, item: item(), close })}
                >
                  <span>
                    <span class="user-text">{props.describe(item()).title}</span>
                    <small>{props.describe(item()).detail}</small>
                  </span>
                  <strong>{props.describe(item()).figure}</strong>
                </button>
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <Show when={!props.locked}>
        <button type="button" class="no-print" onClick={() => setEditing({ id: randomToken(), close })}>
          <Icon name="plus" /> Add {props.noun}
        </button>
      </Show>
      <Show when={editing()} keyed>
        {(open) => (
          <Dialog title={`${open.item ? 'Change' : 'Add'} ${props.noun}`} onClose={close}>
            {props.form(open)}
          </Dialog>
        )}
      </Show>
    </>
  );
}
