// Checks the body of a step's table: its rows, its cells and what its columns give.
import { checkBands, checkCover, parseBand } from '../../kernel/bands.ts';
import { throwTotals } from '../../kernel/outcomes.ts';
import { checkIds, checkWidth, readEach, within } from '../../kernel/table.ts';
import { checkFree } from '../limits.ts';
import { checkUnique, given } from '../schema-parts.ts';
import { COUNT_CELL } from './outcome.ts';
import type { StepSource } from './shape.ts';
import type { Award, Row } from './step.ts';

export const rising = <T extends { min: number | null }>(bands: T[]): T[] =>
  bands.sort((a, b) => (a.min ?? -Infinity) - (b.min ?? -Infinity));

function checkCells({ kind, columns, marks }: StepSource, cells: readonly string[]): void {
  checkWidth(cells, columns.length);
  readEach(cells, (cell, i) =>
    within(`column ${columns[i] ?? ''}`, () => {
      if (cell === '') throw new Error('the cell is empty');
      if (kind === 'extra') return;
      const [, count, signs = ''] = COUNT_CELL.exec(cell) ?? [];
      const most = kind === 'supply' ? 999 : 99;
      if (Math.abs(parseFloat(cell)) > most) throw new Error(`${cell} is beyond the limit of ${most}`);
      if (count === undefined && Number(cell)) throw new Error(`${cell} is not in wholes or quarters`);
      if (count === undefined) throw new Error(`"${cell}" is not a number, Y or a dash`);
      if (kind === 'supply' && Number(count) < 0) throw new Error(`${cell} SP is less than none`);
      if (kind === 'repls' && count.includes('.')) throw new Error(`${cell} is not a whole number`);
      const unknown = Array.from(signs).find((sign) => !(sign in marks));
      if (unknown) throw new Error(`"${unknown}" is not among the table's marks`);
    }),
  );
}

export function readRows(table: StepSource): Row[] {
  const { dice, otherReading } = table;
  const read = readEach(Object.entries(table.rows), ([label, cells]) =>
    within(`row ${label}`, () => {
      const other = otherReading?.rows[label];
      for (const row of given([cells, other])) checkCells(table, row);
      const band = dice ? parseBand(label) : { label, min: null, max: null };
      return { ...band, cells, ...(other && { other: { option: otherReading.option, cells: other } }) };
    }),
  );
  const labels = read.map(({ label }) => ({ id: label }));
  checkIds([...Object.keys(otherReading?.rows ?? {}), ...table.when.until], labels, 'row');
  within('rows', () => {
    if (!dice && read.length > 1) throw new Error('there are several, so the table needs "dice"');
    if (dice && read.length > 0)
      checkCover(
        read,
        [...throwTotals(dice).keys()].sort((a, b) => a - b),
      );
    // Only a modifier reaches beyond the dice.
    const ends = read.flatMap(({ min, max }) => given([min ?? undefined, max ?? undefined]));
    if (ends.length > 0 && !dice?.die)
      checkBands(read, Math.max(-99, Math.min(...ends)), Math.min(99, Math.max(...ends)));
  });
  return rising(read);
}

export const idOf = (head: string): string =>
  head
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '') || 'points';

/** The columns first, in their order. An extra roll's awards only explain the words of its cells. */
export function readAwards(table: StepSource): Award[] {
  const { kind, columns, awards, status, from } = table;
  const heads = kind === 'extra' ? [] : (status ?? from) ? ['SP'] : columns;
  const read = [...heads, ...Object.keys(awards).filter((name) => !heads.includes(name))].map((name, i) => {
    const { id = idOf(name), ...details } = awards[name] ?? { core: false, readings: [] };
    checkFree(id);
    const flag = Object.values(table.rows).some((cells) => cells[i] === 'Y');
    return { id, name, flag, ...details };
  });
  checkUnique(read, 'column');
  checkIds(given(Object.values(table.marks).map(({ gives }) => gives)), read, 'award');
  return read;
}
