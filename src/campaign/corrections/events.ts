import * as v from 'valibot';
import { changeSchema, editSchema } from '../../ocs/corrections/edit.ts';
import { id, list, text } from '../fields.ts';

/** Changes the game's tables from here on. Its `id` comes from its edits, and `changed` is what they did when it was made. */
export const correction = v.object({
  type: v.literal('correction'),
  turn: id,
  id,
  edits: list(editSchema),
  changed: list(changeSchema),
  why: v.optional(text),
});

/** Takes the correction `id` back from here on. `what` names it. */
export const retraction = v.object({
  type: v.literal('retraction'),
  turn: id,
  id,
  tables: list(id),
  what: text,
});
