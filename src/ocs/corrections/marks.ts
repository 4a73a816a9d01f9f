// Where a game differs from the printed one, said wherever such a figure is used.
import type { Turn } from '../calendar.ts';
import type { Game } from '../game.ts';
import { periodLabel } from '../periods.ts';
import type { Side } from '../side.ts';
import { cellRead, type Outcome } from '../steps/outcome.ts';
import { fileOf, type Step } from '../steps/step.ts';
import { weatherRow } from '../weather/roll.ts';
import { PARTS } from '../weather/weather.ts';
import { said, type Mark } from './mark.ts';

type Place = Pick<Mark, 'table' | 'part' | 'row' | 'column'>;

const fits = (a: string | undefined, b: string | undefined): boolean =>
  a === undefined || b === undefined || a === b;

const marksAt = ({ marks = [] }: Game, { table, part, row, column }: Place): Mark[] =>
  marks.filter(
    (mark) => mark.table === table && mark.part === part && fits(mark.row, row) && fits(mark.column, column),
  );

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
