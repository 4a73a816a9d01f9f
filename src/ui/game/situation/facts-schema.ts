import * as v from 'valibot';
import type { Game } from '../../../ocs/game.ts';
import type { SideFacts } from '../../../ocs/situation.ts';

/** A side's facts as a draft holds them. */
export function factsSchema({ mapSets }: Game): v.GenericSchema<SideFacts> {
  const mapSet = v.picklist(mapSets.map(({ id }) => id));
  return v.object({
    focus: v.optional(mapSet),
    facts: v.array(v.string()),
    status: v.optional(v.number()),
    rail: v.record(mapSet, v.number()),
    shifts: v.optional(v.record(v.string(), v.number())),
  });
}
