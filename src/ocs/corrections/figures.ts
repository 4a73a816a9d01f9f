// Correcting the figures behind a row that is worked out and not written.
import type { GridFigure } from '../../kernel/explain.ts';
import { findNamed } from '../../kernel/names.ts';
import type { GameFiles } from '../game.ts';
import { valueOn } from '../side.ts';
import { written } from './apply.ts';
import type { Edit } from './edit.ts';
import { fieldsOf, itemsOf, partOf, type Fields } from './written.ts';

/** The dates within it go, and the date at which it ends keeps the value that it had. */
function withDated(values: Fields, from: string, value: unknown, until?: string): Fields {
  const others = Object.entries(values).filter(([date]) => !date.startsWith(from));
  const isStated = others.some(([date]) => until?.startsWith(date));
  const after = until && !isStated ? { [until.slice(0, from.length)]: valueOn(values, until) } : {};
  const all = Object.entries<unknown>({ ...Object.fromEntries(others), ...after, [from]: value });
  return Object.fromEntries(all.filter(([, one]) => one !== undefined).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function withFigure(
  whole: unknown,
  [key, ...rest]: readonly (string | number)[],
  value: unknown,
  dated: GridFigure['dated'],
): unknown {
  if (key === undefined) return value;
  if (typeof key === 'number')
    return itemsOf(whole).map((one, i) => (i === key ? withFigure(one, rest, value, dated) : one));
  const fields = fieldsOf(whole);
  if (dated && rest.length === 0) return withDated(fields, key, value, dated.until);
  return { ...fields, [key]: withFigure(fields[key], rest, value, dated) };
}

/** `typed` has a text for each figure. */
export function figureEdits(
  files: GameFiles,
  table: string,
  figures: readonly GridFigure[],
  typed: readonly string[],
): Edit[] {
  let whole = partOf(files, { table });
  const keys = new Set<string>();
  for (const [i, { label, text, path, dated, choices }] of figures.entries()) {
    const now = typed[i]?.trim() ?? text;
    if (now === text) continue;
    const value = choices ? findNamed(now, choices, label).id : written(now);
    whole = fieldsOf(withFigure(whole, path, value, dated));
    keys.add(path[0]);
  }
  return [...keys].map((key) => ({ op: 'field', table, key, value: whole[key] }));
}
