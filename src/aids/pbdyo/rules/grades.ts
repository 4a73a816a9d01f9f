import { range } from '../../../kernel/lists.ts';

/** A force of a hundred leaders has 400,000 mixes; only the best are worth offering. */
const MIXES_OFFERED = 30;

function* descending(total: number, grades: number, least: number): Generator<number[]> {
  if (grades === 1) {
    if (total >= least) yield [total];
    return;
  }
  const most = Math.floor((total - (grades * (grades - 1)) / 2) / grades);
  for (const top of range(least, most).reverse()) {
    for (const lower of descending(total - top, grades - 1, top + 1)) yield [...lower, top];
  }
}

/** The ways to grade leaders so that each grade outnumbers the next. Each is counts from the lowest grade. */
export function gradeMixes(total: number): number[][] {
  const mixes: number[][] = [];
  for (let grades = total; grades > 0; grades--) {
    for (const mix of descending(total, grades, 1)) if (mixes.push(mix) === MIXES_OFFERED) return mixes;
  }
  return mixes;
}

/** Exchanges one leader of the lowest grade for one of the grade above the best. */
export function promote([lowest, ...higher]: readonly number[]): number[] {
  return lowest === undefined ? [] : [lowest - 1, ...higher, 1];
}
