// Every table of a game, found by what the game has.
import type { Grid } from '../../../kernel/explain.ts';
import { capsGrid } from '../../../ocs/caps/words.ts';
import type { Game, Reference } from '../../../ocs/game.ts';
import { monthGrid } from '../../../ocs/month-grid.ts';
import type { Side } from '../../../ocs/side.ts';
import { statusGrid, stepGrid } from '../../../ocs/steps/grids.ts';
import { isByHand, sideOf, type Step } from '../../../ocs/steps/step.ts';
import { effectsGrid, weatherGrid } from '../../../ocs/weather/grids.ts';
import type { Light, PrintedTable, TableOffer } from '../../game/printed-table.ts';
import type { Day } from './day.ts';
import { capsLight, monthLight, statusLight, stepLight } from './lights.ts';
import { effectsLight, weatherLight } from './weather-lights.ts';

/** A table of this screen. The admin ones depend on the turn that is shown. */
export interface ListedTable extends Omit<PrintedTable, 'grid'> {
  readonly grid: (day?: Day) => Grid;
  readonly light?: (day: Day) => Light;
  /** Whose it is, if it is one side's. */
  readonly side?: string;
}

type Entry = Omit<ListedTable, 'group'>;

function weatherTables({ weather }: Game): Entry[] {
  const tables = weather.tables.map((table): Entry => ({
    ...table,
    grid: () => weatherGrid(weather, table),
    light: (day) => weatherLight(table, day),
  }));
  const effects = {
    id: 'weather-effects',
    grid: () => effectsGrid(weather),
    light: effectsLight,
    wordy: true,
  };
  return tables[0] ? [...tables, { ...tables[0], ...effects }] : [];
}

function stepTables(game: Game, step: Step): Entry[] {
  if (isByHand(step)) return [];
  const { status, source, confidence } = step;
  const table: Entry = {
    id: step.table,
    source,
    confidence,
    grid: (day) => stepGrid(game, step, day?.situation(sideOf(game, step)).options),
    light: (day) => stepLight(step, day),
    wordy: step.kind === 'extra',
  };
  if (!status) return [table];
  return [
    table,
    {
      ...table,
      source: status.source ?? source,
      confidence: status.confidence ?? confidence,
      id: `${step.table.replace(/-supply$/, '')}-status`,
      grid: () => statusGrid(game, step, status),
      light: (day) => statusLight(step, status, day),
    },
  ];
}

function sideTables(game: Game, side: Side): Entry[] {
  const { id, caps } = side;
  const tables = side.steps.flatMap((step) => stepTables(game, step));
  if (caps) {
    const light = (day: Day): Light => capsLight(side, caps, day);
    tables.push({ ...caps, id: `${id}-caps`, grid: () => capsGrid(game, side, caps), light });
  }
  if (side.focus ?? side.figures[0]) {
    const light = (day: Day): Light => monthLight(side, day);
    tables.push({ ...side, id: `${id}-focus`, grid: () => monthGrid(game, side), light });
  }
  return tables;
}

const offers = import.meta.glob<TableOffer>('../*/tables.ts', { eager: true, import: 'tables' });

export function catalogueOf(game: Game, reference: Reference): ListedTable[] {
  const under = (group: string, entries: Entry[]): ListedTable[] =>
    entries.map((entry) => ({ ...entry, group }));
  return [
    ...under('Admin phase', [
      ...weatherTables(game),
      ...game.steps.flatMap((step) => stepTables(game, step)),
    ]),
    ...game.sides.flatMap((side) =>
      under(`${side.name} side`, sideTables(game, side)).map((table) => ({ ...table, side: side.id })),
    ),
    ...under(
      'Other tables',
      reference.tables.map((table) => ({
        ...table,
        grid: () => ({ ...table, origin: { table: `plain/${table.id}` } }),
        wordy: true,
      })),
    ),
    // By folder from the end of the alphabet, which puts the game's terrain before the series charts.
    ...Object.values(offers)
      .toReversed()
      .flatMap((offer) => offer(game, reference)),
  ];
}
