// The events of the combat desk. Saved campaigns depend on every field here: add, but never change.
import * as v from 'valibot';
import { rollSchema } from '../../kernel/dice.ts';
import { amount, id, list, scalar, text, whole } from '../fields.ts';

/** A roll on one of the series charts, or of plain dice. */
export const chart = v.object({
  type: v.literal('chart'),
  turn: id,
  chart: id,
  /** These two are in the key of its dice. Format 1 has neither, and the founding seat is never named. */
  seat: v.optional(id),
  ordinal: v.optional(whole),
  /** Who attacks, fires or rolls. */
  side: v.optional(id),
  /** The id of a phase in the sequence of play. */
  phase: v.optional(id),
  /** In the player's own words. */
  place: v.optional(text),
  title: text,
  inputs: v.record(id, scalar),
  rolls: list(v.object({ label: text, roll: rollSchema() })),
  result: text,
  /** The roll in a few words: `4:1 → 7:1 · Ae4/DL1o2`. */
  summary: v.optional(text),
  /** How its table differed from the printed one when it was rolled. */
  corrected: v.optional(text),
  /** The SPs that it costs each side, where that is known. Only a `spend` counts as spending. */
  costs: v.optional(v.record(id, amount)),
});

/** SPs that a side has spent this turn. A later one for the same side and roll replaces an earlier one. */
export const spend = v.object({
  type: v.literal('spend'),
  turn: id,
  side: id,
  /** The chart roll that they paid for, by its `rollKey`. */
  roll: text,
  sp: amount,
});
