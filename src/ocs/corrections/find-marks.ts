// Where a game's tables differ from the printed ones, found once for each corrected game.
import { sameJson } from '../../kernel/hash.ts';
import { unique } from '../../kernel/lists.ts';
import type { GameFiles } from '../game.ts';
import { fieldChange, gridChanges, partIn, tableTitle } from './changes.ts';
import type { Mark } from './mark.ts';
import { changeText } from './words.ts';
import { gridIn, isFields, type GridPlace } from './written.ts';

/** The keys that lead to each figure that differs. */
function pathsApart(old: unknown, now: unknown, path: readonly string[]): string[][] {
  if (sameJson(old, now)) return [];
  if (!old || !now || typeof old !== 'object' || typeof now !== 'object') return [[...path]];
  const before = new Map<string, unknown>(Object.entries(old));
  const after = new Map<string, unknown>(Object.entries(now));
  return unique([...before.keys(), ...after.keys()]).flatMap((key) =>
    pathsApart(before.get(key), after.get(key), [...path, key]),
  );
}

/** What says where a table is from, or is compared cell by cell. */
const UNMARKED = ['source', 'confidence', 'rows', 'otherReading'];

function partMarks(printed: GameFiles, now: GameFiles, place: GridPlace): Mark[] {
  const [old, part] = [partIn(printed, place), partIn(now, place)];
  const { columns } = gridIn(part, place);
  const title = tableTitle(now, place);
  const cells = gridChanges(old, part, place).map((found): Mark => {
    const at = columns.indexOf(found.column ?? '');
    return {
      ...place,
      row: found.row,
      ...(at >= 0 && { column: found.column, cell: { at, of: columns.length } }),
      text: changeText({ ...place, title, ...found }),
    };
  });
  const keys = unique([...Object.keys(old), ...Object.keys(part)]).filter((key) => !UNMARKED.includes(key));
  const others = keys.flatMap((field): Mark[] => {
    if (sameJson(old[field], part[field]) || field === 'columns') return [];
    const own = fieldChange(printed, now, place, field).map((change) => ({
      ...place,
      field,
      paths: pathsApart(old[field], part[field], [field]).map((path) => path.join('.')),
      text: changeText(change),
    }));
    if (place.part !== undefined || !isFields(part[field])) return own;
    const inner = partMarks(printed, now, { ...place, part: field });
    return 'rows' in part[field] ? inner : [...own, ...inner];
  });
  return [...cells, ...others];
}

/** Every place where a game's tables differ from the printed ones. An order of arrival marks its own entries. */
export function marksOf(printed: GameFiles, now: GameFiles): Mark[] {
  return Object.keys(now)
    .filter((table) => now[table] !== printed[table] && !table.includes('/arrivals/'))
    .flatMap((table) =>
      Object.hasOwn(printed, table)
        ? partMarks(printed, now, { table })
        : { table, text: `${tableTitle(now, { table })} is your own table` },
    );
}
