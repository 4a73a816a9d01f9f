import { found } from './errors.ts';
import { range } from './lists.ts';

/** A heading of a printed table that covers a run of numbers. An open end is `null`. */
export interface Band {
  readonly label: string;
  readonly min: number | null;
  readonly max: number | null;
}

/** Reads `4`, `1-3`, `1 or less`, `12 or more` or `13+`, with any kind of dash. */
export function parseBand(printed: string | number): Band {
  const label = String(printed);
  const match = /^(-?\d+)(?:-(\d+)|( or less)|( or more|\+))?$/i.exec(label.replace(/ ?[-–—−] ?/g, '-'));
  if (!match)
    throw new Error(`"${label}" is not a number or a range such as 1-3, "1 or less" or "12 or more"`);
  const first = Number(match[1]);
  const last = match[2] === undefined ? first : Number(match[2]);
  if (last < first) throw new Error(`the range ${label} runs backwards`);
  return { label, min: match[3] ? null : first, max: match[4] ? null : last };
}

export function inBand(band: Band, value: number): boolean {
  return value >= (band.min ?? -Infinity) && value <= (band.max ?? Infinity);
}

/** The row or column whose band holds `value`. */
export function findBand<T extends Band>(bands: readonly T[], value: number): T {
  return found(
    bands.find((band) => inBand(band, value)),
    `table row for ${value}`,
  );
}

/** The same, but a value beyond either end reads on that end. The bands must be in rising order. */
export function nearestBand<T extends Band>(bands: readonly T[], value: number): T {
  return found(bands.find((band) => value <= (band.max ?? Infinity)) ?? bands.at(-1), 'table row');
}

/** Throws unless each of `values` falls in exactly one band. */
export function checkCover(bands: readonly Band[], values: readonly number[]): void {
  for (const value of values) {
    const labels = bands.filter((band) => inBand(band, value)).map((band) => band.label);
    if (labels.length === 0) throw new Error(`there is a gap: nothing covers ${value}`);
    if (labels.length > 1) throw new Error(`${labels.join(' and ')} overlap at ${value}`);
  }
}

/** The same for every whole number from `min` to `max`. */
export function checkBands(bands: readonly Band[], min: number, max: number): void {
  checkCover(bands, range(min, max));
}
