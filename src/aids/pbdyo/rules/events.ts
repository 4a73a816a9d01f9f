import * as v from 'valibot';
import { rollSchema } from '../../../kernel/dice.ts';

export const AMMUNITION = ['normal', 'scarce', 'plentiful'] as const;
export const BARRAGES = ['creeping', 'converting'] as const;
export const CLASSES = ['elite', 'line', 'green'] as const;
export const CORPS = ['infantry', 'armour'] as const;
export const RULINGS = [
  'fifty',
  'balanced',
  'compound',
  'freeSquads',
  'japaneseRounding',
  'elrGroups',
] as const;

/** The most that the aid takes of each thing. These are not rules of the game. */
export const MOST = {
  points: 1000,
  turns: 30,
  boards: 20,
  copies: 50,
  pieces: 200,
  rating: 9,
  availability: 8,
  notes: 5000,
};

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const points = v.pipe(
  v.number(),
  v.minValue(0),
  v.maxValue(MOST.points),
  v.multipleOf(0.5, 'SPP come in whole and half points'),
);
const turn = whole(2, MOST.turns);
const rating = whole(0, MOST.rating);
const percent = whole(0, 100);

/** What a scenario card, or an agreement between the players, gives one side. A pair is least and most. */
export const termsSchema = v.object({
  list: id,
  columns: v.array(id),
  budget: points,
  date: id,
  turns: whole(1, MOST.turns),
  movesFirst: v.boolean(),
  onBoard: v.boolean(),
  boards: whole(1, MOST.boards),
  reinforcements: v.tuple([percent, percent]),
  elr: v.tuple([rating, rating]),
  san: v.tuple([rating, rating]),
});

const optionsSchema = v.object({
  /** In percent. */
  balance: percent,
  /** The side that moves second has no last turn. */
  halfTurn: v.boolean(),
  /** Steps bought above the base value. */
  san: rating,
  elr: rating,
  /** Buys on the list's better column. */
  upgraded: v.boolean(),
  /** The secret victory condition, from 1; 0 until it is chosen. */
  aim: rating,
  notes: v.pipe(v.string(), v.maxLength(MOST.notes, `Notes can have at most ${MOST.notes} characters`)),
});

const extrasSchema = v.partial(
  v.object({
    /** PF or MOL, as the group's note offers. */
    capability: v.boolean(),
    ammunition: v.picklist(AMMUNITION),
    barrage: v.picklist(BARRAGES),
    registered: rating,
    observer: v.boolean(),
    plane: v.boolean(),
    /** The price, which no list gives. */
    opTank: points,
  }),
);

/** At the start, or in the module of that turn. */
const post = v.union([v.literal('start'), turn]);
const slot = v.object({ column: id, place: v.union([post, v.literal('free')]), group: id, variant: rating });
const site = v.object({
  item: id,
  module: v.optional(v.object({ column: id, turn })),
  /** A pillbox's capacity, CA DRM and NCA DRM. */
  values: v.optional(v.tuple([rating, rating, rating])),
});
const corps = v.picklist(CORPS);

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('scenario'), scenario: id, side: id }),
  v.object({ type: v.literal('terms'), terms: termsSchema }),
  v.object({ type: v.literal('options'), options: v.partial(optionsSchema) }),
  v.object({ type: v.literal('ruling'), ruling: v.picklist(RULINGS), other: v.boolean() }),
  v.object({ type: v.literal('buy'), slot, count: whole(0, MOST.copies) }),
  v.object({ type: v.literal('equip'), slot, copy: whole(0, MOST.copies), extras: extrasSchema }),
  v.object({ type: v.literal('fortify'), site, count: whole(0, MOST.pieces) }),
  v.object({ type: v.literal('module'), column: id, turn, points, random: v.boolean() }),
  v.object({ type: v.literal('drop-module'), column: id, turn }),
  v.object({ type: v.literal('entry'), column: id, turn, roll: rollSchema(1), enters: v.boolean() }),
  v.object({ type: v.literal('class'), counter: id, class: v.picklist(CLASSES) }),
  v.object({ type: v.literal('size'), counter: id, half: v.boolean() }),
  v.object({ type: v.literal('passengers'), vehicle: id, carries: v.boolean() }),
  v.object({ type: v.literal('availability'), group: id, weapon: id, number: whole(1, MOST.availability) }),
  v.object({ type: v.literal('mix'), column: id, corps, counts: v.array(whole(1, MOST.points)) }),
  v.object({ type: v.literal('post'), column: id, corps, leader: id, post }),
]);

export type RosterEvent = v.InferOutput<typeof eventSchema>;
export type Terms = v.InferOutput<typeof termsSchema>;
export type Options = v.InferOutput<typeof optionsSchema>;
export type Extras = v.InferOutput<typeof extrasSchema>;
/** Where copies of one variant of a group are kept. `column` is the one that the terms give. */
export type Slot = v.InferOutput<typeof slot>;
export type Place = Slot['place'];
export type Post = v.InferOutput<typeof post>;
/** One kind of fortification, and the module that pays for it, if any. */
export type Site = v.InferOutput<typeof site>;
export type Corps = v.InferOutput<typeof corps>;
export type Ruling = (typeof RULINGS)[number];
export type TroopClass = (typeof CLASSES)[number];
