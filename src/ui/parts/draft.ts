import { createSignal, type Accessor } from 'solid-js';
import * as v from 'valibot';
import { openDrafts, readDraft, writeDraft } from './draft-store.ts';

export type Draft<T> = [value: Accessor<T>, set: (value: T) => void, clear: () => void];

type Cell = [held: Accessor<unknown>, hold: (value: unknown) => void];

/** One cell for each key, which outlives its form: where storage is barred, it is all that there is. */
const cells = new Map<string, Cell>();

function cellOf(key: string): Cell {
  if (cells.size === 0) openDrafts();
  const known = cells.get(key);
  if (known) return known;
  const [held, setHeld] = createSignal(readDraft(key));
  const hold = (value: unknown): void => {
    setHeld(() => value);
    writeDraft(key, value);
  };
  const cell: Cell = [held, hold];
  cells.set(key, cell);
  return cell;
}

const resolve = <T>(given: T | Accessor<T>): T => (given instanceof Function ? given() : given);

/**
 * A signal for what is entered and not yet submitted. It lasts through navigation, reload and the app's closing.
 *
 *     const [count, setCount, clear] = createDraft(() => `losses.${journalId}`, v.number(), 1);
 *
 * - `key` names the form, and the journal, turn or unit that it is about. Forms with one key share the draft.
 * - `schema` says what the form can show, as JSON. A draft that does not fit is ignored.
 * - `initial` is the value while there is no draft. Give a function, as for `key`, to have it followed.
 *
 * Call `clear` on submit and on an explicit cancel, not when the form merely closes.
 */
export function createDraft<T>(
  key: string | Accessor<string>,
  schema: v.GenericSchema<T>,
  initial: NoInfer<T> | Accessor<NoInfer<T>>,
): Draft<T> {
  const hold = (value: T | undefined): void => cellOf(resolve(key))[1](value);
  const value = (): T => {
    const held = cellOf(resolve(key))[0]();
    // Checked, not parsed, so that the rows of a list keep their identity and their fields the focus.
    return held !== undefined && v.is(schema, held) ? held : resolve(initial);
  };
  return [value, hold, () => hold(undefined)];
}
