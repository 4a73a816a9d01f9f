import * as v from 'valibot';
import { thrownSchema } from '../../../kernel/procedure.ts';
import {
  AIR_STATES,
  ARMS,
  ENDURANCES,
  FATES,
  GROUNDS,
  LINKS,
  MOBILITIES,
  MODES,
  MOVE_PURPOSES,
  MULTIPLIERS,
  PARTIES,
  ROWS,
  SIDES,
  SUPPLIES,
} from './vocabulary.ts';

const id = v.pipe(v.string(), v.nonEmpty());
const side = v.picklist(SIDES);
const supply = v.picklist(SUPPLIES);
const amount = v.pipe(v.number(), v.finite());
const readings = v.array(v.number());

const force = v.object({
  name: v.string(),
  /** `null` until the player gives it. */
  endurance: v.nullable(v.picklist(ENDURANCES)),
  /** `null` when the game does not use air superiority. */
  air: v.nullable(v.picklist(AIR_STATES)),
});

export const unitSchema = v.object({
  id,
  side,
  name: v.string(),
  /** Empty for a unit that moves alone. */
  formation: v.string(),
  higherLevel: v.boolean(),
  arm: v.picklist(ARMS),
  mobility: v.picklist(MOBILITIES),
  start: amount,
  sp: amount,
  removed: v.boolean(),
  supply,
  link: v.picklist(LINKS),
  /** Days in a row that it has ended with no supply route. */
  daysCut: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

/** What a result did to a unit. The name is kept, so that the record outlives the unit. */
const change = v.object({ unit: id, name: v.string(), from: amount, to: amount, fate: v.picklist(FATES) });

const allowance = v.object({
  unit: id,
  name: v.string(),
  row: v.picklist(ROWS),
  /** `null` for a mode that it cannot use. */
  mp: v.object(v.entriesFromList(MODES, v.nullable(amount))),
  limit: v.nullable(v.picklist(['low', 'isolated', 'stopped'])),
});

export const engagementSchema = v.object({
  attacker: side,
  ground: v.picklist(GROUNDS),
  fortified: v.boolean(),
  attackerInOpen: v.boolean(),
  /** Those with no way to retreat. */
  trapped: v.array(v.picklist(PARTIES)),
  /** `supporting` is a defender outside the hex. An attacker's part follows from its arm. */
  units: v.array(v.object({ unit: id, stationary: v.boolean(), supporting: v.boolean() })),
});

const score = v.object({
  total: amount,
  units: v.array(
    v.object({
      name: v.string(),
      sp: amount,
      multipliers: v.array(v.object({ rule: v.picklist(MULTIPLIERS), value: amount })),
      adds: amount,
    }),
  ),
});

const combatOutcome = v.object({
  /** `null` when nothing in the hex could fight. */
  scores: v.nullable(v.object(v.entriesFromList(PARTIES, score))),
  winner: v.nullable(v.picklist(PARTIES)),
  victory: v.nullable(v.string()),
  changes: v.array(change),
  mayAdvance: v.boolean(),
  mayExploit: v.boolean(),
  readings,
});

const moveOutcome = v.object({ allowances: v.array(allowance), airLoss: amount, readings });

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('force'), side, force }),
  /** Adds a unit, or replaces the one with its id. */
  v.object({ type: v.literal('unit'), unit: unitSchema }),
  v.object({ type: v.literal('drop'), unit: id }),
  v.object({ type: v.literal('tick'), phase: id, done: v.boolean() }),
  v.object({ type: v.literal('link'), units: v.array(id), link: v.picklist(LINKS) }),
  v.object({
    type: v.literal('move'),
    side,
    formation: v.string(),
    purpose: v.picklist(MOVE_PURPOSES),
    air: force.entries.air,
    dice: thrownSchema(['movement', 'air-attack']),
    outcome: moveOutcome,
  }),
  /** Settles the air loss of the move at this index. The change is `null` if the player waives it. */
  v.object({ type: v.literal('air-loss'), move: v.number(), change: v.nullable(change) }),
  v.object({
    type: v.literal('combat'),
    engagement: engagementSchema,
    dice: thrownSchema(['score', 'strike', 'hit']),
    outcome: combatOutcome,
  }),
  v.object({ type: v.literal('reorganise'), dice: thrownSchema(['reorganise']), change }),
  v.object({
    type: v.literal('end-day'),
    supplies: v.array(v.object({ unit: id, supply, daysCut: unitSchema.entries.daysCut })),
  }),
]);

export type GameEvent = v.InferOutput<typeof eventSchema>;
export type Force = v.InferOutput<typeof force>;
export type Unit = v.InferOutput<typeof unitSchema>;
export type Change = v.InferOutput<typeof change>;
export type Allowance = v.InferOutput<typeof allowance>;
export type MoveOutcome = v.InferOutput<typeof moveOutcome>;
export type Engagement = v.InferOutput<typeof engagementSchema>;
export type Score = v.InferOutput<typeof score>;
export type CombatOutcome = v.InferOutput<typeof combatOutcome>;
