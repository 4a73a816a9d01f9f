import { startCampaign } from '../../campaign/setup.ts';
import { chainTap, type Journal } from '../../kernel/journal.ts';
import { parseTurn } from '../../ocs/dates.ts';
import { sideNamed, type Game } from '../../ocs/game.ts';
import { scenarioNamed } from '../../ocs/scenarios.ts';
import { allSteps } from '../../ocs/steps/step.ts';
import { FACTS_FIELDS, factsFor, readFacts, readIds, readOptions } from '../facts.ts';
import type { StartInput } from '../inputs.ts';
import { checkFields, readMaps, readSeat } from '../read-input.ts';
import { sideIfNamed } from '../scope.ts';

const FIELDS = ['name', 'date', 'to', 'maps', 'options', 'arrivalsOnMap', 'doneBefore', 'seed'] as const;

/** The ids of what happens once, and so may have happened before the first turn. */
export function happenOnce(game: Game): string[] {
  const { oneTime, streaks } = game.weather;
  const ending = allSteps(game).filter(({ when }) => when.until.length > 0);
  return [...oneTime, ...streaks.filter(({ ice }) => ice), ...ending].map(({ id }) => id);
}

export function startJournal(game: Game, input: StartInput): Journal {
  checkFields(input, [...FIELDS, ...FACTS_FIELDS, 'game', 'scenario', 'sides', 'side', 'seat']);
  const { name, date, to, scenario, arrivalsOnMap, seed = crypto.randomUUID() } = input;
  const ids = input.sides?.map((side) => sideNamed(game, side).id) ?? game.keep;
  const kept = game.sides.filter(({ id }) => ids.includes(id));
  const named = sideIfNamed(game, input.side);
  const setup = {
    name,
    scenario: scenario === undefined ? undefined : scenarioNamed(game, scenario).id,
    first: date === undefined ? undefined : parseTurn(game, date),
    last: to === undefined ? undefined : parseTurn(game, to),
    maps: readMaps(game, input.maps),
    options: readOptions(game, input.options),
    arrivalsOnMap,
    doneBefore: readIds(game, input.doneBefore ?? [], happenOnce(game), 'one-time rule'),
    sides: kept.map(({ id }) => id),
    facts: Object.fromEntries(
      kept.map((side) => [side.id, readFacts(game, side, factsFor(kept, named, side, input))]),
    ),
  };
  const journal = startCampaign(game, setup, { lineage: crypto.randomUUID(), seed });
  const events = journal.entries.map(({ event }) => event);
  return { ...journal, entries: chainTap([], events, readSeat(input)) };
}
