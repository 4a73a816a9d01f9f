// What the set-up screen holds until the campaign is started.
import * as v from 'valibot';
import type { Setup } from '../../../campaign/setup.ts';
import { turnText, yearOf, type Turn } from '../../../ocs/calendar.ts';
import type { Game } from '../../../ocs/game.ts';
import { COVERAGES, fullMaps } from '../../../ocs/maps.ts';
import type { Scenario } from '../../../ocs/scenarios.ts';
import { OPTIONS } from '../../../ocs/situation.ts';
import { allSteps } from '../../../ocs/steps/step.ts';
import { stepTitle } from '../../../ocs/steps/words.ts';
import { weatherRow } from '../../../ocs/weather/roll.ts';
import { factsSchema } from '../../game/situation/facts-schema.ts';
import type { Option } from '../../parts/Choice.tsx';

export interface SetupForm extends Required<Omit<Setup, 'scenario'>> {
  readonly scenario?: string;
  /** The one side that this device is to show. */
  readonly mySide?: string;
  readonly seed: string;
}

export const scenarioLabel = ({ id, first, name }: Scenario): string =>
  `${turnText(first)} · ${/^\d+\.\d+$/.test(id) ? `${id} ` : ''}${name}`;

export function wholeGame(game: Game): SetupForm {
  const [first = '', last = ''] = [game.turns[0], game.turns.at(-1)];
  const whole = game.scenarios.find((one) => one.first === first && one.last === last);
  return {
    name: '',
    scenario: whole?.id,
    first,
    last,
    maps: fullMaps(game, whole?.maps),
    options: [],
    arrivalsOnMap: false,
    doneBefore: [],
    extras: [],
    sides: game.keep,
    facts: {},
    seed: '',
  };
}

export function setupForm(game: Game): v.GenericSchema<SetupForm> {
  const idOf = (things: readonly { id: string }[]): v.GenericSchema<string> =>
    v.picklist(things.map(({ id }) => id));
  const turn = v.picklist(game.turns);
  return v.object({
    name: v.string(),
    scenario: v.optional(idOf(game.scenarios)),
    first: turn,
    last: turn,
    maps: v.record(idOf(game.mapSets), v.picklist(COVERAGES)),
    options: v.array(v.picklist(OPTIONS)),
    arrivalsOnMap: v.boolean(),
    doneBefore: v.array(v.string()),
    extras: v.array(v.string()),
    sides: v.array(idOf(game.sides)),
    facts: v.record(v.string(), factsSchema(game)),
    mySide: v.optional(idOf(game.sides)),
    seed: v.string(),
  });
}

/** What may have happened before this first turn: a one-time rule of its year, ice, or the last roll of a step. */
export function possiblyPast(game: Game, first: Turn): Option<string>[] {
  const { oneTime, streaks } = game.weather;
  const earlier = game.turns.filter((turn) => turn < first);
  const turnsOf = (grounds: readonly string[]): number =>
    earlier.filter((turn) =>
      game.zones.some(
        ({ id: zone }) =>
          weatherRow(game, { turn, zone }, 'ground')?.row.ground.some(({ id }) => grounds.includes(id)) ??
          true,
      ),
    ).length;
  return [
    ...oneTime
      .filter(({ year, grounds }) => year === yearOf(first) && turnsOf(grounds) > 0)
      .map(({ id, name }) => ({ value: id, label: `Already happened: ${name}` })),
    ...streaks
      .filter(({ ice, ground, turns }) => ice && turnsOf([ground]) >= turns)
      .map(({ id, name }) => ({ value: id, label: `Already there: ${name}` })),
    ...allSteps(game)
      .filter(
        ({ when: { until, from = '', to = first } }) =>
          until.length > 0 && to >= first && earlier.some((turn) => turn >= from),
      )
      .map((step) => ({ value: step.id, label: `Already happened: ${stepTitle(game, step)}` })),
  ];
}
