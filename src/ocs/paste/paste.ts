// Reads a pasted table against the one that it replaces. The app and the command line load this only when they need it.
import { InputError } from '../../kernel/errors.ts';
import type { Grid } from '../../kernel/explain.ts';
import { TableFaults } from '../../kernel/table.ts';
import type { Edit } from '../corrections/edit.ts';
import { isSeries, withoutSeries } from '../corrections/written.ts';
import type { Game, GameFiles } from '../game.ts';
import { loadGame } from '../load-game.ts';
import { editsBetween } from './edits.ts';
import { changedCells, merge, replacedBy, type Change } from './merge.ts';
import { capsKind, statusKind } from './periods.ts';
import { readSheet, refuse } from './read-sheet.ts';
import { rebuildKind } from './rebuilds.ts';
import {
  contentOf,
  labelsOf,
  type TableKind,
  type LeftOut,
  type PasteOptions,
  type Written,
} from './shape.ts';
import { plainKind, stepKind } from './steps.ts';
import { terrainKind } from './terrain.ts';
import { weatherKind, zoneKind, zoneOwnTable } from './weather.ts';

export interface PasteTarget {
  /** The table's name among the game's files, such as `axis/supply`. Weather, caps, terrain and rebuilds may be new. */
  readonly file: string;
  /** A grid inside that table, such as a supply table's `status`. */
  readonly part?: string;
  /** With `weather`: that zone's own table, which is made if it has none. */
  readonly zone?: string;
}

export interface Pasted extends Required<Written> {
  readonly before: Grid;
  readonly after: Grid;
  /** The labels of the rows that were pasted, and of the old ones whose place they take. */
  readonly rows: readonly string[];
  readonly replaced: readonly string[];
  readonly changed: readonly Change[];
  /** The same for a campaign to `correct`, which also checks a series chart. */
  readonly edits: readonly Edit[];
  readonly leftOut: readonly LeftOut[];
}

function kindOf(
  files: GameFiles,
  game: Game,
  { file, part, zone }: PasteTarget,
  options: PasteOptions,
): TableKind {
  if (zone !== undefined) {
    const own = zoneOwnTable(game, zone);
    return own && !options.anew
      ? weatherKind(files, game, own.id, options)
      : zoneKind(files, game, zone, own?.id);
  }
  const content = contentOf(files, file);
  const capped = game.sides.find(({ id }) => file === `${id}/caps`);
  if (content && (file.startsWith('plain/') || isSeries(file)))
    return plainKind(files, { table: file, part });
  if (part === 'status') return statusKind(files, game, file, options);
  if (capped) return capsKind(files, game, capped, options);
  if (file === 'weather' || (content && file.startsWith('weather-')))
    return weatherKind(files, game, file, options);
  if (file === 'terrain-movement' || file === 'terrain-combat') return terrainKind(files, file, options);
  if (/(^|\/)rebuild$/.test(file)) return rebuildKind(files, file, options);
  if (content?.kind) return stepKind(files, game, file, content, options);
  throw new InputError('unknown-table', `"${file}" is no table that can be pasted.`);
}

/** The table that a paste would replace. `game` is what `files` load as. */
export function tableToPaste(files: GameFiles, game: Game, target: PasteTarget): Grid {
  const { title, corner, shape } = kindOf(files, game, target, {});
  return { title, corner, ...shape.old };
}

/** Throws what the whole game's checks find, such as a gap in the die ranges. */
function check(files: GameFiles, title: string, file: string): void {
  try {
    loadGame(withoutSeries(files));
  } catch (error) {
    if (!(error instanceof TableFaults)) throw error;
    const own = (name: string): boolean => name === file || name.startsWith(`${file}-`);
    refuse(
      error.faults.map(
        (fault) =>
          `${fault.replace(/^[^:]+(?=:)/, (name) => (own(name) ? title : name)).replace(/\.$/, '')}.`,
      ),
    );
  }
}

/**
 * The game's files with the text in its place, and what that changes. The text is the whole table, or some of its rows
 * or columns under their heads. Throws `TableFaults` with the line or row of all that cannot be read.
 */
export function pasteTable(
  files: GameFiles,
  game: Game,
  target: PasteTarget,
  text: string,
  options: PasteOptions = {},
): Pasted {
  const kind = kindOf(files, game, target, options);
  const { title, corner, shape } = kind;
  const pasted = 'read' in kind ? kind.read(text) : readSheet(text, kind.shape);
  const table = merge(shape, pasted);
  const { files: next, notes = [] } = kind.write(table, pasted, pasted.above);
  check(next, title, target.file);
  const changed = changedCells(shape.old, table).filter(({ to }) => !shape.apart || to !== null);
  return {
    files: next,
    before: { title, corner, ...shape.old },
    after: { title, corner, ...table },
    rows: labelsOf(pasted),
    replaced: replacedBy(shape, pasted),
    changed,
    edits: editsBetween(files, next),
    notes,
    leftOut: pasted.leftOut,
  };
}
