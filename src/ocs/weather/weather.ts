import { inBand, type Band } from '../../kernel/bands.ts';
import { typedTotal } from '../../kernel/dice.ts';
import { found } from '../../kernel/errors.ts';
import type { Explained } from '../../kernel/explain.ts';
import { findNamed, type Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import { dayOf, monthNumber, type Turn } from '../calendar.ts';

/** A ground condition, with what it does to the map. */
export interface Ground extends Named {
  /** The block of the movement table to use. */
  readonly movement: string;
  /** Ids of the table's `waters`. */
  readonly frozen: readonly string[];
  readonly icePak: readonly string[];
  readonly halfRefit: boolean;
  readonly readings: readonly number[];
}

export interface Flight extends Named {
  readonly restricted: boolean;
  readonly effect: string;
}

/** Something that happens once in each zone, on the first turn of `year` with one of its `grounds`. */
export interface OneTimeRule extends Named {
  readonly rule: string;
  readonly year: number;
  readonly grounds: readonly string[];
  /** Grounds of which one should have come earlier, by one of the sources. */
  readonly after: readonly string[];
  readonly effect: string;
  readonly die?: { readonly each: string; readonly hits: number; readonly result: string };
  readonly readings: readonly number[];
}

/** The faces that give one result. */
export interface WeatherCell extends Band {
  readonly id: string;
}

export interface WeatherRow {
  readonly label: string;
  /** The days of the year that the row covers, as month * 100 + day. */
  readonly days: Band;
  readonly grounds: readonly WeatherCell[];
  readonly flights: readonly WeatherCell[];
}

export interface WeatherTable extends Provenance {
  readonly rows: readonly WeatherRow[];
  readonly waters: readonly Named[];
  readonly grounds: readonly Ground[];
  readonly flights: readonly Flight[];
  readonly oneTime: readonly OneTimeRule[];
}

export const dayOfYear = (turn: Turn): number => monthNumber(turn) * 100 + dayOf(turn);

export function weatherRow(table: WeatherTable, turn: Turn): WeatherRow {
  return found(
    table.rows.find((row) => inBand(row.days, dayOfYear(turn))),
    `weather row for ${turn}`,
  );
}

export const groundNamed = (table: WeatherTable, text: string): Ground =>
  findNamed(text, table.grounds, 'weather');
export const flightNamed = (table: WeatherTable, text: string): Flight =>
  findNamed(text, table.flights, 'flight');

/** The ground of an "Auto" row, which needs no die. */
export function automaticGround(table: WeatherTable, turn: Turn): string | undefined {
  const { grounds } = weatherRow(table, turn);
  return grounds.length === 1 ? grounds[0]?.id : undefined;
}

function read(
  row: WeatherRow,
  cells: readonly WeatherCell[],
  names: readonly Named[],
  die: number | null,
): Explained<string> {
  if (die !== null) typedTotal(die, 1);
  const cell = found(
    cells.find((band) => cells.length === 1 || (die !== null && inBand(band, die))),
    'weather die',
  );
  return {
    value: cell.id,
    steps: [{ rule: 'weather-row', subject: row.label, value: cell.label }],
    cell: {
      table: 'weather',
      row: row.label,
      column: names.find(({ id }) => id === cell.id)?.name ?? cell.id,
    },
    readings: [],
  };
}

/** The id of the ground condition. `die` may be `null` on an "Auto" row. */
export function groundFor(table: WeatherTable, turn: Turn, die: number | null): Explained<string> {
  const row = weatherRow(table, turn);
  return read(row, row.grounds, table.grounds, die);
}

/** The id of the flight condition. */
export function flightFor(table: WeatherTable, turn: Turn, die: number): Explained<string> {
  const row = weatherRow(table, turn);
  return read(row, row.flights, table.flights, die);
}
