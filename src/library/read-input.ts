// From what a program or a command line gave to the engine's own values.
import * as v from 'valibot';
import { parseRoll, rollDice, type Roll, type RollKey } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
import { checkSeat } from '../kernel/journal.ts';
import { typedThrow, type Hand } from '../kernel/procedure.ts';
import { issueText } from '../kernel/issue-text.ts';
import { parseMaps, type Geography, type Maps } from '../ocs/maps.ts';
import type { Dice, MapsInput, SeatInput } from './inputs.ts';

const MAX_SEED_LENGTH = 200;

const numbers = v.array(v.number());
const dice = v.union([v.number(), numbers]);
const strength = v.union([v.number(), v.string()]);
const names = v.array(v.string());

const FIELDS = {
  // `scopeOf` checks these two.
  game: v.unknown(),
  campaign: v.unknown(),
  name: v.string(),
  date: v.string(),
  to: v.string(),
  maps: v.union([v.string(), v.record(v.string(), v.string())]),
  side: v.string(),
  sides: names,
  for: v.string(),
  zone: v.string(),
  scenario: v.string(),
  weather: v.string(),
  flight: v.string(),
  shift: v.union([v.number(), v.record(v.string(), v.number())]),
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
  seat: v.string(),
  text: v.string(),
  place: v.string(),
  line: v.string(),
  attack: strength,
  defence: strength,
  attackerAr: v.number(),
  defenderAr: v.number(),
  hedgehog: v.number(),
  strength: v.number(),
  re: v.number(),
  dice: numbers,
  lossRoll: v.number(),
  overrun: v.boolean(),
  air: v.boolean(),
  ship: v.boolean(),
  spotter: v.boolean(),
  stratMode: v.boolean(),
  shortRange: v.boolean(),
  strategicBombers: v.boolean(),
  withOthers: v.boolean(),
};

type Field = keyof typeof FIELDS;

/** Refuses a misspelt field or a value of the wrong type, which plain JavaScript would let through. */
export function readInput<Fields extends v.ObjectEntries>(
  fields: Fields,
  input: unknown,
): v.InferOutput<v.StrictObjectSchema<Fields, string>> {
  const result = v.safeParse(
    v.strictObject(fields, `give an object with only ${Object.keys(fields).join(', ')}`),
    input,
  );
  if (result.success) return result.output;
  throw new InputError('bad-input', `Bad input: ${issueText(result.issues)}.`);
}

/** The same for some of the usual fields. */
export function checkFields(input: object, keys: readonly Field[], needed: readonly Field[] = []): void {
  const entries = Object.fromEntries(
    keys.map((key) => [key, needed.includes(key) ? FIELDS[key] : v.optional(FIELDS[key])]),
  );
  readInput(entries, input);
}

/** A fault in one field, which the command line puts down to the flag of that name. */
export class FieldError extends InputError {
  readonly field: string;

  constructor(field: string, code: string, message: string) {
    super(code, message);
    this.field = field;
  }
}

export function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new FieldError(field, error.code, error.message) : error;
  }
}

/** The founder's is empty. */
export function readSeat(input: SeatInput | null): string {
  const { seat = '' } = input ?? {};
  checkFields({ seat }, ['seat']);
  return seat && inField('seat', () => checkSeat(seat));
}

export function readMaps(game: Geography, maps: MapsInput | undefined): Maps | undefined {
  if (maps === undefined) return undefined;
  const pairs = (sets: object): string[] => Object.entries(sets).map((pair) => pair.join(':'));
  return parseMaps(game, typeof maps === 'string' ? maps : pairs(maps).join());
}

function readThrow(dice: Dice, hand: Hand): Roll {
  const numbers = [dice].flat();
  const [first = 0, second = 0] = numbers;
  if (numbers.length === 1) return typedThrow(hand, first);
  const tensAndOnes = hand.die?.[0] === 11 && numbers.length === 2;
  return tensAndOnes ? typedThrow(hand, Number(`${first}${second}`)) : parseRoll(numbers.join(), hand.count);
}

/** The throw that a field gives, which must fit the hand; none if it is left out or the game throws none. */
export const readDice = (field: string, dice: Dice | undefined, hand: Hand | undefined): Roll[] =>
  dice === undefined || !hand ? [] : [inField(field, () => readThrow(dice, hand))];

export const readAllocation = (faces: readonly number[] = []): Roll[] =>
  faces.flatMap((face) => readDice('allocation', face, { count: 1 }));

/** Rolls the dice that a look-up was not given: from `seed` if there is one, else at random. */
export function roller(seed: string = crypto.randomUUID()): (key: RollKey, hand: Hand) => Roll {
  return (key, { count, die }) => rollDice(seed, key, count, die);
}
