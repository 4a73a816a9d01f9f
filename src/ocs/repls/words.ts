import type { Grid } from '../../kernel/explain.ts';
import { signed } from '../../kernel/text.ts';
import { setName, type Geography } from '../maps.ts';
import type { Side } from '../side.ts';
import { termLabel } from '../terms.ts';
import type { Allocated } from './allocation.ts';
import type { Points } from './repls.ts';

export function columnName({ repls }: Side, id: string): string {
  return repls.columns.find((column) => column.id === id)?.name ?? id;
}

/** `2 Pax`, `lose 1 Truck`: one for each column that is not zero. */
export function pointTexts(side: Side, points: Points): string[] {
  return side.repls.columns.flatMap(({ id, name }) => {
    const count = points[id] ?? 0;
    return count === 0 ? [] : [count < 0 ? `lose ${-count} ${name}` : `${count} ${name}`];
  });
}

export const pointsText = (side: Side, points: Points): string =>
  pointTexts(side, points).join(', ') || 'no repls';

/** `to EatG`, `lost to GBII`. */
export function fateText(game: Geography, { kind, to, kept }: Allocated, points: Points): string {
  const set = setName(game, to);
  if ((points[kind] ?? 0) < 0) return kept ? `loss on ${set}` : `loss falls on ${set}, off your maps`;
  return kept ? `to ${set}` : `lost to ${set}`;
}

/** `Pax 4 to EatG`, with any dice that were rolled again. */
export function allocatedText(game: Geography, side: Side, point: Allocated, points: Points): string {
  const dice = [...(point.rerolled ?? []), point.die].join(' then ');
  return `${columnName(side, point.kind)} (${dice}) ${fateText(game, point, points)}`;
}

/** How the points that reached the table may be used, by the name of their column. */
export function useTexts({ repls }: Side, kept: Points): { name: string; text: string }[] {
  return repls.columns.flatMap(({ id, name, use, loss }) => {
    const count = kept[id] ?? 0;
    const text = count < 0 ? loss : use;
    return count !== 0 && text !== undefined ? [{ name, text }] : [];
  });
}

export function sparedText(game: Geography, { repls }: Side, spared: number): string {
  return `The row's loss of ${spared} is ignored with ${setName(game, repls.noLossesWhenAlone ?? '')} alone.`;
}

/** The table's notes that hold only under one of these facts. */
export function factNotes({ repls }: Side, facts: readonly string[]): string[] {
  return repls.notes.filter(({ when }) => when !== undefined && facts.includes(when)).map(({ text }) => text);
}

export function replsGrid(game: Geography, side: Side): Grid {
  const { title, columns, rows, years, modifiers, allocation, focusWhenAlone, noLossesWhenAlone, notes } =
    side.repls;
  const where = (to: string): string => (to === 'focus' ? `the ${side.focusName}'s set` : setName(game, to));
  const shifts = [
    ...Object.entries(years).map(([year, value]) => `${year} ${signed(value)}`),
    ...modifiers.map(
      ({ fact, value }) =>
        `${termLabel(game, side, { rule: 'fact', subject: fact, value })} ${signed(value)}`,
    ),
  ];
  return {
    title,
    corner: 'Roll',
    columns: columns.map(({ name }) => name),
    rows: rows.map(({ label, cells }) => ({ label, cells: cells.map((n) => (n === 0 ? '-' : String(n))) })),
    notes: [
      `Two dice, modified: ${shifts.join('; ')}.`,
      `Unless every map set is in play, each point takes a die: ${allocation.map(({ label, to }) => `${label} ${where(to)}`).join(', ')}` +
        (focusWhenAlone === undefined ? '.' : ` (or ${where(focusWhenAlone)}, when that is played alone).`),
      ...(noLossesWhenAlone === undefined
        ? []
        : [`Negative results are ignored with ${where(noLossesWhenAlone)} alone.`]),
      ...columns.flatMap(({ name, use, loss }) =>
        use === undefined ? [] : [`${name}: ${use}${loss ? ` If negative: ${loss}` : ''}`],
      ),
      ...notes.map(({ text }) => text),
    ],
  };
}
