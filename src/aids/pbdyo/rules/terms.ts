import { InputError } from '../../../kernel/errors.ts';
import { unique } from '../../../kernel/lists.ts';
import { findById } from '../../../kernel/names.ts';
import type { Terms } from './events.ts';
import type { List } from './schema/list.ts';

/** Refuses terms that contradict themselves or their list, and returns that list. */
export function checkTerms(lists: readonly List[], terms: Terms): List {
  const refuse = (message: string): never => {
    throw new InputError('bad-terms', message);
  };
  const list = findById(terms.list, lists, 'list');
  const columns = terms.columns.map((column) => findById(column, list.columns, 'column'));
  if (columns.length === 0) refuse('Choose at least one division column.');
  if (unique(columns).length < columns.length) refuse('A division column is given twice.');
  if (terms.budget <= 0 || !Number.isInteger(terms.budget * 2)) {
    refuse('Give the base budget in whole or half points, above 0.');
  }
  if (!list.dates.some((date) => terms.date.startsWith(date))) {
    refuse(`The list ${list.name} does not cover ${terms.date}.`);
  }
  const pairs = { ELR: terms.elr, SAN: terms.san, 'reinforcement share': terms.reinforcements };
  for (const [name, [least, most]] of Object.entries(pairs)) {
    if (most < least) refuse(`The highest ${name} (${most}) is below the lowest (${least}).`);
  }
  return list;
}
