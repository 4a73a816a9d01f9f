// Where a game differs from the printed one, said wherever such a figure is used.
import type { Grid, GridRow } from '../../kernel/explain.ts';
import { unique } from '../../kernel/lists.ts';
import type { Turn } from '../calendar.ts';
import type { Game } from '../game.ts';
import { periodLabel } from '../periods.ts';
import type { Side } from '../side.ts';
import { cellRead, type Outcome } from '../steps/outcome.ts';
import { fileOf, type Step } from '../steps/step.ts';
import { weatherRow } from '../weather/roll.ts';
import { PARTS } from '../weather/weather.ts';
import type { Mark } from './mark.ts';

type Place = Pick<Mark, 'table' | 'part' | 'row' | 'column'>;

const fits = (a: string | undefined, b: string | undefined): boolean =>
  a === undefined || b === undefined || a === b;

const marksAt = ({ marks = [] }: Game, { table, part, row, column }: Place): Mark[] =>
  marks.filter(
    (mark) => mark.table === table && mark.part === part && fits(mark.row, row) && fits(mark.column, column),
  );

const MOST_SAID = 3;

function said(marks: readonly Mark[]): string[] {
  const texts = unique(marks.map(({ text }) => text));
  const more = texts.length > MOST_SAID ? `; and ${texts.length - MOST_SAID} more` : '';
  return texts.length > 0 ? [`Corrected: ${texts.slice(0, MOST_SAID).join('; ')}${more}.`] : [];
}

/** The corrections of the tables whose names pass the test, as one sentence or none. */
export const correctedTexts = ({ marks = [] }: Game, test: (table: string) => boolean): string[] =>
  said(marks.filter(({ table }) => test(table)));

/** Those that a step has read, or may read once it is rolled. */
export function stepCorrections(game: Game, step: Step, turn: Turn, outcome: Outcome): string[] {
  if (!game.marks) return [];
  const table = fileOf(step);
  const { row, column } = cellRead(step, turn, outcome);
  const status = step.status
    ? marksAt(game, { table, part: 'status', column: periodLabel(step.status, turn) })
    : [];
  return said([...marksAt(game, { table, row, column }), ...status]);
}

export function weatherCorrections(
  game: Game,
  sky: Parameters<typeof weatherRow>[1],
  ground?: string,
): string[] {
  if (!game.marks) return [];
  const reads = PARTS.flatMap((part) => weatherRow(game, sky, part, ground) ?? []);
  return said(reads.flatMap(({ table, row }) => marksAt(game, { table: table.id, row: row.label })));
}

export const capsCorrections = (game: Game, { id, caps }: Side, turn: Turn): string[] =>
  caps ? said(marksAt(game, { table: `${id}/caps`, column: periodLabel(caps, turn) })) : [];

/** What is corrected in one cell of a drawn table, if anything is. */
export function cellMark(
  { marks = [] }: Game,
  { origin: source, columns }: Grid,
  row: GridRow,
  column: number,
): string | undefined {
  const found = marks.filter((mark) => {
    if (mark.table !== source?.table) return false;
    if (row.figures)
      return row.figures.some(({ path }) => mark.part === undefined && mark.paths?.includes(path.join('.')));
    if (row.field) return mark.field === row.field.key && mark.part === row.field.part;
    if (mark.part !== source.part || mark.row !== (row.key ?? row.label)) return false;
    if (!mark.cell) return true;
    const { at, of } = mark.cell;
    return source.drawn ? source.drawn[column] === at : Math.floor((at * columns.length) / of) === column;
  });
  return said(found)[0];
}
