// What a campaign's journal holds. Saved campaigns depend on every field here: add, but never change.
import * as v from 'valibot';
import { anyRollSchema, FACES, rollSchema } from '../kernel/dice.ts';
import { EFFECTS } from '../ocs/arrivals/order.ts';
import { COVERAGES } from '../ocs/maps.ts';
import { OPTIONS } from '../ocs/situation.ts';
import { reminder, tracker } from './own/events.ts';
import { chart, spend } from './charts/events.ts';
import { allowance } from './allowances/events.ts';
import { amount, id, ids, list, text, whole } from './fields.ts';
import { correction, retraction } from './corrections/events.ts';
import { playedEntry } from './arrivals/played-entries.ts';

const turn = id;
const maps = v.record(id, v.picklist(COVERAGES));
const options = list(v.picklist(OPTIONS));
const terms = list(v.object({ rule: id, subject: v.optional(id), value: whole }));
const face = v.picklist(FACES);
const effect = v.picklist(EFFECTS);

/** `reworked` supersedes a result with the same dice; `overruled` with the player's own word. */
const how = v.picklist(['rolled', 'reworked', 'overruled']);

/** How many of a reworked result's dice were first thrown to rework it. */
const fresh = v.optional(whole);

const setup = v.object({
  type: v.literal('setup'),
  /** The first turn. */
  turn,
  game: id,
  /** The tables of a game that does not ship with Adjutant. */
  tables: v.optional(v.record(id, v.unknown())),
  scenario: v.optional(id),
  /** The sides whose steps are kept. Without it, the first. */
  sides: v.optional(ids),
  last: turn,
  maps,
  options,
  /** The first turn's scheduled counters are part of the set-up. */
  arrivalsOnMap: v.boolean(),
  /** One-time rules, streaks and last rolls that happened before the first turn. */
  doneBefore: ids,
});

/** Changes the settings that it names, from this turn on. */
const settings = v.object({
  type: v.literal('settings'),
  turn,
  last: v.optional(turn),
  maps: v.optional(maps),
  options: v.optional(options),
  sides: v.optional(ids),
  /** The optional parts of the turn sheet: `sequence`. Without `sides`, also the sides kept beside the first. */
  extras: v.optional(ids),
});

/** Changes what it names of one side's facts, from this turn on. `null` goes back to history or the table. */
const facts = v.object({
  type: v.literal('facts'),
  turn,
  side: id,
  focus: v.optional(v.nullable(id)),
  facts: v.optional(v.record(id, v.boolean())),
  status: v.optional(v.nullable(whole)),
  rail: v.optional(v.record(id, v.nullable(whole))),
  shifts: v.optional(v.record(id, v.nullable(whole))),
});

const weather = v.object({
  type: v.literal('weather'),
  turn,
  zones: ids,
  how,
  groundRoll: v.nullable(anyRollSchema),
  flightRoll: v.nullable(anyRollSchema),
  fresh,
  ground: id,
  flight: id,
});

const oneTime = v.object({
  type: v.literal('one-time'),
  turn,
  zone: id,
  rule: id,
  /** `withdrawn` takes back this turn's result, after its weather has changed. */
  outcome: v.picklist(['done', 'skipped', 'postponed', 'withdrawn']),
  roll: v.optional(rollSchema()),
  hits: v.optional(whole),
});

/** What every roll on a table has. The defaults are for the fields that format 1 lacks. */
const outcome = {
  turn,
  side: v.optional(id),
  /** 0, or 1 for the second roll of a step that is rolled twice. */
  nth: v.optional(whole, 0),
  how,
  roll: v.nullable(anyRollSchema),
  status: v.optional(v.nullable(whole), null),
  terms: v.optional(terms, []),
  modifiers: v.optional(terms, []),
  modifiedRoll: v.optional(v.nullable(whole), null),
  /** Before allocation. */
  points: v.optional(v.record(id, amount), {}),
  spared: v.optional(whole, 0),
  /** Every allocation die of this roll so far, in order. A reworked result may leave some unused. */
  dice: v.optional(list(rollSchema(1)), []),
  fresh,
  allocation: v.optional(
    list(v.object({ kind: id, die: face, to: id, kept: v.boolean(), rerolled: v.optional(list(face)) })),
    [],
  ),
  sp: v.optional(amount),
  text: v.optional(text),
  final: v.optional(v.boolean()),
};

const supply = v.pipe(
  v.object({ type: v.literal('supply'), step: v.optional(id, 'supply'), ...outcome }),
  v.transform((event) => ({ ...event, modifiedRoll: event.modifiedRoll ?? event.roll?.total ?? null })),
);
const repls = v.object({ type: v.literal('repls'), step: v.optional(id, 'repls'), ...outcome });
const extra = v.object({ type: v.literal('extra'), step: id, ...outcome });

/** Ticks on the checklist. They are only an aid. */
const tick = v.object({ type: v.literal('tick'), turn, counters: ids, on: v.boolean() });

/** The player's word on one order. `effect` comes with `done`, from a `choice` or as an overrule. */
const order = v.object({
  type: v.literal('order'),
  turn,
  order: id,
  mark: v.picklist(['open', 'later', 'done', 'skipped']),
  choice: v.optional(id),
  effect: v.optional(effect),
});

/** Replaces the note of any turn so far. */
const note = v.object({ type: v.literal('note'), turn, text });

/** The first-player roll, ties included. The winner chooses who goes first. */
const initiative = v.object({
  type: v.literal('initiative'),
  turn,
  rolls: list(v.object({ side: id, roll: rollSchema(2) })),
  winner: id,
});

/** The table has reached this phase of `side`'s player turn. */
const phase = v.object({ type: v.literal('phase'), turn, first: id, side: id, phase: id });

const maybeId = v.optional(id);

/** A counter in the player's records. `counter` is its id in the order of arrival, if it is listed there. */
const piece = v.object({
  id,
  counter: maybeId,
  type: id,
  nation: id,
  branch: maybeId,
  formation: maybeId,
  designation: maybeId,
  values: maybeId,
  /** Steps lost, or rebuilt. */
  steps: v.optional(whole),
  /** It has lost steps, but is still on the map. */
  reduced: v.optional(v.boolean()),
});

/** One line in the player's records of the Emergency pool, the stocks and the dead pile. */
const forces = v.object({
  type: v.literal('forces'),
  turn,
  /** Whose records. Without it, the first side's. */
  side: maybeId,
  act: v.picklist([
    'pool', // The pieces are in the pool of `set`.
    'released', // They had left that pool before the records began.
    'release', // They leave it now.
    'decline', // This turn's other Emergency points go unused.
    'loss', // The pieces are dead or reduced.
    'rebuild', // They get their steps back, priced by `row` or by an air repl.
    'strike', // They are taken off the records.
    'stock', // A correction to the stocks.
    // The rest say how `order` was carried out. A later one replaces an earlier one.
    'substitute', // The piece left in place of the one of `counters`; with no piece, that one left itself.
    'shortfall', // These `counters` were not there to take.
    'yield', // A conversion gave these points.
    'return', // A reorganisation brought the pieces back from the dead pile.
  ]),
  pieces: list(piece),
  /** Repl points gained, or spent if negative. */
  points: v.optional(v.record(id, whole)),
  set: maybeId,
  row: maybeId,
  order: maybeId,
  counters: v.optional(ids),
});

const close = v.object({
  type: v.literal('close'),
  turn,
  caps: v.record(
    id,
    v.object({
      rail: list(v.object({ set: id, cap: v.nullable(whole), terms })),
      shipping: v.nullable(whole),
      seas: ids,
    }),
  ),
  /** The orders that were carried out. */
  applied: list(v.object({ order: id, effect, sets: ids, counters: ids })),
  /** The turn's entries as the tables had them, by side and turn. Format 1 has none. */
  entries: v.optional(v.record(id, v.record(turn, list(playedEntry)))),
  /** The orders that go on to the next turn. */
  carried: ids,
  /** The steps that were never rolled. */
  skipped: ids,
});

export const eventSchema = v.variant('type', [
  setup,
  settings,
  facts,
  weather,
  oneTime,
  supply,
  repls,
  extra,
  tick,
  order,
  note,
  chart,
  spend,
  initiative,
  phase,
  tracker,
  reminder,
  allowance,
  forces,
  correction,
  retraction,
  close,
]);

const byType = new Map<unknown, (typeof eventSchema.options)[number]>(
  eventSchema.options.map((option) => [option.entries.type.literal, option]),
);

/** The same check, by the event's own schema at once. A variant tries each in turn, and words every refusal. */
export const schemaByType = v.lazy(
  (event) => byType.get(event instanceof Object && 'type' in event && event.type) ?? eventSchema,
);

export type CampaignEvent = v.InferOutput<typeof eventSchema>;

export type EventOf<Type extends CampaignEvent['type']> = Extract<CampaignEvent, { type: Type }>;

export type TableEvent = EventOf<'supply' | 'repls' | 'extra'>;
