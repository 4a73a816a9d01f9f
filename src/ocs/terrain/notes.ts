// The footnotes of the two tables, each given only where it applies.
import { listText } from '../../kernel/text.ts';
import type { Ground } from '../weather/weather.ts';
import { combatEffects, type ClassEffect } from './combat-effects.ts';
import { blockOf, moveCost, NO_EFFECT } from './movement.ts';
import { terrainToday, UNIT_CLASSES, type Terrain, type TerrainTables } from './terrain.ts';
import { columnCost, firstSide, type CostColumn } from './today.ts';
import { bridgeText } from './words.ts';

export interface Note {
  /** The mark or word that it explains. */
  readonly term: string;
  readonly text: string;
}

export const noteText = ({ term, text }: Note): string => `${term}: ${text}`;

const applying = (notes: readonly [applies: boolean, term: string, text: string][]): Note[] =>
  notes.filter(([applies]) => applies).map(([, term, text]) => ({ term, text }));

/** The notes for some features and columns, in any of `grounds`. */
export function movementNotes(
  tables: TerrainTables,
  terrains: readonly Terrain[],
  grounds: readonly Ground[],
  columns: readonly CostColumn[],
): Note[] {
  const { movement } = tables;
  const cells = grounds.flatMap((ground) =>
    terrains.flatMap((terrain) =>
      columns.map((column) => {
        const { value: cost, steps, cell } = columnCost(tables, terrain, ground, column);
        const supply = moveCost(tables, terrain, ground, {
          ...column,
          side: firstSide(tables),
          supply: true,
        });
        return { terrain, ground, column, cost, steps, listed: cell !== undefined, usual: supply.value };
      }),
    ),
  );
  const any = (test: (cell: (typeof cells)[number]) => boolean): boolean => cells.some(test);
  const sides = listText(movement.sides.map(({ name }) => name));
  return applying([
    [
      any(({ cost }) => cost.kind === 'all'),
      'All',
      'Takes the whole allowance, so it is the only hex of the move (an unconfirmed reading). No overrun.',
    ],
    [any(({ cost }) => cost.kind === 'prohibited'), 'P', 'Prohibited, unless a road or bridge leads there.'],
    [
      any(({ cost, listed }) => listed && cost.printed === NO_EFFECT),
      'ne',
      'No effect: pay for the hex alone.',
    ],
    [any(({ cost }) => cost.printed.startsWith('+')), '+', 'Added to the cost of the hex entered.'],
    [
      any(({ steps }) => steps.some(({ rule }) => rule === 'side')),
      'Tracks in mud',
      `${sides} tracked units differ. The print has both costs in that order, with a dash between. Allies count with their side.`,
    ],
    [
      any(
        ({ terrain, column, cost, usual }) =>
          terrain.kind === 'hex' &&
          column.mobility === 'truck' &&
          cost.kind === 'prohibited' &&
          usual.kind !== 'prohibited',
      ),
      'Stuck trucks',
      'A truck in terrain that the weather has made P stays there unharmed, and can still load and unload. It is destroyed if forced to move.',
    ],
    [
      any(({ terrain }) => terrain.kind === 'road'),
      'Roads',
      'Along a road, pay the road alone. It bridges the hexside and opens prohibited terrain.',
    ],
    [
      any(({ listed }) => !listed),
      'Not listed',
      'A village or city costs what the other terrain of its hex does.',
    ],
    [
      any(
        ({ terrain, ground }) =>
          ground.movement !== movement.supply.block || terrainToday(terrain, ground).state === 'frozen',
      ),
      'Supply',
      `Draw, throw and extenders count the ${blockOf(movement, movement.supply.block).name} costs in any weather, but use the frozen rows.`,
    ],
  ]);
}

/** The notes for some features, in any of `grounds`. */
export function combatNotes(
  tables: TerrainTables,
  terrains: readonly Terrain[],
  grounds: readonly Ground[],
): Note[] {
  const rows = grounds.flatMap((ground) =>
    terrains.map((terrain) => combatEffects(tables, terrain, ground).value),
  );
  const any = (test: (effect: ClassEffect) => boolean): boolean =>
    rows.some((row) => UNIT_CLASSES.some((of) => test(row[of])));
  return applying([
    [
      any(({ attackerOnly }) => attackerOnly),
      'Brackets',
      'A multiplier printed in brackets is the attacker’s alone: the defender is x1.',
    ],
    [
      any(({ roadOnly }) => roadOnly),
      'Road only',
      'Printed with a star. That class attacks there only along a road. A defender needs no road.',
    ],
    [
      any(({ attack }) => !attack),
      'P',
      `Prohibited. At a road or pontoon bridge the attack is allowed, at ${bridgeText(tables)}.`,
    ],
    [
      terrains.some(({ kind }) => kind === 'hexside'),
      'Hexsides',
      'Printed "ot": the hex gives the line. For each attacking stack the defender picks the hex or the hexside, never both.',
    ],
    [
      terrains.some(({ kind }) => kind === 'road'),
      'Not listed',
      'A road has no effect of its own: use the other terrain.',
    ],
    [
      any(({ attack }) => attack?.gt(1) === true),
      'Anti-tank',
      'Anti-tank effects in the defended hex can lower an attacker’s bonus.',
    ],
    [
      terrains.some(({ kind }) => kind !== 'road'),
      'Entry',
      'A unit attacks only a hex that it could move into, so today’s movement costs count too.',
    ],
  ]);
}
