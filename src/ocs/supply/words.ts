import type { Grid } from '../../kernel/explain.ts';
import { signed } from '../../kernel/text.ts';
import type { Geography } from '../maps.ts';
import type { Side } from '../side.ts';
import type { Situation, Term } from '../situation.ts';
import { sumText, termLabel } from '../terms.ts';
import { rowCells, type Supply } from './supply.ts';

/** `Status 7 = 3 EatG + 2 CB + 2 Schwerpunkt`. */
export function statusText(game: Geography, side: Side, status: number, terms: readonly Term[]): string {
  if (terms[0]?.rule === 'standing') return `Status ${status}, set by the scenario`;
  return `Status ${status}${terms.length === 0 ? ':' : ' ='} ${sumText(game, side, terms)}`;
}

/** What the player should know before trusting a supply result. */
export function supplyCautions(terms: readonly Term[], other?: Supply['other']): string[] {
  const uncounted = !terms.some(({ rule }) => rule === 'set' || rule === 'standing');
  return [
    ...(uncounted
      ? ['No map set is full or short-sheeted, so your scenario should give its own supply.']
      : []),
    ...(other
      ? [
          `Our copy of this row is damaged. Under its other reading this cell gives ${other.sp} SP; check your booklet.`,
        ]
      : []),
  ];
}

export function supplyGrid({ supply }: Side, options: Situation['options']): Grid {
  return {
    title: supply.title,
    corner: 'Roll \\ status',
    columns: supply.columns.map(({ label }) => label),
    rows: supply.rows.map((row) => ({ label: row.label, cells: rowCells(row, options).map(String) })),
    notes: supply.rows.flatMap(({ label, cells, other }) =>
      other
        ? [
            `Our copy of row ${label} has one number too many. It ends ${cells.slice(-3).join(', ')} or ${other.cells.slice(-3).join(', ')}; a campaign can choose (reading ${other.reading}).`,
          ]
        : [],
    ),
  };
}

export function statusGrid(game: Geography, side: Side): Grid {
  const { title, status, focusBonus, modifiers } = side.supply;
  return {
    title: `${title} status`,
    corner: 'Map set',
    columns: status.periods,
    rows: game.mapSets.map(({ id, name }) => ({ label: name, cells: (status.sets[id] ?? []).map(String) })),
    notes: [
      'Add the figures of the full and short-sheet sets. Partial sets give nothing.',
      [
        `${side.focusName} on one of those sets ${signed(focusBonus)}`,
        ...modifiers.map(
          ({ fact, value }) =>
            `${termLabel(game, side, { rule: 'fact', subject: fact, value })} ${signed(value)}`,
        ),
      ].join('; ') + '.',
    ],
  };
}
