import { InputError } from '../kernel/errors.ts';
import { findNamed, matchNamed, type Named } from '../kernel/names.ts';
import { listText } from '../kernel/text.ts';
import type { Piece } from './arrivals/schedule.ts';
import type { Turn } from './calendar.ts';
import type { Conditions } from './weather/weather.ts';

export interface StartingPiece {
  /** The map set whose Emergency pool it is in. Without one, it is dead. */
  readonly pool?: string | undefined;
  readonly counter: Pick<Piece, 'type' | 'branch' | 'formation' | 'designation' | 'values'> & {
    readonly nation: string;
    readonly steps?: number;
  };
}

/** What a scenario gives one side. */
export interface SideStart {
  /** In place of the tables' supply status and, by map set, their rail caps. */
  readonly status?: number | undefined;
  readonly rail: Readonly<Record<string, number>>;
  readonly pax: number;
  readonly eq: number;
  /** Items as an order of arrival has them. The pools are by map set. */
  readonly pools: Readonly<Record<string, readonly string[]>>;
  readonly dead: readonly string[];
  /** Their counters, for a side that has an order of arrival. */
  readonly pieces?: readonly StartingPiece[] | undefined;
}

/** One of a game's starts. Its id is its number in the rules, and campaigns store it. */
export interface Scenario extends Named {
  readonly first: Turn;
  readonly last: Turn;
  /** The map sets on the table. */
  readonly maps: readonly string[];
  /** The ids of sides. */
  readonly firstPlayer?: string;
  readonly setsUpFirst?: string;
  /** The first turn's weather, or with `throughout` every turn's. What it leaves out is rolled. */
  readonly weather?: Partial<Conditions> & {
    readonly throughout?: boolean;
    /** The side that chooses the first turn's flight. `flight` stands until it does. */
    readonly chosenBy?: string;
  };
  /** What each side starts with, such as reserve markers: by the side's id, then by name. */
  readonly counts: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** By the side's id. */
  readonly starts?: Readonly<Record<string, SideStart>> | undefined;
  readonly notes: readonly string[];
}

interface Scenarios {
  readonly name: string;
  readonly scenarios: readonly Scenario[];
}

export const scenarioOf = ({ scenarios }: Scenarios, id: string | undefined): Scenario | undefined =>
  scenarios.find((scenario) => scenario.id === id);

/** By number or by name. */
export function scenarioNamed(game: Scenarios, text: string): Scenario {
  if (game.scenarios.length === 0) {
    throw new InputError('unknown-scenario', `We have no scenarios of ${game.name}. Give the dates instead.`);
  }
  const numbered = scenarioOf(game, text.trim());
  if (numbered) return numbered;
  const scenario = findNamed(text, game.scenarios, 'scenario');
  const alike = game.scenarios.filter((one) => one.name === scenario.name && matchNamed(text, [one]));
  if (alike.length === 1) return scenario;
  const numbers = listText(
    alike.map(({ id }) => id),
    'or',
  );
  throw new InputError(
    'unknown-scenario',
    `Several scenarios are called "${scenario.name}". Give its number: ${numbers}.`,
  );
}
