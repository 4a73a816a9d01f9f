// A few lines that show how a table is pasted.
import type { Grid } from '../../kernel/explain.ts';
import { monthText } from '../calendar.ts';
import type { Game, GameFiles } from '../game.ts';
import type { PasteTarget } from './paste.ts';
import { contentOf } from './shape.ts';

const BLANKS: Readonly<Record<string, readonly string[]>> = {
  weather: ['Turns  Dry  Mud  Limited  Normal', 'Oct 1-15  1-4  5-6  1-2  3-6'],
  supply: ['Roll  SP', '2-6  3', '7-12  5'],
  repls: ['Roll  Pax  Eq', '2-8  1  -', '9-12  2  1'],
  extra: ['Roll  Result', '1-5  Nothing', '6  A convoy arrives'],
  'terrain-movement': ['Terrain  Track  Truck  Leg', 'Open  1  1  1', 'Minor River  +3  +5  +1'],
  'terrain-combat': ['Terrain  Combat Line  Armor  Mech  Other', 'Open  Open  [x2]  [x2]  x1'],
  rebuild: ['Inf Rgt  2x Pax', 'Tank Bn  1x Eq'],
};

/** The table's own first rows, or for an empty one some that are made up. */
export function exampleOf(files: GameFiles, game: Game, { file }: PasteTarget, old: Grid): string {
  const lines = (rows: readonly (readonly string[])[]): string =>
    rows.map((cells) => cells.join('  ').trim()).join('\n');
  if (old.rows.length > 0)
    return lines([
      [old.corner, ...old.columns],
      ...old.rows.slice(0, 2).map(({ label, cells }) => [label, ...cells]),
    ]);
  const kind = contentOf(files, file)?.kind;
  const rail = game.mapSets.length > 1 ? game.mapSets.map(({ name }) => name) : ['Rail'];
  return (
    BLANKS[typeof kind === 'string' ? kind : file]?.join('\n') ??
    lines([
      ['Cap', `${monthText(game.turns[0] ?? '')}+`],
      ...[...rail, 'Shipping'].map((name) => [name, '2']),
    ])
  );
}
