// A pasted rebuild table. It needs no heads, and may be printed as two lists side by side.
import { foldName } from '../../kernel/names.ts';
import { OWN } from '../corrections/written.ts';
import type { GameFiles } from '../game.ts';
import { plainText } from './lines.ts';
import { refuse } from './read-sheet.ts';
import { among, contentOf, labelsOf, readName } from './shape.ts';
import type { TableKind, LeftOut, PasteOptions, ReadSheet, Row, Sheet } from './shape.ts';

const COLUMNS = ['Cost'];

const POINTS = String.raw`\d ?[x×]? ?(?:eq|pax)`;
const COST = new RegExp(
  String.raw`\b(no rebuild|return to pool|only via repl table|repl table only|special \([^)]*\)|special(?= *(?:[\t,]|$))|series [\d.]+\w?|` +
    String.raw`${POINTS}(?:(?:[,+& ]|and){1,6}${POINTS})?(?: (?:rebuilds two|per step|per re))?)(?![\p{L}\p{N}])`,
  'iu',
);

/** `2 pax + 1 eq` as `1x Eq, 2x Pax`. */
function plainCost(cost: string): string {
  const points = ['Eq', 'Pax'].flatMap((kind) => {
    const count = new RegExp(String.raw`(\d) ?[x×]? ?${kind}`, 'i').exec(cost)?.[1];
    return count === undefined ? [] : `${count}x ${kind}`;
  });
  const per = / (?:rebuilds two|per step|per re)$/.exec(cost.toLowerCase())?.[0] ?? '';
  return points.length > 0 ? points.join(', ') + per.replace(/re$/, 'RE') : cost;
}

const trimmed = (text: string): string => /[^\s,:](?:.*[^\s,:])?/.exec(text.replace(/ +/g, ' '))?.[0] ?? '';

function readRebuilds(text: string, old: Sheet): ReadSheet {
  const known = among(labelsOf(old));
  const rows: Row[] = [];
  const leftOut: LeftOut[] = [];
  const faults: string[] = [];
  for (const [i, written] of plainText(text).split('\n').entries()) {
    const line = trimmed(written.replace(/[|;]/g, '\t').replaceAll('"', ''));
    const parts = line.split(COST).map(trimmed);
    const rest = parts.pop() ?? '';
    const fault = (cause: string): void => void faults.push(`Line ${i + 1}: ${cause}.`);
    const unread = (cells: string): void =>
      fault(`"${cells.replace(/\s+/g, ' ')}" has no cost such as "1x Eq, 1x Pax" or "No Rebuild"`);
    for (let at = 0; at < parts.length; at += 2) {
      const [name = '', cost = ''] = parts.slice(at);
      const label = known(name) ?? readName(name);
      if (name.includes('\t')) unread(name.slice(0, name.lastIndexOf('\t')));
      else if (label === undefined) fault(`${cost} has no name before it`);
      else if (rows.some((row) => foldName(row.label) === foldName(label))) fault(`${label} is there twice`);
      else rows.push({ label, cells: [plainCost(cost)] });
    }
    if (foldName(rest) === '') continue;
    const isRow = rest.includes('\t')
      ? rows.length > 0
      : labelsOf(old).some((label) => foldName(rest).startsWith(foldName(label)));
    if (parts.length > 0 || isRow || /\b(?:eq|pax)\b/i.test(rest)) unread(rest);
    else leftOut.push({ line: i + 1, text: rest.replace(/\s+/g, ' ') });
  }
  if (faults.length > 0) refuse(faults);
  if (rows.length === 0)
    refuse(['No table was found. Paste lines of a unit and its cost, like "Inf Rgt  2x Pax".']);
  return { columns: COLUMNS, rows, leftOut, above: '' };
}

type Written = string | readonly [name: string, cost: string];

export function rebuildKind(files: GameFiles, name: string, options: PasteOptions): TableKind {
  const content = contentOf(files, name);
  const written = Object.entries((content?.rows ?? {}) as unknown as Record<string, Written>);
  const old: Sheet = {
    columns: COLUMNS,
    rows: written.map(([key, row]) =>
      typeof row === 'string' ? { label: key, cells: [row] } : { label: row[0], cells: [row[1]] },
    ),
  };
  const anew = options.anew === true || written.length === 0;
  const entry = ({ label, cells: [cost = ''] }: Row): [string, Written] => {
    const id = written.find(([, row]) => typeof row !== 'string' && row[0] === label)?.[0];
    return id === undefined ? [label, cost] : [id, [label, cost]];
  };
  return {
    title: content?.title ?? 'Rebuild Table',
    corner: 'Type',
    shape: { old, anew, same: (a, b) => foldName(plainCost(a)) === foldName(b) },
    read: (text) => readRebuilds(text, old),
    write: ({ rows }) => ({
      files: {
        ...files,
        [name]: { ...content, ...(anew && OWN), rows: Object.fromEntries(rows.map(entry)) },
      },
    }),
  };
}
