// Which of a game's written tables a name, a side and a zone stand for.
import { findNamed, foldName, matchNamed } from '../../kernel/names.ts';
import { SERIES } from '../../ocs/corrections/edit.ts';
import { fieldsOf, isFields, noSuch, writtenGrid, type GridPlace } from '../../ocs/corrections/written.ts';
import type { Game, GameFiles } from '../../ocs/game.ts';
import type { Side } from '../../ocs/side.ts';
import { fileOf, stepFor } from '../../ocs/steps/step.ts';

/** The tables that have rows, by the short names that they have for this side. The side's own come first. */
function gridsOf(files: GameFiles, side: Side): Map<string, GridPlace> {
  const all = Object.keys(files).filter((table) => isFields(fieldsOf(files[table]).rows));
  const named = [`${side.id}/`, '', 'plain/', SERIES].flatMap((folder) =>
    all
      .filter((table) => table.startsWith(folder) && !table.includes('/', folder.length))
      .map((table): [string, GridPlace] => [table.slice(folder.length), { table }]),
  );
  const grids = new Map(named.toReversed());
  return grids.set('mission-loss', { table: `${SERIES}flak`, part: 'missionLoss' });
}

export function tableNamed(files: GameFiles, side: Side, name: string, whose?: string): GridPlace {
  const wanted = foldName(name);
  if (wanted === 'supply' || wanted === 'repls') return { table: fileOf(stepFor(side, wanted, whose)) };
  if (wanted === 'status') return { table: fileOf(stepFor(side, 'supply', whose)), part: 'status' };
  const grids = gridsOf(files, side);
  // A game that lacks these can be given them by pasting.
  const absent = { weather: 'weather', caps: `${side.id}/caps`, rebuild: 'rebuild' };
  for (const [short, table] of Object.entries(absent)) if (!grids.has(short)) grids.set(short, { table });
  const place = [...grids].find(([short]) => foldName(short) === wanted)?.[1];
  if (place) return place;
  throw noSuch('table', name, [...grids.keys(), 'status']);
}

/** A row of caps or of a supply status may be named as the page names it. */
export function rowNamed(game: Game, side: Side, { table, part }: GridPlace, row: string): string {
  if (part !== 'status' && !table.endsWith('/caps')) return row;
  const others = [
    ...(side.focus ? [{ id: 'focus', name: side.focus.name }] : []),
    { id: 'shipping', name: 'Shipping' },
  ];
  const sets = game.mapSets.map((set) => ({
    ...set,
    aliases: [
      ...(set.aliases ?? []),
      `${set.name} rail`,
      ...(game.mapSets.length === 1 ? ['Rail', 'Base'] : []),
    ],
  }));
  return findNamed(row, [...sets, ...(part === undefined ? others : [])], 'row').id;
}

/** A weather column goes by any name of its state. */
export function columnNamed({ weather }: Game, files: GameFiles, place: GridPlace, column: string): string {
  if (!place.table.startsWith('weather')) return column;
  const states = [...weather.grounds, ...weather.flights];
  const state = matchNamed(column, states);
  return (
    writtenGrid(files, place).columns.find((head) => state && matchNamed(head, states) === state) ?? column
  );
}
