// What the forms of the records keep until they are submitted.
import * as v from 'valibot';
import type { Damage } from '../../../campaign/forces/losses.ts';
import { createDraft } from '../../parts/draft.ts';
import type { LiveForces } from './live-forces.ts';

export const DAMAGE: v.GenericSchema<Damage> = v.object({
  steps: v.optional(v.number()),
  reduced: v.optional(v.boolean()),
});

export const PRICE = v.object({ pax: v.number(), eq: v.number() });

const PICKED = v.object({
  byType: v.boolean(),
  text: v.string(),
  /** The place of the chosen result among those of `text`. */
  result: v.optional(v.number()),
  ticked: v.array(v.string()),
  copies: v.number(),
  type: v.optional(v.string()),
  nation: v.optional(v.string()),
  designation: v.string(),
  formation: v.string(),
});

type Picked = v.InferOutput<typeof PICKED>;

/** The state of a unit picker. */
export interface Picker {
  readonly now: () => Picked;
  readonly change: (part: Partial<Picked>) => void;
  /** Ready for the next counter, which is likely of the same nation and formation. */
  readonly next: () => void;
  readonly clear: () => void;
}

export function createPicker({ tables, draftKey }: LiveForces, form: string): Picker {
  const blank = { text: '', result: undefined, ticked: [], copies: 1, type: undefined, designation: '' };
  const [now, set, clear] = createDraft(draftKey(form), PICKED, {
    ...blank,
    byType: false,
    nation: tables.side.schedule.nations[0]?.id,
    formation: '',
  });
  const change: Picker['change'] = (part) => set({ ...now(), ...part });
  return { now, change, next: () => change(blank), clear };
}
