import type { Grid } from '../../kernel/explain.ts';
import { listText, signed } from '../../kernel/text.ts';
import { setName, type Geography } from '../maps.ts';
import type { Side } from '../side.ts';
import { factName } from '../terms.ts';
import { FOCUS_ROW, SHIPPING_ROW, type Caps, type CapsTable, type RailCap } from './caps.ts';

/** A cap, or why we have none. */
export function capText(side: Side, { cap }: RailCap): string {
  return cap === null ? (side.caps ? 'see scenario' : 'not given') : String(cap);
}

/** `GBII 9, EatG 2, CB 0`; in a game without map sets, just the cap. */
export function railText(game: Geography, side: Side, { rail }: Caps): string {
  const where = (set: string): string => (game.mapSets.length > 1 ? `${setName(game, set)} ` : '');
  return rail.map((cap) => where(cap.set) + capText(side, cap)).join(', ');
}

/** `1 (Black Sea and Sea of Azov)`, or `none`. */
export function seaText({ shipping, seas }: Caps): string {
  if (shipping === null) return 'not given';
  return shipping === 0 ? 'none' : `${shipping}${seas.length > 0 ? ` (${listText(seas)})` : ''}`;
}

export const railLabel = (game: Geography, set: string): string =>
  game.mapSets.length > 1 ? `${setName(game, set)} rail` : 'Rail';

export function capsGrid(
  game: Geography,
  side: Side,
  { title, columns, rows, seas, notes }: CapsTable,
): Grid {
  const { [FOCUS_ROW]: bonus, [SHIPPING_ROW]: shipping } = rows;
  const needs = seas.map(
    (sea) => `${sea.name}: needs ${listText(sea.needs.map((id) => factName(side, id)))}.`,
  );
  return {
    title,
    origin: { table: `${side.id}/caps`, fixedRows: true },
    corner: 'Cap',
    columns,
    rows: [
      ...game.mapSets.map(({ id }) => ({
        key: id,
        label: railLabel(game, id),
        cells: (rows[id] ?? []).map(String),
      })),
      ...(bonus ? [{ key: FOCUS_ROW, label: side.focus?.name ?? '', cells: bonus.map(signed) }] : []),
      ...(shipping ? [{ key: SHIPPING_ROW, label: 'Shipping', cells: shipping.map(String) }] : []),
    ],
    notes: [...notes, ...(seas.length > 0 ? [`The seas share the shipping cap. ${needs.join(' ')}`] : [])],
  };
}
