// What a look-up reads: a game's tables, and perhaps a campaign of it, which supplies what the input leaves out.
import type { Campaign, TurnRecord } from '../campaign/state.ts';
import { InputError } from '../kernel/errors.ts';
import { findNamed, type Named } from '../kernel/names.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import { parseTurn } from '../ocs/dates.ts';
import { sideNamed, type Game, type WholeGame } from '../ocs/game.ts';
import { fullMaps, type Maps } from '../ocs/maps.ts';
import { scenarioNamed, scenarioOf } from '../ocs/scenarios.ts';
import type { Side } from '../ocs/side.ts';
import type { MapsInput } from './inputs.ts';
import { inField, readMaps } from './read-input.ts';

export interface Scope {
  /** A shipped game may come without its reference, which few look-ups need. */
  readonly game: Game | WholeGame;
  readonly campaign?: Campaign;
}

/** When and where a look-up is. */
export interface Setting {
  /** As it is played on that turn. */
  readonly game: Game;
  readonly turn: Turn;
  readonly scenario?: string;
  readonly maps: Maps;
  /** The campaign's record of that turn, or of the nearest that it has. */
  readonly record?: TurnRecord;
}

export function readSetting(
  { game, campaign }: Scope,
  input: { readonly date?: string; readonly scenario?: string; readonly maps?: MapsInput },
): Setting {
  const turn = input.date === undefined ? campaign?.current.turn : parseTurn(game, input.date);
  if (turn === undefined)
    throw new InputError('bad-date', `Give a date, such as ${turnText(game.turns[0] ?? '')}.`);
  const record = campaign?.records.findLast((one) => one.turn <= turn) ?? campaign?.records[0];
  const scenario =
    input.scenario === undefined ? record?.settings.scenario : scenarioNamed(game, input.scenario).id;
  const maps =
    readMaps(game, input.maps) ?? record?.settings.maps ?? fullMaps(game, scenarioOf(game, scenario)?.maps);
  return { game: record?.game ?? game, turn, scenario, maps, record };
}

export const sideIfNamed = (game: Game, name: string | undefined): Side | undefined =>
  name === undefined ? undefined : sideNamed(game, name);

export const zoneIfNamed = ({ zones }: Game, name: string | undefined): Named | undefined =>
  name === undefined ? undefined : inField('zone', () => findNamed(name, zones, 'zone'));

/** The side that is named, or else the first that the campaign keeps, or the game's first. */
export function readSide({ game, record }: Pick<Setting, 'game' | 'record'>, name: string | undefined): Side {
  return (
    sideIfNamed(game, name) ??
    game.sides.find(({ id }) => record?.settings.sides.includes(id)) ??
    game.sides[0]
  );
}
