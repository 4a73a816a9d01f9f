// The keys of a step's table, as it is written.
import * as v from 'valibot';
import { provenance } from '../../kernel/table.ts';
import * as part from '../schema-parts.ts';
import { change, optionalText, printed, readings, text, whole } from '../schema-parts.ts';
import { OPTIONS } from '../situation.ts';
import { STEP_KINDS } from './step.ts';

const rows = v.record(text, v.array(printed));

const shifts = v.optional(
  v.array(
    v.strictObject({
      value: change,
      fact: optionalText,
      unless: optionalText,
      year: v.optional(whole),
      ground: optionalText,
      flight: optionalText,
      ...part.dates,
      readings,
    }),
  ),
  [],
);

const award = v.strictObject({
  id: v.optional(part.id),
  core: part.flag,
  use: optionalText,
  loss: optionalText,
  readings,
});

export const stepShape = v.strictObject({
  ...provenance,
  kind: v.picklist(STEP_KINDS, `should be one of ${STEP_KINDS.join(', ')}`),
  title: text,
  name: v.optional(part.name),
  for: v.optional(part.name),
  when: v.optional(
    v.strictObject({
      ...part.dates,
      fact: optionalText,
      after: v.optional(v.strictObject({ step: text, award: text })),
      until: v.optional(v.array(printed), []),
      notIn: v.optional(v.array(printed), []),
      twice: optionalText,
    }),
    {},
  ),
  dice: v.optional(part.dice),
  modifiers: shifts,
  columns: part.listOf(v.pipe(printed, part.name), 40),
  from: v.optional(v.array(part.monthOrDay)),
  rows: v.optional(rows, {}),
  otherReading: v.optional(v.strictObject({ option: v.picklist(OPTIONS), rows })),
  status: v.optional(
    v.strictObject({
      ...part.periodTable,
      ...v.partial(v.object(provenance)).entries,
      focusBonus: v.optional(change),
      instead: v.optional(v.strictObject({ fact: text, value: change })),
      shifts,
      negativeFirst: part.flag,
      events: part.flag,
    }),
  ),
  awards: v.optional(v.record(text, award), {}),
  marks: v.optional(
    v.record(text, v.strictObject({ text, value: v.optional(change), gives: optionalText, ...part.dates })),
    {},
  ),
  allocation: v.optional(
    v.strictObject({
      rows: v.record(text, text),
      focusWhenAlone: optionalText,
      noLossesWhenAlone: optionalText,
      readings,
    }),
  ),
  notes: v.optional(v.array(v.union([text, v.strictObject({ text, when: text })])), []),
  readings,
  uncountedReadings: readings,
});

export type StepSource = v.InferOutput<typeof stepShape>;
