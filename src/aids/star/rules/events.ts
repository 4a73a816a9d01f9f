import * as v from 'valibot';
import { rollSchema } from '../../../kernel/dice.ts';
import { MAX_NAME_LENGTH } from '../../../kernel/journal.ts';

/** The two players, in the order in which they were named. */
export const SEATS = [0, 1] as const;
export const SIDES = ['axis', 'allied'] as const;
export const CHITS = ['attack', 'idle'] as const;
export const CONTESTS = ['sides', 'edge', 'first'] as const;
export const NATIONS = ['other', 'japanese', 'finnish'] as const;
export const SQUADS = ['elite', 'first-line', 'second-line', 'green'] as const;
export const KINDS = [
  'infantry',
  'engineers',
  'crew',
  'afv',
  'vehicle',
  'gun',
  'fortification',
  'other',
] as const;
export const FATES = [
  'eliminated',
  'captured',
  'prisoner-exit',
  'enemy-edge',
  'friendly-edge',
  'recalled',
  'special',
] as const;
const SECRETS = ['chits', 'objectives', 'sheets'] as const;
const HOLDERS = [...SIDES, 'nobody', 'destroyed-by-axis', 'destroyed-by-allied'] as const;

export type Seat = (typeof SEATS)[number];
export type Side = (typeof SIDES)[number];
export type Chit = (typeof CHITS)[number];
export type ContestId = (typeof CONTESTS)[number];
export type Nation = (typeof NATIONS)[number];
export type Squads = (typeof SQUADS)[number];
export type Kind = (typeof KINDS)[number];
export type Secret = (typeof SECRETS)[number];
export type Holder = (typeof HOLDERS)[number];

/** Bounds on what is typed. They catch slips of the finger, and are no rules of the game. */
export const MAX_AMOUNT = 9999;
export const MAX_COUNT = 99;

const text = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_AMOUNT));
const whole = v.pipe(v.number(), v.integer(), v.minValue(-MAX_COUNT), v.maxValue(MAX_COUNT));
const count = v.pipe(whole, v.minValue(1));
const side = v.picklist(SIDES);
const seat = v.picklist(SEATS);

const player = v.object({ name: text, rating: v.nullable(amount) });
const terms = v.object({ players: v.tuple([player, player]), deluxe: v.boolean(), rerollChit: v.boolean() });

export const lineSchema = v.object({
  id: text,
  name: text,
  kind: v.picklist(KINDS),
  quantity: count,
  price: amount,
  /** When it arrives as a reinforcement; `null` if it is there from the start. */
  turn: v.nullable(count),
  /** The crews that man one, if it is a Gun. */
  crews: count,
});

const choices = v.object({
  nation: v.picklist(NATIONS),
  /** The grade of the extra leader, such as `9-2`. */
  leader: v.nullable(text),
  sanSteps: v.pipe(whole, v.minValue(0)),
  baseElr: v.nullable(count),
  squads: v.picklist(SQUADS),
  facingAfvs: v.boolean(),
  /** The director lets purchase points pay for fortifications. */
  fortifyWithPoints: v.boolean(),
});

const objective = v.object({ id: text, name: text, points: amount });

export const scoreSchema = v.object({
  id: text,
  name: text,
  owner: side,
  fate: v.picklist(FATES),
  quantity: count,
  /** A listed cost, or a leader's present values. */
  worth: v.union([amount, v.object({ morale: count, modifier: whole })]),
});

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('terms'), terms }),
  v.object({ type: v.literal('contest'), contest: v.picklist(CONTESTS), seat, roll: rollSchema(2) }),
  v.object({ type: v.literal('agree-sides'), axis: seat }),
  v.object({ type: v.literal('chit'), side, chit: v.picklist(CHITS) }),
  v.object({ type: v.literal('reveal'), secret: v.picklist(SECRETS) }),
  v.object({ type: v.literal('board'), step: text, roll: rollSchema(1), outcome: text }),
  v.object({ type: v.literal('line'), side, line: lineSchema }),
  v.object({ type: v.literal('objective'), side, objective }),
  /** Takes a line or an objective off a sheet. */
  v.object({ type: v.literal('strike'), side, id: text }),
  v.object({ type: v.literal('choices'), side, choices }),
  v.object({ type: v.literal('score'), score: scoreSchema }),
  v.object({ type: v.literal('strike-score'), id: text }),
  v.object({ type: v.literal('control'), objective: text, holder: v.picklist(HOLDERS) }),
  v.object({ type: v.literal('reroll-chit'), side }),
]);

export type StarEvent = v.InferOutput<typeof eventSchema>;
export type Terms = v.InferOutput<typeof terms>;
export type Line = v.InferOutput<typeof lineSchema>;
export type Choices = v.InferOutput<typeof choices>;
export type Objective = v.InferOutput<typeof objective>;
export type Score = v.InferOutput<typeof scoreSchema>;

export function enemyOf(own: Side): Side {
  return own === 'axis' ? 'allied' : 'axis';
}
