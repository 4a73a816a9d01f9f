// The flags that several commands share. Each is checked as it is read.
import { Option } from 'commander';
import { parseNumbers, parseRoll } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
import { checkSeat } from '../kernel/journal.ts';
import { foldName, splitList } from '../kernel/names.ts';
import { plainDigits } from '../kernel/text.ts';
import { inField } from '../library/read-input.ts';
import type { Scope } from '../library/scope.ts';
import { parseTurn } from '../ocs/dates.ts';
import type { Game } from '../ocs/game.ts';
import { parseMaps } from '../ocs/maps.ts';

/** A flag whose reader's complaint names it. */
export function flag(spec: string, help: string, read: (text: string) => unknown): Option {
  const option = new Option(spec, help);
  return option.argParser((text) => inField(option.attributeName(), () => read(text)));
}

/** A flag whose value is a `Turn`. */
export function turnFlag(game: Game, name: string, help: string): Option {
  return flag(`${name} <turn>`, `${help}, such as ${game.turns[0] ?? ''}`, (text) => parseTurn(game, text));
}

/** With a campaign it can be left out, and is then the open turn. */
export const dateFlag = ({ game, campaign }: Scope): Option =>
  turnFlag(game, '--date', 'the turn').makeOptionMandatory(!campaign);

/** `--maps`, whose value is a `Maps`. */
export function mapsFlag(game: Game): Option {
  const help = `${game.mapSets.map(({ id }) => id).join(',')} or some of them, each perhaps with :short or :partial`;
  return flag('--maps <sets>', help, (text) => parseMaps(game, text)).hideHelp(game.mapSets.length === 1);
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

/** A flag whose value is the numbers as typed. Whether they fit the game's dice shows when they are used. */
export const diceFlag = (name: string, help: string): Option => flag(`${name} <dice>`, help, parseNumbers);

/** A flag that adds to a list each time that it is given. */
export const repeatable = (spec: string, help: string, split = (text: string) => [text]): Option =>
  new Option(spec, help).argParser((text, before?: string[]) => [...(before ?? []), ...split(text)]);

/** A flag whose value is a list of these `ids`, as typed. */
export const listFlag = (spec: string, help: string, ids: readonly string[]): Option =>
  repeatable(spec, `${help}: ${ids.join(', ')}`, (text) =>
    splitList(text, (item) => ids.some((id) => foldName(id) === foldName(item))),
  );

export const chosenFlightFlag = (): Option =>
  new Option('--flight <flight>', 'choose the flight, as on the first turn of a Massive Assault');

export const seedFlag = (): Option =>
  new Option('--seed <text>', 'roll from this seed, so that the dice repeat');

/** For every command that writes a campaign. */
export const seatFlag = (): Option =>
  flag('--seat <name>', 'who is playing (default: the founder)', checkSeat);
