// A caps table that the player copies from the booklet, for a side whose table we lack.
import { InputError } from '../../kernel/errors.ts';
import { turnAfter, turnText, type Turn } from '../calendar.ts';
import type { Edit } from '../corrections/edit.ts';
import type { Game } from '../game.ts';
import type { Side } from '../side.ts';
import { FOCUS_ROW, SHIPPING_ROW } from './caps.ts';
import { railLabel } from './words.ts';

/** One column: its first turn, and its figures as typed, by row. */
export interface TypedPeriod {
  readonly from: Turn;
  readonly cells: Readonly<Record<string, string>>;
}

export interface CapsRow {
  readonly id: string;
  readonly label: string;
  /** It may be left empty in every period. */
  readonly optional?: true;
}

export const capsRows = (game: Game, { focus }: Side): CapsRow[] => [
  ...game.mapSets.map(({ id }) => ({ id, label: railLabel(game, id) })),
  ...(focus ? [{ id: FOCUS_ROW, label: `${focus.name} bonus`, optional: true as const }] : []),
  { id: SHIPPING_ROW, label: 'Sea', optional: true },
];

/** The correction that gives the side this table. An empty cell is never taken for 0. */
export function capsEdit(game: Game, side: Side, typed: readonly TypedPeriod[]): Edit {
  const periods = typed.toSorted((a, b) => a.from.localeCompare(b.from));
  const twice = periods.find(({ from }, i) => from === periods[i - 1]?.from);
  if (twice) throw new InputError('bad-range', `Two periods start on ${turnText(twice.from)}.`);
  const figures = ({ id, label }: CapsRow): number[] =>
    periods.map(({ from, cells }) => {
      const cell = cells[id]?.trim() ?? '';
      if (/^\+?\d{1,2}$/.test(cell)) return Number(cell);
      throw new InputError(
        'bad-number',
        `${label} from ${turnText(from)}: give a whole number from 0 to 99.`,
      );
    });
  const given = capsRows(game, side).filter(
    ({ id, optional }) => !optional || periods.some(({ cells }) => cells[id]?.trim()),
  );
  const columns = periods.map(({ from }, i) => {
    const next = periods[i + 1];
    const last = next && turnAfter(game, next.from, -1);
    return last ? `${turnText(from)} to ${turnText(last)}` : `From ${turnText(from)}`;
  });
  const content = {
    source: 'Your booklet',
    confidence: 'own',
    title: `${side.name} rail caps`,
    columns,
    from: periods.map(({ from }) => from),
    rows: Object.fromEntries(given.map((row) => [row.id, figures(row)])),
  };
  return { op: 'table', table: `${side.id}/caps`, content };
}
