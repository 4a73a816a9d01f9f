import { advance } from '../../../src/kernel/procedure.ts';
import { readAnswers } from '../../../src/ocs/charts/fields.ts';

/** Runs a rule on exactly these totals. */
export function run(procedure, ...totals: number[]) {
  const state = advance(procedure, totals);
  if (!state.done) throw new Error(`Still wants the ${state.value.name} dice.`);
  if (advance(procedure, totals.slice(0, -1)).done) throw new Error('The last throw was not wanted.');
  return state.value;
}

/** A chart's sheet for the answers in a query string. */
export function sheetOf(chart, query = '') {
  const params = new URLSearchParams(query);
  return chart.sheet(readAnswers(chart.fields, (id) => params.get(id) ?? undefined));
}

/** Chances as so many ways out of `ways`. */
export const outOf = (ways: number, chances) =>
  Object.fromEntries(
    chances.map(({ label, probability }) => [label, Number((probability * ways).toFixed(6))]),
  );
