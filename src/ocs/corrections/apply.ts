// Edits, applied to a game's tables. An edit that they already have changes nothing, and untouched tables stay the same values.
import { InputError } from '../../kernel/errors.ts';
import { sameJson } from '../../kernel/hash.ts';
import type { GameFiles } from '../game.ts';
import { editEntry } from './apply-entry.ts';
import type { Edit, EditOf } from './edit.ts';
import {
  fieldsOf,
  gridIn,
  isRebuilds,
  itemsOf,
  noSuch,
  partOf,
  rowIn,
  sameHead,
  textOf,
  without,
} from './written.ts';
import type { Fields, GridPlace, WrittenRow } from './written.ts';

/** A cell as YAML would have it: a plain number is one, and a dash that a keyboard has dressed up is plain. */
export function written(cell: string | number): string | number {
  const text = String(cell)
    .trim()
    .replace(/^—$|[‐‑‒–−]/gu, '-')
    // A phone's number pad may have a comma for its point.
    .replace(/^(\d+),(25|5|75)$/, '$1.$2');
  return text !== '' && String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

const withKey = (fields: Fields, key: string, value: unknown): Fields =>
  value === null || value === undefined ? without(fields, key) : { ...fields, [key]: value };

function rowValue(place: GridPlace, row: Omit<WrittenRow, 'cells'>, cells: readonly unknown[]): unknown {
  if (!isRebuilds(place)) return cells;
  return row.key === row.head && cells.length === 1 ? cells[0] : [row.head, ...cells];
}

/** A row that our copy leaves in doubt has a second reading, and the player's word holds for both. */
function withOtherReading(part: Fields, key: string, change: (cells: readonly unknown[]) => unknown): Fields {
  const other = fieldsOf(part.otherReading);
  const before = fieldsOf(other.rows);
  if (!Object.hasOwn(before, key)) return part;
  const rows = withKey(before, key, change(itemsOf(before[key])));
  return withKey(part, 'otherReading', Object.keys(rows).length > 0 ? { ...other, rows } : null);
}

function editCell(part: Fields, edit: EditOf<'cell'>): Fields {
  const grid = gridIn(part, edit);
  const row = rowIn(grid, edit.row);
  const heads = grid.rows.map(({ head }) => head);
  if (!row) throw noSuch('row', edit.row, heads);
  const at = grid.columns.findIndex((head) => sameHead(head, edit.column));
  if (at < 0) throw noSuch('column', edit.column, grid.columns);
  const set = (cells: readonly unknown[]): unknown[] =>
    cells.map((cell, i) => (i === at ? written(edit.value) : cell));
  const rows = fieldsOf(part.rows);
  const cells = rowValue(edit, row, set(isRebuilds(edit) ? row.cells : itemsOf(rows[row.key])));
  return withOtherReading({ ...part, rows: { ...rows, [row.key]: cells } }, row.key, set);
}

function editRow(part: Fields, edit: EditOf<'row'>): Fields {
  const grid = gridIn(part, edit);
  const renamed = edit.head === undefined ? undefined : rowIn(grid, edit.head);
  const old = rowIn(grid, edit.row) ?? renamed;
  if (renamed && renamed !== old)
    throw new InputError('bad-table', `There is a row "${renamed.head}" already.`);
  const head = (edit.head ?? old?.head ?? edit.row).trim();
  // A rebuild row keeps its id, by which the records know it.
  const key = old && old.key !== old.head ? old.key : head;
  const rows = Object.entries(fieldsOf(part.rows));
  const before = old ?? (edit.after === undefined ? undefined : rowIn(grid, edit.after));
  const at = before ? rows.findIndex(([one]) => one === before.key) + (old ? 0 : 1) : rows.length;
  const added: [string, unknown][] = edit.cells
    ? [[key, rowValue(edit, { key, head }, edit.cells.map(written))]]
    : [];
  rows.splice(at, old ? 1 : 0, ...added);
  return withOtherReading({ ...part, rows: Object.fromEntries(rows) }, old?.key ?? key, () => null);
}

function editPart(part: Fields, edit: EditOf<'cell' | 'row' | 'columns' | 'field'>): Fields {
  switch (edit.op) {
    case 'cell':
      return editCell(part, edit);
    case 'row':
      return editRow(part, edit);
    case 'columns':
      return { ...part, columns: edit.columns.map(written), ...(edit.from && { from: edit.from }) };
    case 'field':
      return withKey(part, edit.key, edit.value);
  }
}

function editScenario(game: Fields, { id, scenario }: EditOf<'scenario'>): Fields {
  const scenarios = [...itemsOf(game.scenarios)];
  const at = scenarios.findIndex((one) => textOf(fieldsOf(one).id) === id);
  if (at < 0 && !scenario) return game;
  scenarios.splice(at < 0 ? scenarios.length : at, 1, ...(scenario ? [{ ...scenario, id }] : []));
  return { ...game, scenarios };
}

/** The tables that an edit writes, by name. `null` strikes one. */
function tablesWritten(files: GameFiles, edit: Edit): Fields {
  if (edit.op === 'table') return { [edit.table]: edit.content };
  if (edit.op === 'entry') return editEntry(files, edit);
  if (edit.op === 'scenario') return { game: editScenario(fieldsOf(files.game), edit) };
  const part = editPart(partOf(files, edit), edit);
  return {
    [edit.table]: edit.part === undefined ? part : { ...fieldsOf(files[edit.table]), [edit.part]: part },
  };
}

/** It checks only that each edit finds its place; `loadGame` checks the result. With no change, it gives `files` back. */
export function applyEdits(files: GameFiles, edits: readonly Edit[]): GameFiles {
  const edited = edits.reduce(
    (now, edit) =>
      Object.entries(tablesWritten(now, edit)).reduce((all, [name, table]) => withKey(all, name, table), now),
    files,
  );
  const tables = Object.entries(edited).map(([name, table]): [string, unknown] => [
    name,
    table === files[name] || sameJson(table, files[name]) ? files[name] : table,
  ]);
  const same =
    tables.length === Object.keys(files).length && tables.every(([name, table]) => table === files[name]);
  return same ? files : Object.fromEntries(tables);
}
