import type { Grid } from '../../kernel/explain.ts';
import { listText, signed } from '../../kernel/text.ts';
import { setName, type Geography } from '../maps.ts';
import type { Side } from '../side.ts';
import type { Caps, CapsTable, RailCap } from './caps.ts';

/** A cap, or why we have none. */
export function capText(side: Side, { cap }: RailCap): string {
  return cap === null ? (side.caps ? 'see scenario' : 'not given') : String(cap);
}

/** `GBII 9, EatG 2, CB 0`. */
export function railText(game: Geography, side: Side, { rail }: Caps): string {
  return rail.map((cap) => `${setName(game, cap.set)} ${capText(side, cap)}`).join(', ');
}

/** `1 (Black Sea and Sea of Azov)`, or `none`. */
export function seaText({ shipping, seas }: Caps): string {
  if (shipping === null) return 'not given';
  return shipping === 0 ? 'none' : `${shipping} (${listText(seas)})`;
}

export function capsGrid(game: Geography, side: Side, table: CapsTable): Grid {
  const factName = (id: string): string => side.facts.find((fact) => fact.id === id)?.name ?? id;
  return {
    title: table.title,
    corner: 'Cap',
    columns: table.rail.periods,
    rows: [
      ...game.mapSets.map(({ id, name }) => ({
        label: `${name} rail`,
        cells: (table.rail.sets[id] ?? []).map(String),
      })),
      { label: side.focusName, cells: table.focusBonus.map(signed) },
      { label: 'Shipping', cells: table.shipping.map(String) },
    ],
    notes: [
      `The ${side.focusName} bonus goes to its own map set alone. A partial set takes its cap from the scenario.`,
      `The seas share the shipping cap. ${table.seas.map(({ name, needs }) => `${name}: needs ${listText(needs.map(factName))}.`).join(' ')}`,
    ],
  };
}
