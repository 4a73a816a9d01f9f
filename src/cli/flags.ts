// The flags that several commands share. Each is checked as it is read.
import { Option } from 'commander';
import { game } from '../data/game.table.ts';
import { parseNumbers, parseRoll, typedFaces } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
import { matchNamed, splitList } from '../kernel/names.ts';
import { plainDigits } from '../kernel/text.ts';
import { parseTurn } from '../ocs/dates.ts';
import { fullMaps, parseMaps } from '../ocs/maps.ts';

/** Wraps a reader so that its complaint names the flag. */
function readFlag<T>(flag: string, read: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.code, `${flag}: ${error.message}`) : error;
    }
  };
}

export function flag(spec: string, help: string, read: (text: string) => unknown): Option {
  return new Option(spec, help).argParser(readFlag(spec.split(' ')[0] ?? spec, read));
}

/** A flag whose value is a `Turn`. */
export function turnFlag(name: string, help: string): Option {
  return flag(`${name} <turn>`, `${help}, such as 1942-07-08 or "8 Jul 42"`, (text) => parseTurn(game, text));
}

export const dateFlag = (): Option => turnFlag('--date', 'the turn').makeOptionMandatory();

/** `--maps`, whose value is a `Maps`. */
export function mapsFlag(): Option {
  return flag('--maps <sets>', 'map sets, such as gbii:partial,eatg,cb:short', (text) =>
    parseMaps(game, text),
  ).default(fullMaps(game), 'all in full');
}

export function wholeNumberFlag(name: string, help: string, min: number, max: number): Option {
  return flag(`${name} <number>`, help, (text) => {
    const typed = plainDigits(text).trim();
    if (/^[-+]?\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InputError('bad-number', `"${text}" is not a whole number from ${min} to ${max}.`);
  });
}

/** A flag whose value is a typed `Roll` of `count` dice. */
export function rollFlag(name: string, help: string, count: number): Option {
  return flag(`${name} <dice>`, help, (text) => parseRoll(text, count));
}

/** A flag for a throw of `count` dice, whose value is the numbers as typed: the total, or each face. */
export function diceFlag(name: string, help: string, count: number): Option {
  return flag(`${name} <dice>`, help, (text) => {
    const { faces, total } = parseRoll(text, count);
    return faces.length > 0 ? faces : total;
  });
}

/** A flag whose value is the faces of any number of single dice. */
export function facesFlag(name: string, help: string): Option {
  return flag(`${name} <dice>`, help, (text) => typedFaces(parseNumbers(text)).faces);
}

/** A flag whose value is a list of these `ids`, as typed. Given again, it adds to them. */
export function listFlag(spec: string, help: string, ids: readonly string[]): Option {
  const choices = ids.map((id) => ({ id, name: id }));
  return new Option(spec, `${help}: ${ids.join(', ')}`).argParser(
    (text, before: readonly string[] | undefined) => [
      ...(before ?? []),
      ...splitList(text, (item) => matchNamed(item, choices) !== undefined),
    ],
  );
}

export const seedFlag = (): Option =>
  new Option('--seed <text>', 'roll from this seed, so that the dice repeat');

export { roller } from '../library/read-input.ts';
