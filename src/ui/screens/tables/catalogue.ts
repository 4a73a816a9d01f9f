import { game } from '../../../data/game.table.ts';
import { sides } from '../../../data/sides.table.ts';
import type { Grid } from '../../../kernel/explain.ts';
import { groupBy, range } from '../../../kernel/lists.ts';
import type { Provenance } from '../../../kernel/table.ts';
import { monthText } from '../../../ocs/calendar.ts';
import { capsGrid } from '../../../ocs/caps/words.ts';
import { setName } from '../../../ocs/maps.ts';
import { replsGrid } from '../../../ocs/repls/words.ts';
import { historicalFocus, partisanAttacks, type Side } from '../../../ocs/side.ts';
import { statusGrid, supplyGrid } from '../../../ocs/supply/words.ts';
import { effectsGrid, weatherGrid } from '../../../ocs/weather/words.ts';
import type { PrintedTable } from '../../game/printed-table.ts';
import type { Day } from './day.ts';
import * as lights from './lights.ts';

/** A table of this screen. The admin ones depend on the turn that is shown. */
export interface ListedTable extends Omit<PrintedTable, 'grid'> {
  readonly grid: (day?: Day) => Grid;
  readonly light?: (day: Day) => lights.Light;
  readonly readings?: readonly number[];
}

function focusGrid(side: Side): Grid {
  return {
    title: `Historical ${side.focusName}${side.partisans ? ' and partisan attacks' : ''}`,
    corner: 'Month',
    columns: [side.focusName, ...(side.partisans ? ['Partisan attacks'] : [])],
    rows: [...groupBy(game.turns, monthText)].map(([label, [turn = '']]) => ({
      label,
      cells: [setName(game, historicalFocus(side, turn)), partisanAttacks(side, turn) ?? []].flat().map(String),
    })),
  };
}

type Own = Pick<ListedTable, 'grid' | 'light' | 'readings' | 'wordy'>;

function admin(id: string, { source, confidence }: Provenance, own: Own): ListedTable {
  return { id, group: 'Admin phase', source, confidence, ...own };
}

function sideTables(side: Side): ListedTable[] {
  const { id, caps } = side;
  const tables = [
    admin(`${id}-supply`, side.supply, {
      grid: (day) => supplyGrid(side, day?.situation(side).options ?? []),
      light: (day) => lights.supplyLight(side, day),
      readings: [22, 23],
    }),
    admin(`${id}-status`, side.supply, {
      grid: () => statusGrid(game, side),
      light: (day) => lights.statusLight(side, day),
      readings: [24, 25, 27],
    }),
    admin(`${id}-repls`, side.repls, {
      grid: () => replsGrid(game, side),
      light: (day) => lights.replsLight(side, day),
      readings: range(10, 20),
    }),
    caps &&
      admin(`${id}-caps`, caps, {
        grid: () => capsGrid(game, side, caps),
        light: (day) => lights.capsLight(side, caps, day),
        readings: [28, 29],
      }),
    admin(`${id}-focus`, side, {
      grid: () => focusGrid(side),
      light: (day) => lights.focusLight(side, day),
      readings: [26],
    }),
  ].filter((table) => table !== undefined);
  // The readings are of the first side's booklet.
  return side === sides[0] ? tables : tables.map((table) => ({ ...table, group: 'Soviet side', readings: [] }));
}

const offered = import.meta.glob<readonly PrintedTable[]>('../*/tables.ts', { eager: true, import: 'tables' });

export const catalogue: readonly ListedTable[] = [
  admin('weather', game.weather, {
    grid: () => weatherGrid(game.weather),
    light: lights.weatherLight,
    readings: [1, 2],
  }),
  admin('weather-effects', game.weather, {
    grid: () => effectsGrid(game.weather),
    light: lights.effectsLight,
    readings: range(3, 9),
    wordy: true,
  }),
  ...sides.flatMap(sideTables),
  ...Object.values(offered).flat(),
];
