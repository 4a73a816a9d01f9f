// A pasted table of rolls: supply, repls or an extra roll. And any other grid, whose cells are taken as they are.
import { InputError } from '../../kernel/errors.ts';
import { applyEdits } from '../corrections/apply.ts';
import type { Edit } from '../corrections/edit.ts';
import { OWN, sameHead, without, writtenGrid, type GridPlace } from '../corrections/written.ts';
import type { Game, GameFiles } from '../game.ts';
import { bandKey, bandValues, looksLikeDate, readBand, readNumber, type Reader } from './cells.ts';
import { diceFor, diceNamed } from './dice.ts';
import { changedCells } from './merge.ts';
import { periodHead, periodStarts, startsNote } from './periods.ts';
import { among, contentOf, labelsOf, readName, sheetOf, withSheet } from './shape.ts';
import type { Content, TableKind, PasteOptions, Sheet } from './shape.ts';

const keyOfBand: Reader = (text) => {
  const band = readBand(text);
  return band === undefined ? undefined : bandKey(band);
};

const readCount: Reader = (text) => {
  const [, count = '', marks = ''] = /^(.*?)([*+†‡]*)$/.exec(text.replace(/ ?sps?$/i, '')) ?? [];
  const plain = count === '-' ? count : /^y(es)?$/i.test(count) ? 'Y' : readNumber(count);
  return plain === undefined ? undefined : plain + marks;
};

const isNone = (cell: string): boolean => cell === '-' || cell === '0';

const inOrder = ({ columns, rows }: Sheet): Sheet => {
  const lowest = (label: string): number => (readBand(label) === undefined ? 0 : (bandValues(label)[0] ?? 0));
  return { columns, rows: rows.toSorted((a, b) => lowest(a.label) - lowest(b.label)) };
};

/** What picks the column of a new table: the supply status, the date, or nothing. */
function columnRule(
  game: Game,
  content: Content,
  columns: readonly string[],
  { status }: PasteOptions,
): Content {
  if (content.kind === 'repls' || columns.length === 1) return {};
  const from = periodStarts(game, columns);
  if (from.length === columns.length) return { from };
  if (!columns.every((head) => readBand(head) !== undefined)) return {};
  if (content.status) return { status: content.status };
  if (status === undefined)
    throw new InputError(
      'needs-status',
      'These columns are supply statuses. Give the status at the start of the game.',
    );
  const rows = Object.fromEntries(game.mapSets.map(({ id }, i) => [id, [i === 0 ? status : 0]]));
  return { status: { columns: ['All game'], from: game.turns.slice(0, 1), rows, events: true } };
}

/** The player's own copy settles a row of which ours is damaged. */
function withoutDoubt(content: Content, pasted: Sheet, table: Sheet): Content {
  const doubtful = labelsOf(sheetOf(content.otherReading as Content | undefined));
  const whole = pasted.columns.length === table.columns.length;
  const settled = doubtful.some(
    (row) => (whole && labelsOf(pasted).includes(row)) || !labelsOf(table).includes(row),
  );
  return settled ? without(content, 'otherReading') : content;
}

export function stepKind(
  files: GameFiles,
  game: Game,
  name: string,
  content: Content,
  options: PasteOptions,
): TableKind {
  const old = inOrder(sheetOf(content));
  const anew = options.anew === true || old.rows.length === 0;
  const isExtra = content.kind === 'extra';
  const [period, knownBand, knownName] = [
    periodHead(game, old, anew),
    among(old.columns, keyOfBand),
    among(old.columns),
  ];
  const knownRow = among(labelsOf(old), keyOfBand);
  const newHead: Reader = (text) =>
    content.kind === 'repls'
      ? (knownName(text) ?? readName(text))
      : (readBand(text) ?? period(text) ?? (/\d/.test(text) ? undefined : readName(text)));
  const write: TableKind['write'] = (table, pasted, above) => {
    const kept = withSheet(withoutDoubt(content, pasted, table), inOrder(table));
    if (!anew) return { files: { ...files, [name]: kept } };
    const rule = columnRule(game, content, table.columns, options);
    const dice = options.dice ?? diceNamed(above) ?? diceFor(labelsOf(table));
    const awards = Object.entries(content.awards ?? {}).filter(
      ([head]) => isExtra || table.columns.includes(head),
    );
    const rest = without(kept, 'status', 'from', 'awards', 'otherReading');
    const fresh = {
      ...rest,
      ...OWN,
      dice,
      ...rule,
      ...(awards.length > 0 && { awards: Object.fromEntries(awards) }),
    };
    const starts = rule.from ? [startsNote(periodStarts(game, table.columns))] : [];
    return { files: { ...files, [name]: fresh }, notes: [`Rolled with ${dice}.`, ...starts] };
  };
  return {
    title: content.title ?? name,
    corner: 'Roll',
    write,
    shape: {
      old,
      anew,
      head: anew ? newHead : (text) => knownBand(text) ?? period(text),
      label: (text) => knownRow(text) ?? readBand(text),
      cell: isExtra ? (text) => text || undefined : readCount,
      blank: content.kind === 'repls' ? '-' : undefined,
      covers: (label) => (readBand(label) === undefined ? [] : bandValues(label)),
      same: (a, b) => (isNone(a) && isNone(b)) || sameHead(a, b),
      wants: { label: 'a roll like 2-3 or 12 or more', cell: isExtra ? 'a result' : 'a number, Y or a dash' },
    },
  };
}

export function plainKind(files: GameFiles, place: GridPlace): TableKind {
  const { columns, rows } = writtenGrid(files, place);
  const old = { columns, rows: rows.map(({ head, cells }) => ({ label: head, cells })) };
  const oneOf =
    (heads: readonly string[]): Reader =>
    (text) =>
      heads.find((head) => sameHead(head, text)) ?? among(heads, keyOfBand)(text);
  const edits = (table: Sheet): Edit[] =>
    changedCells(old, table).map(({ row, column, to }) => ({
      op: 'cell',
      ...place,
      row,
      column,
      value: to ?? '',
    }));
  return {
    title: contentOf(files, place.table)?.title ?? 'The chart',
    corner: '',
    write: (table) => ({ files: applyEdits(files, edits(table)) }),
    shape: {
      old,
      anew: false,
      head: oneOf(columns),
      label: oneOf(labelsOf(old)),
      cell: (text) =>
        looksLikeDate(text) && !rows.some(({ cells }) => cells.includes(text)) ? undefined : text,
      same: sameHead,
      wants: { label: 'one of this table’s rows', cell: 'text' },
    },
  };
}
