import * as v from 'valibot';
import source from '../../tables/sample.yaml';

const attack = v.strictObject({
  side: v.string(),
  place: v.string(),
  attack: v.number(),
  defence: v.number(),
  line: v.string(),
  ars: v.strictTuple([v.number(), v.number()]),
});

const turn = v.strictObject({
  combats: v.optional(v.array(attack), []),
  count: v.optional(v.number(), 0),
  note: v.optional(v.string(), ''),
});

const schema = v.strictObject({
  name: v.string(),
  game: v.string(),
  scenario: v.string(),
  seed: v.string(),
  tracker: v.string(),
  turns: v.array(turn),
});

export type SampleAttack = v.InferOutput<typeof attack>;

/** What the players of the sample campaign do. */
export const sample: v.InferOutput<typeof schema> = v.parse(schema, source.content);
