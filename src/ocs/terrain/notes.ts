// The footnotes of the two tables, each given only where it applies.
import { combatEffects, NOT_KNOWN, ROAD_IF_PROHIBITED, type ClassEffect } from './combat-effects.ts';
import { blockCells, blockOf, blockOn, NO_EFFECT } from './movement.ts';
import {
  terrainToday,
  UNIT_CLASSES,
  type Note,
  type Rows,
  type Surface,
  type Terrain,
  type TerrainTables,
} from './terrain.ts';
import { columnCost, type CostColumn } from './today.ts';
import { bridgeText } from './words.ts';

export const noteText = ({ term, text }: Note): string => `${term}: ${text}`;

type Rule = [applies: boolean, term: string, text: string];

const applying = (notes: readonly Rule[]): Note[] =>
  notes.filter(([applies]) => applies).map(([, term, text]) => ({ term, text }));

/** One of the game's own notes, if it has that one. */
const own = (applies: boolean, note?: Note): Rule => [
  applies && note !== undefined,
  note?.term ?? '',
  note?.text ?? '',
];

const featureNotes = (terrains: readonly Terrain[], table: keyof Rows): Rule[] =>
  terrains.map(({ short, notes }) => [table in notes, short, notes[table] ?? '']);

const UNLISTED = {
  term: 'Other terrain',
  text: 'A feature with no cost of its own costs what the other terrain of its hex does.',
};

/** The notes for some features and columns, in any of `grounds`. */
export function movementNotes(
  tables: TerrainTables,
  terrains: readonly Terrain[],
  grounds: readonly Surface[],
  columns: readonly CostColumn[],
): Note[] {
  const { movement } = tables;
  const { slowing, supply, notes } = movement;
  const cells = grounds.flatMap((ground) => {
    const block = blockOn(movement, ground);
    if (!block) return [];
    return terrains.flatMap((terrain) =>
      columns.map((column) => {
        const { value: cost, steps, cell } = columnCost(tables, terrain, ground, column);
        const usual = columnCost(
          tables,
          terrain,
          { ...ground, movement: movement.blocks[0]?.id },
          column,
        ).value;
        const printed = cell ? blockCells(movement, cell.row, block) : [];
        return { terrain, ground, column, cost, steps, listed: cell !== undefined, usual, printed };
      }),
    );
  });
  const any = (test: (cell: (typeof cells)[number]) => boolean): boolean => cells.some(test);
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
    own(
      any(({ steps }) => steps.some(({ rule }) => rule === 'side')),
      notes.split,
    ),
    own(
      any(({ printed }) => printed.some((cell) => slowing && cell.endsWith(slowing.mark))),
      slowing && { term: `${slowing.name} (${slowing.mark})`, text: slowing.text },
    ),
    own(
      any(
        ({ terrain, column, cost, usual }) =>
          terrain.kind === 'hex' &&
          column.mobility === 'truck' &&
          cost.kind === 'prohibited' &&
          usual.kind !== 'prohibited',
      ),
      notes.stuck,
    ),
    [
      any(({ terrain }) => terrain.kind === 'road'),
      'Roads',
      'Along a road, pay the road alone. It bridges the hexside and opens prohibited terrain.',
    ],
    own(
      any(({ listed }) => !listed),
      notes.unlisted ?? UNLISTED,
    ),
    own(
      any(
        ({ terrain, ground }) =>
          ground.movement !== supply?.block || terrainToday(terrain, ground).state === 'frozen',
      ),
      supply && {
        term: 'Supply',
        text: `Draw, throw and extenders count the ${blockOf(movement, supply.block).name} costs in any weather, but use the frozen rows.`,
      },
    ),
    ...featureNotes(terrains, 'movement'),
  ]);
}

/** The notes for some features, in any of `grounds`. */
export function combatNotes(
  tables: TerrainTables,
  terrains: readonly Terrain[],
  grounds: readonly Surface[],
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
      any(({ printed }) => printed.includes(ROAD_IF_PROHIBITED)),
      'Road if P',
      'Two stars in the table. A unit whose movement cost there is P today attacks only along a road.',
    ],
    [
      any(({ printed }) => printed === 'P'),
      'P',
      `Prohibited.${bridgeText(tables) && ` At a road or pontoon bridge the attack is allowed, at ${bridgeText(tables)}.`}`,
    ],
    [any(({ printed }) => printed === '-'), '-', 'That class cannot attack there.'],
    [any(({ printed }) => printed === NOT_KNOWN), NOT_KNOWN, 'Not in our copy of the table: see your chart.'],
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
    ...featureNotes(terrains, 'combat'),
  ]);
}
