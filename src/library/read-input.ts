// From what a program or a command line gave to the engine's own values.
import * as v from 'valibot';
import { game } from '../data/game.table.ts';
import { parseRoll, rollDice, typedTotal, type Roll, type RollKey } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
import { issueText } from '../kernel/table.ts';
import type { Turn } from '../ocs/calendar.ts';
import { parseTurn } from '../ocs/dates.ts';
import { fullMaps, parseMaps, type Maps } from '../ocs/maps.ts';
import type { Dice, MapsInput } from './inputs.ts';

const MAX_SEED_LENGTH = 200;

const numbers = v.array(v.number());
const dice = v.union([v.number(), numbers]);
const names = v.array(v.string());

const FIELDS = {
  name: v.string(),
  date: v.string(),
  to: v.string(),
  maps: v.union([v.string(), v.record(v.string(), v.string())]),
  side: v.string(),
  options: names,
  schwerpunkt: v.string(),
  facts: v.record(v.string(), v.boolean()),
  status: v.nullable(v.number()),
  rail: v.record(v.string(), v.nullable(v.number())),
  seed: v.pipe(
    v.string(),
    v.nonEmpty('it is empty; give some text, or leave it out'),
    v.maxLength(MAX_SEED_LENGTH, `it can have at most ${MAX_SEED_LENGTH} characters`),
  ),
  roll: dice,
  flightRoll: dice,
  weatherRoll: numbers,
  replRoll: dice,
  allocation: numbers,
  count: v.number(),
  arrivalsOnMap: v.boolean(),
  doneBefore: names,
};

/** Refuses a misspelt field or a value of the wrong type, which plain JavaScript would let through. */
export function checkFields<Input extends object>(
  input: Input,
  keys: readonly (keyof Input & keyof typeof FIELDS)[],
): void {
  const entries = Object.fromEntries(keys.map((key) => [key, v.optional(FIELDS[key])]));
  const result = v.safeParse(v.strictObject(entries, `give an object with only ${keys.join(', ')}`), input);
  if (!result.success) throw new InputError('bad-input', `Bad input: ${issueText(result.issues)}.`);
}

export function readMaps(maps: MapsInput | undefined): Maps {
  if (maps === undefined) return fullMaps(game);
  const pairs = (sets: object): string[] => Object.entries(sets).map((pair) => pair.join(':'));
  return parseMaps(game, typeof maps === 'string' ? maps : pairs(maps).join());
}

export function readDice(dice: Dice | undefined, count: number): Roll | undefined {
  if (dice === undefined) return undefined;
  return typeof dice === 'number' ? typedTotal(dice, count) : parseRoll(dice.join(), count);
}

/** Rolls the dice that a look-up was not given: from `seed` if there is one, else at random. */
export function roller(seed: string = crypto.randomUUID()): (key: RollKey, count: number) => Roll {
  return (key, count) => rollDice(seed, key, count);
}

/** The turn of a look-up, which has no default. */
export function readTurn(date: string | undefined): Turn {
  if (date === undefined) throw new InputError('bad-date', 'Give a date, such as 1942-07-08.');
  return parseTurn(game, date);
}
