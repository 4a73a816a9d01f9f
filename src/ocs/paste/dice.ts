// Which dice a new table is rolled with.
import { parseBand } from '../../kernel/bands.ts';

const COUNTS: Readonly<Record<string, string>> = { one: '1d6', two: '2d6', three: '3d6' };

/** As the text above a table names them. */
export function diceNamed(text: string): string | undefined {
  const [notation, count = ''] =
    /\b(?:[1-6]d6|1d\d\d?|(one|two|three) di(?:e|ce))\b/.exec(text.toLowerCase()) ?? [];
  return COUNTS[count] ?? notation;
}

/** The usual dice for rolls in these bands. A missing end row is then a gap, and not another die. */
export function diceFor(bands: readonly string[]): string {
  const read = bands.map(parseBand);
  const ends = read.flatMap(({ min, max }) => [min ?? [], max ?? []].flat());
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const closed = read.every(({ min, max }) => min !== null && max !== null);
  if (high <= 6) return '1d6';
  if (low >= 11 && high > 20) return '11-66';
  if (closed && low === 1 && [10, 20].includes(high)) return `1d${high}`;
  return low >= 3 && high > 15 ? '3d6' : '2d6';
}
