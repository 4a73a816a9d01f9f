// What the player tells us about one side, from plain inputs.
import { checkWhole } from '../campaign/fields.ts';
import { MAX_STANDING } from '../campaign/situation.ts';
import { InputError } from '../kernel/errors.ts';
import { unique } from '../kernel/lists.ts';
import { findNamed, matchNamed } from '../kernel/names.ts';
import { listText } from '../kernel/text.ts';
import type { Game } from '../ocs/game.ts';
import { parseMapSet } from '../ocs/maps.ts';
import type { Side } from '../ocs/side.ts';
import { NO_FACTS, type ReadingOption, type SideFacts } from '../ocs/situation.ts';
import { stepFor } from '../ocs/steps/step.ts';
import type { FactsInput } from './inputs.ts';

export const FACTS_FIELDS = ['schwerpunkt', 'facts', 'status', 'rail', 'shift'] as const;

const HISTORICAL = { id: 'historical', name: 'historical' };

/** Those of a game's `ids` that were named. */
export function readIds<Id extends string>(
  game: Game,
  names: readonly string[],
  ids: readonly Id[],
  what: string,
): Id[] {
  if (names.length > 0 && ids.length === 0) {
    throw new InputError(`unknown-${what.replaceAll(' ', '-')}`, `${game.name} has no ${what}s.`);
  }
  const choices = ids.map((id) => ({ id, name: id }));
  return unique(names.map((name) => findNamed(name, choices, what).id));
}

export const readOptions = (game: Game, names: readonly string[] = []): ReadingOption[] =>
  readIds(
    game,
    names,
    game.options.map(({ id }) => id),
    'option',
  );

function factOf(side: Side, name: string): string {
  const fact = matchNamed(name, side.facts);
  if (fact) return fact.id;
  const ids = side.facts.map(({ id }) => id);
  const choices = ids.length > 0 ? `Use ${listText(ids, 'or')}.` : 'It has none.';
  throw new InputError('unknown-fact', `"${name}" is no fact of the ${side.name} side. ${choices}`);
}

/** The id of a map set, or `historical`. */
export function readFocus(game: Game, text: string): string {
  if (game.sides.some(({ focus }) => focus) || matchNamed(text, [HISTORICAL])) {
    return findNamed(text, [...game.mapSets, HISTORICAL], 'map set').id;
  }
  throw new InputError('unknown-map-set', `${game.name} has no Schwerpunkt.`);
}

/** By the step's id. */
function readShifts(side: Side, shift: NonNullable<FactsInput['shift']>): Record<string, number> {
  const steps = side.steps.filter(({ status }) => status?.events);
  if (steps.length === 0) throw new InputError('no-shift', `No events shift the ${side.name} supply.`);
  const pairs: [string, number][] =
    typeof shift === 'number'
      ? steps.map(({ id }) => [id, shift])
      : Object.entries(shift).map(([whose, value]) => [stepFor(side, 'supply', whose).id, value]);
  return Object.fromEntries(
    pairs.map(([id, value]) => [id, checkWhole(value, 'A shift', -MAX_STANDING, MAX_STANDING)]),
  );
}

/** The facts of `before`, with what the input changes. */
export function readFacts(
  game: Game,
  side: Side,
  input: FactsInput,
  before: SideFacts = NO_FACTS,
): SideFacts {
  const { schwerpunkt = before.focus ?? HISTORICAL.id, status = before.status ?? null, shift } = input;
  const focus = readFocus(game, schwerpunkt);
  if (typeof input.status === 'number' && !side.steps.some((step) => step.status)) {
    throw new InputError('no-status', `The ${side.name} supply has no status.`);
  }
  const named = new Map(Object.entries(input.facts ?? {}).map(([name, on]) => [factOf(side, name), on]));
  const caps = Object.entries({ ...before.rail, ...input.rail });
  const rail = new Map(caps.map(([set, cap]) => [parseMapSet(game, set), cap]));
  const shifts = Object.entries({ ...before.shifts, ...(shift !== undefined && readShifts(side, shift)) });
  return {
    ...(focus !== HISTORICAL.id && { focus }),
    facts: unique([...before.facts, ...named.keys()]).filter((id) => named.get(id) ?? true),
    ...(status !== null && { status: checkWhole(status, 'A supply status', 0, MAX_STANDING) }),
    rail: Object.fromEntries(
      [...rail].flatMap(([set, cap]) =>
        cap === null ? [] : [[set, checkWhole(cap, 'A rail cap', 0, MAX_STANDING)]],
      ),
    ),
    ...(shifts.length > 0 && { shifts: Object.fromEntries(shifts.filter(([, value]) => value !== 0)) }),
  };
}

/** The kept side that is named, or else the first. */
export function keptSide(kept: readonly Side[], side?: Side): Side {
  const match = kept.find(({ id }) => id === (side?.id ?? id));
  if (match) return match;
  const names = listText(kept.map(({ name }) => name));
  throw new InputError(
    'bad-input',
    `This campaign keeps the ${names} side. Choose its sides when you start it, or in the app under Situation.`,
  );
}

/** The part of the input that is for one kept side. Unless a side is named, a fact goes to the first that has it. */
export function factsFor(
  kept: readonly Side[],
  named: Side | undefined,
  side: Side,
  input: FactsInput,
): FactsInput {
  const main = keptSide(kept, named);
  const owner = (name: string): Side =>
    (named ? undefined : kept.find(({ facts }) => matchNamed(name, facts))) ?? main;
  const facts = Object.fromEntries(
    Object.entries(input.facts ?? {}).filter(([name]) => owner(name).id === side.id),
  );
  return { ...(side.id === main.id && input), facts };
}
