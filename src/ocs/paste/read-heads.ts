// Reads one line as a table's heads.
import { range } from '../../kernel/lists.ts';
import { listText } from '../../kernel/text.ts';
import { dateFault, looksLikeDate } from './cells.ts';
import { isOneName, readName, type Shape } from './shape.ts';

export interface Heads {
  readonly columns: readonly string[];
  readonly fault?: string;
}

const MOST_WORDS = 6;

const CORNER =
  /^(?:(?:one|two|modified|roll|die|dice|\d?d\d+|game|turns?|dates?|month|map|set|ma|type|terrain|cap|from|status)(?![\p{L}\p{N}])|[^\p{L}\p{N}])+$/iu;

/** Joins the words of such heads as `1 or less` and `Lt Mud`. */
function headsIn(words: readonly string[], shape: Shape): string[] {
  const heads: string[] = [];
  for (let at = 0; at < words.length;) {
    const isHead = (length: number): boolean => {
      const text = words.slice(at, at + length).join(' ');
      const head = shape.head(text);
      // With heads of its own, any words at all could be one name.
      const isAnyName = shape.anew && head === text && shape.head(`${text} x`) !== undefined;
      if (isAnyName)
        return shape.old.columns.includes(text) || (isOneName(text) && !CORNER.test(words[at] ?? ''));
      return head !== undefined;
    };
    const length = range(2, Math.min(MOST_WORDS, words.length - at)).findLast(isHead) ?? 1;
    heads.push(words.slice(at, (at += length)).join(' '));
  }
  return heads;
}

function toHeads(texts: readonly string[], shape: Shape): Heads {
  const columns = texts.map((text) => shape.head(text) ?? text);
  const unknown = texts.find((text) => shape.head(text) === undefined);
  const twice = columns.find((column, i) => columns.indexOf(column) < i);
  if (unknown === undefined)
    return twice === undefined ? { columns } : { columns, fault: `the head "${twice}" is there twice` };
  if (looksLikeDate(unknown)) return { columns, fault: dateFault(unknown) };
  const heads = shape.anew ? '' : `. Its heads are ${listText(shape.old.columns)}`;
  return { columns, fault: `"${unknown}" is no head for this table${heads}` };
}

/** Each way in which this line could be the heads, with its corner cell or without one. */
export function readHeads(line: readonly string[], above: string, shape: Shape, spaced: boolean): Heads[] {
  const cells = line.filter(Boolean);
  const texts = shape.heads?.(cells, above) ?? (spaced ? headsIn(cells, shape) : cells);
  const isHead = (text: string): boolean =>
    shape.head(text) !== undefined && !(shape.anew && CORNER.test(text));
  const start = texts.findIndex(isHead);
  const [corner = ''] = texts;
  // A line that starts with a roll or a date is a row.
  const isRow = looksLikeDate(corner) || (!shape.freeLabels && shape.label(corner) !== undefined);
  if (start < 0 || (start > 0 && isRow)) return [];
  // A new table's corner may be any word, and only the width of its rows tells it from a head.
  const anyCorner = shape.anew && !spaced && start === 0 && !isRow && texts.length > 1 && readName(corner);
  return (anyCorner ? [0, 1] : [start]).map((from) => toHeads(texts.slice(from), shape));
}
