// Saved campaigns depend on every field here: add, but never change.
import * as v from 'valibot';
import { id, whole } from '../fields.ts';

/** Some of a side's allowance for a `month` is `used`. With `pax`, it is the rest, given up for those. */
export const allowance = v.object({
  type: v.literal('allowance'),
  turn: id,
  side: id,
  name: id,
  month: id,
  used: whole,
  pax: v.optional(whole),
});

export const allowanceText = ({ used, pax }: v.InferOutput<typeof allowance>): string =>
  pax === undefined ? `${used} used` : `${used} unused, for ${pax} Pax`;
