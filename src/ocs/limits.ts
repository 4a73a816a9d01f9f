// What no table of a game may hold, whatever its kind. With these bounds every later check is quick.
import { readEach, within } from '../kernel/table.ts';
import type { GameFiles } from './game.ts';

const LIMITS = { tables: 300, name: 100, entries: 500, values: 20_000, text: 5000, nesting: 16 };

/** Ids and labels become keys of plain objects, which have these already. */
export function checkFree(word: string): void {
  if (word === 'prototype' || word in Object.prototype) throw new Error(`"${word}" is a reserved word`);
}

/** How many values a part holds. */
function measure(part: unknown, depth: number): number {
  if (typeof part === 'string') {
    checkFree(part);
    if (part.length > LIMITS.text) throw new Error(`a text can have ${LIMITS.text} characters at most`);
  }
  if (typeof part !== 'object' || part === null) return 1;
  const entries = Object.entries(part);
  if (entries.length > LIMITS.entries) throw new Error(`a list can have ${LIMITS.entries} entries at most`);
  if (depth > LIMITS.nesting) throw new Error(`it is nested more than ${LIMITS.nesting} deep`);
  let values = 0;
  for (const [key, value] of entries) {
    measure(key, depth);
    values += within(key, () => measure(value, depth + 1));
    if (values > LIMITS.values) throw new Error(`a table can have ${LIMITS.values} values at most`);
  }
  return values;
}

export function checkLimits(
  files: GameFiles,
  once: (inputs: unknown[], work: () => number) => unknown,
): void {
  const tables = Object.entries(files);
  within('game', () => {
    if (tables.length > LIMITS.tables) throw new Error(`a game can have ${LIMITS.tables} tables at most`);
  });
  readEach(tables, ([name, content]) =>
    within(name.slice(0, LIMITS.name), () => {
      checkFree(name);
      if (name.length > LIMITS.name) throw new Error(`a name can have ${LIMITS.name} characters at most`);
      if (content === null) throw new Error('this table is empty');
      once([content], () => measure(content, 0));
    }),
  );
}
