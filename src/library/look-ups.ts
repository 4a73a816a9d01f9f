// The look-ups as the library offers them. The command line finds its game more cheaply, and calls the same code.
import { arrivalsIn } from './arrivals.ts';
import { capsIn } from './caps.ts';
import { scopeOf } from './games.ts';
import type {
  ArrivalsInput,
  GameInput,
  ReplsInput,
  SituationInput,
  SupplyInput,
  WeatherInput,
} from './inputs.ts';
import type { ArrivalsListing } from './listed-entry.ts';
import type { CapsResult, ReplsResult, SupplyResult, WeatherResult } from './results.ts';
import { replsIn, supplyIn } from './step.ts';
import { weatherIn } from './weather.ts';

/** For any game. With a campaign, a `date` that is left out is its open turn. */
type AnyGame<Input> = Partial<Input> & GameInput;

/** Only an input that names a game or a campaign can give a result that lacks a figure. */
type Chosen = Required<Pick<GameInput, 'game'>> | Required<Pick<GameInput, 'campaign'>>;

/** The ground and flight conditions of one zone. `roll` is for the ground. */
export const weather = (input: AnyGame<WeatherInput>): WeatherResult => weatherIn(scopeOf(input), input);

/** The supply status, and the SPs that a roll gives at it. */
export function supply(input: AnyGame<SupplyInput> & Chosen): SupplyResult<null>;
export function supply(input: SupplyInput): SupplyResult;
export function supply(input: AnyGame<SupplyInput>): SupplyResult<null> {
  return supplyIn(scopeOf(input), input);
}

/** One roll on a repl table, and where its points go when not every map set is in play. */
export function repls(input: AnyGame<ReplsInput> & Chosen): ReplsResult<null>;
export function repls(input: ReplsInput): ReplsResult;
export function repls(input: AnyGame<ReplsInput>): ReplsResult<null> {
  return replsIn(scopeOf(input), input);
}

/** The rail cap of each map set, and the shipping cap. */
export function caps(input: AnyGame<SituationInput> & Chosen): CapsResult<null>;
export function caps(input: SituationInput): CapsResult;
export function caps(input: AnyGame<SituationInput>): CapsResult<null> {
  return capsIn(scopeOf(input), input);
}

/** Every entry of a side's order of arrival on a turn or over a range, with what it means for these maps. */
export const arrivals = (input: AnyGame<ArrivalsInput>): ArrivalsListing => arrivalsIn(scopeOf(input), input);
