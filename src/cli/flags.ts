// The flags that several commands share. Each is checked as it is read.
import { randomUUID } from 'node:crypto';
import { Option } from 'commander';
import { game } from '../data/game.table.ts';
import { rollDice, type Roll, parseRoll } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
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
    if (/^[-+]?\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InputError('bad-number', `"${text}" is not a whole number from ${min} to ${max}.`);
  });
}

/** A flag whose value is a typed `Roll` of `count` dice. */
export function rollFlag(name: string, help: string, count: number): Option {
  return flag(`${name} <dice>`, help, (text) => parseRoll(text, count));
}

export const seedFlag = (): Option =>
  new Option('--seed <text>', 'roll from this seed, so that the dice repeat');

/** Rolls the dice that a look-up was not given: from `seed` if there is one, else at random. */
export function roller(
  seed: string = randomUUID(),
): (key: readonly (string | number)[], count: number) => Roll {
  return (key, count) => rollDice(seed, key, count);
}
