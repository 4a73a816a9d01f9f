// The events of the player's own trackers and reminders. Saved campaigns depend on every field here: add, but never change.
import * as v from 'valibot';
import { amount, id, text } from '../fields.ts';

/** A count is known by its name, and only ever moved by a difference, so that two seats' +1 are two. */
export const tracker = v.object({
  type: v.literal('tracker'),
  turn: id,
  name: id,
  /** `start` does nothing to a count that is already kept. */
  act: v.picklist(['start', 'add', 'rename', 'drop']),
  value: amount,
  /** The name that `rename` gives. */
  to: v.optional(id),
});

/** A reminder is known by its text and by when it is due. */
export const reminder = v.object({
  type: v.literal('reminder'),
  turn: id,
  /** `set` also takes back a `done`. */
  act: v.picklist(['set', 'done', 'drop']),
  text,
  /** Without it, every turn. */
  on: v.optional(v.pipe(v.string(), v.isoDate())),
  phase: v.optional(id),
  /** Whose player turn that phase is in. Without it, both. */
  side: v.optional(id),
});
