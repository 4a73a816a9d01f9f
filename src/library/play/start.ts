import { startCampaign } from '../../campaign/setup.ts';
import { InputError } from '../../kernel/errors.ts';
import { chainTap, type Journal } from '../../kernel/journal.ts';
import { unique } from '../../kernel/lists.ts';
import { findNamed } from '../../kernel/names.ts';
import { parseTurn } from '../../ocs/dates.ts';
import { sideNamed, type Game } from '../../ocs/game.ts';
import { scenarioNamed } from '../../ocs/scenarios.ts';
import { allSteps } from '../../ocs/steps/step.ts';
import { FACTS_FIELDS, factsFor, readFacts, readOptions } from '../facts.ts';
import type { StartInput } from '../inputs.ts';
import { checkFields, readMaps, readSeat } from '../read-input.ts';

const FIELDS = ['name', 'date', 'to', 'maps', 'options', 'arrivalsOnMap', 'doneBefore', 'seed'] as const;

/** The ids of what happens once, and so may have happened before the first turn. */
export function happenOnce(game: Game): string[] {
  const { oneTime, streaks } = game.weather;
  const ending = allSteps(game).filter(({ when }) => when.until.length > 0);
  return [...oneTime, ...streaks.filter(({ ice }) => ice), ...ending].map(({ id }) => id);
}

function readDoneBefore(game: Game, names: readonly string[]): string[] {
  const rules = happenOnce(game).map((id) => ({ id, name: id }));
  if (names.length > 0 && rules.length === 0) {
    throw new InputError('unknown-one-time-rule', `${game.name} has no one-time rules.`);
  }
  return unique(names.map((name) => findNamed(name, rules, 'one-time rule').id));
}

export function startJournal(game: Game, input: StartInput): Journal {
  checkFields(input, [...FIELDS, ...FACTS_FIELDS, 'game', 'scenario', 'sides', 'side', 'seat']);
  const { name, date, to, scenario, arrivalsOnMap, seed = crypto.randomUUID() } = input;
  const ids = input.sides?.map((side) => sideNamed(game, side).id) ?? game.keep;
  const kept = game.sides.filter(({ id }) => ids.includes(id));
  const named = input.side === undefined ? undefined : sideNamed(game, input.side);
  const setup = {
    name,
    scenario: scenario === undefined ? undefined : scenarioNamed(game, scenario).id,
    first: date === undefined ? undefined : parseTurn(game, date),
    last: to === undefined ? undefined : parseTurn(game, to),
    maps: readMaps(game, input.maps),
    options: readOptions(game, input.options ?? []),
    arrivalsOnMap,
    doneBefore: readDoneBefore(game, input.doneBefore ?? []),
    sides: kept.map(({ id }) => id),
    facts: Object.fromEntries(
      kept.map((side) => [side.id, readFacts(game, side, factsFor(kept, named, side, input))]),
    ),
  };
  const journal = startCampaign(game, setup, { lineage: crypto.randomUUID(), seed });
  const events = journal.entries.map(({ event }) => event);
  return { ...journal, entries: chainTap([], events, readSeat(input)) };
}
