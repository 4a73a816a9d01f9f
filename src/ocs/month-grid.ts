import type { Grid, GridFigure } from '../kernel/explain.ts';
import { groupBy, unique } from '../kernel/lists.ts';
import { listText } from '../kernel/text.ts';
import { monthOf, monthText, type Turn } from './calendar.ts';
import type { Game } from './game.ts';
import { setName } from './maps.ts';
import { historicalFocus, valueOn, type Side } from './side.ts';

interface Column extends Pick<GridFigure, 'label' | 'path' | 'choices'> {
  readonly on: (turn: Turn) => string;
}

function columnsOf(game: Game, side: Side): Column[] {
  const figures = side.figures.map(({ name, from }, i): Column => ({
    label: name,
    path: ['figures', i, 'from'],
    on: (turn) => String(valueOn(from, turn) ?? '-'),
  }));
  if (!side.focus) return figures;
  const on = (turn: Turn): string => setName(game, historicalFocus(side, turn) ?? '');
  return [{ label: side.focus.name, path: ['focus', 'from'], choices: game.mapSets, on }, ...figures];
}

/** What the calendar gives a side, month by month: its historical focus and its allowances. */
export function monthGrid(game: Game, side: Side): Grid {
  const { focus, figures } = side;
  const columns = columnsOf(game, side);
  const topics = [
    focus ? `Historical ${focus.name}` : [],
    figures.map(({ name }) => name.toLowerCase()),
  ].flat();
  const months = [...groupBy(game.turns, monthOf)];
  return {
    title: `${focus ? '' : `${side.name} `}${listText(topics)}`,
    corner: 'Month',
    origin: { table: `${side.id}/side`, byRow: true },
    columns: columns.map(({ label }) => label),
    rows: months.map(([month, turns], i) => {
      const dated = { until: months[i + 1]?.[1][0] };
      const own = columns.map(({ on, path, ...column }): GridFigure => ({
        ...column,
        text: unique(turns.map(on)).join(', then '),
        path: [...path, month],
        dated,
      }));
      return { label: monthText(turns[0] ?? ''), cells: own.map(({ text }) => text), figures: own };
    }),
  };
}
