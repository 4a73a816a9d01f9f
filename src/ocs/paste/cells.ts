// The spellings of a head or a cell that several kinds of table share. Each reader gives nothing for what it cannot read.
import { parseBand } from '../../kernel/bands.ts';
import { range } from '../../kernel/lists.ts';

export type Reader = (text: string) => string | undefined;

const BAND_SPELLINGS: readonly [RegExp, string][] = [
  [/^(?:≤|<=) ?(-?\d+)$|^(-?\d+) ?(?:or|and|&) ?(?:less|lower|under|below|fewer)$/, '$1$2 or less'],
  [/^(?:≥|>=) ?(-?\d+)$|^(-?\d+) ?(?:or|and|&) ?(?:more|higher|over|above|up|greater)$/, '$1$2 or more'],
  [/^(\d+) \+$/, '$1+'],
  [/(\d) ?(?:-|to|\.\.\.?|…) ?(?=\d)/, '$1-'],
  [/^(\d+)[.,]0+$/, '$1'],
];

/** `1 – 3`, `1 OR LESS` or `≥12`, as the tables write it. */
export const readBand: Reader = (text) => {
  const band = BAND_SPELLINGS.reduce((so, [from, to]) => so.replace(from, to), text.toLowerCase());
  // `01-03` is a spreadsheet's date.
  const [, first, last] =
    /^(-?(?:0|[1-9]\d{0,2}))(?:-([1-9]\d{0,2})| or less| or more|\+)?$/.exec(band) ?? [];
  return first === undefined || Number(last) < Number(first) ? undefined : band;
};

/** The same for `13+` and `13 or more`. */
export function bandKey(band: string): string {
  const { min, max } = parseBand(band);
  return `${min ?? ''}..${max ?? ''}`;
}

export function bandValues(band: string): number[] {
  const { min, max } = parseBand(band);
  return range(min ?? -99, max ?? 999);
}

/** `+2`, `4,50` or `4½`, as a plain figure. */
export const readNumber: Reader = (text) => {
  const figure = text.replace(/ ?½/, '.5').replace(/ ?¼/, '.25').replace(/ ?¾/, '.75').replace(',', '.');
  // Three decimals could be thousands, and `01.03` is a date.
  return /^[-+]?(?:(?:0|[1-9]\d{0,2})(?:\.(?:0|25|5|75)0?)?|\.(?:25|5|75))$/.test(figure)
    ? String(Number(figure))
    : undefined;
};

/** What a spreadsheet makes of `1-3` or `1/2`, in any language. */
const DATES = [
  /^\d{1,2}[-./ ]+\p{L}{3,10}\.?(?:[-./, ]+\d{2,4})?$/u, // 3-Jan, 01. Mrz, 3 January 2026
  /^\p{L}{3,10}\.?[-./]\d{1,2}$|^\p{Lu}\p{L}{2,9}\.? \d{1,2}(?:,? \d{4})?$/u, // Jan-03, January 3, 2026
  /^\d{1,4}[-./] ?\d{1,2}[-./] ?\d{0,4}\.?(?:[ T].*)?$/, // 1/3/2026, 2026-01-03 00:00, 01.03.
  /^\d{1,2}\/\d{1,2}$|^0\d[-.]\d\d?$|^\d\d?[-.]0\d$/, // 1/3, 01-03
  /^\d{5}(?:[.,]0+)?$/, // The number of the day
  /\d ?[月월] ?\d/,
];

export const looksLikeDate = (text: string): boolean => DATES.some((date) => date.test(text));

export const dateFault = (text: string): string =>
  `"${text}" looks like a date that a spreadsheet made of something like 1-3. Format its cells as text, and type it again`;

/** As YAML would give it. */
export const stored = (cell: string): string | number =>
  String(Number(cell)) === cell ? Number(cell) : cell;
