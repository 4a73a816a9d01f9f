// Pasted tables whose columns are periods and whose rows are map sets: supply status and caps.
import { unique } from '../../kernel/lists.ts';
import { matchNamed } from '../../kernel/names.ts';
import { turnText, monthNumber, yearOf, type Calendar } from '../calendar.ts';
import { FOCUS_ROW, SHIPPING_ROW } from '../caps/caps.ts';
import { OWN } from '../corrections/written.ts';
import { parseMonth } from '../dates.ts';
import type { Game, GameFiles } from '../game.ts';
import type { Side } from '../side.ts';
import { readNumber, type Reader } from './cells.ts';
import { refuse } from './read-sheet.ts';
import { among, contentOf, readName, sheetOf, withSheet } from './shape.ts';
import type { Content, TableKind, PasteOptions, Shape, Sheet } from './shape.ts';

/** Days, months and years, as in `Dec 41-Jan 42`, `Dec-Jan 1941-42`, `Apr+ 1942`, `8-15 Jul` or `1942+`. */
const PERIOD = /^(?:Y(?:-Y)?|(?:(?:D-)?DM|M(?:D(?:-D)?)?)\+?(?:-?Y)?(?:-(?:DM|MD?)Y?(?:-Y)?)?)\+?$/;

/** The first day of a period, and the last month that its head names. */
function readPeriod({ turns }: Calendar, head: string): { from: string; lastMonth: number } | undefined {
  const [start = ''] = turns;
  if (/^all(?: game| turns)?$/i.test(head)) return { from: start, lastMonth: 0 };
  const words =
    head
      .replace(/ (?:to|through) /i, '-')
      .replace(/ on(?:wards?)?$/i, '+')
      .match(/\d+|\p{L}+|[^\s.,']/gu) ?? [];
  const signs = words.map((word) =>
    parseMonth(word)
      ? 'M'
      : /^(?:19\d\d|3[2-9]|[4-9]\d)$/.test(word)
        ? 'Y'
        : /^[0-3]?\d$/.test(word)
          ? 'D'
          : word.toLowerCase(),
  );
  const pattern = signs.join('');
  if (!PERIOD.test(pattern) || /^\d\d\b(?!.*\p{L})/u.test(head)) return undefined;
  const all = (sign: string): string[] => words.filter((_, i) => signs[i] === sign);
  const [month = 1, lastMonth = 0] = all('M').map(parseMonth);
  const [year] = all('Y').map((word) => 1900 + (Number(word) % 100));
  // In `Dec-Jan 42` the one year is January's.
  const wraps =
    lastMonth > 0 &&
    lastMonth < month &&
    all('Y').length === 1 &&
    pattern.indexOf('Y') > pattern.lastIndexOf('M');
  const years =
    year === undefined
      ? unique(turns.filter((turn) => monthNumber(turn) === month).map(yearOf))
      : [year - Number(wraps)];
  if (years.length !== 1) return undefined;
  const day = /^M?D/.test(pattern) ? all('D')[0] : 1;
  const from = [years[0], month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return { from: from < start ? start : from, lastMonth };
}

/** The heads of a table of periods, however they are spelled. */
export function periodHead(game: Calendar, old: Sheet, anew: boolean): Reader {
  if (anew) return (text) => readPeriod(game, text) && text;
  const [named, dated] = [
    among(old.columns),
    among(old.columns, (text) => JSON.stringify(readPeriod(game, text))),
  ];
  // A name drops its signs, by which `1/3` would pass for `13+`.
  return (text) => (readName(text) && named(text)) ?? dated(text);
}

export const periodStarts = (game: Calendar, heads: readonly string[]): string[] =>
  heads.flatMap((head) => readPeriod(game, head)?.from ?? []);

export const startsNote = (from: readonly string[]): string =>
  `The columns start on ${from.map(turnText).join(', ')}.`;

function periodKind(
  game: Game,
  content: Content | undefined,
  { anew: wanted = false }: PasteOptions,
  others: readonly { id: string; name: string; aliases: readonly string[] }[],
  put: (content: Content) => GameFiles,
): Pick<TableKind, 'corner' | 'write'> & { shape: Shape } {
  const [only, second] = game.mapSets;
  const sets =
    only && !second
      ? [{ ...only, aliases: ['Base', 'Status', 'Supply status', 'Rail', 'Rail cap'] }]
      : game.mapSets;
  const names = [...sets, ...others];
  const written = sheetOf(content);
  const nameOf = (id: string): string => names.find((one) => one.id === id)?.name ?? id;
  const old = { ...written, rows: written.rows.map((row) => ({ ...row, label: nameOf(row.label) })) };
  const anew = wanted || old.rows.length === 0;
  const label: Reader = (text) =>
    (
      matchNamed(text, names) ??
      matchNamed(text.replace(/( rail)?( cap| bonus)?$/i, ''), names) ??
      (/ shipping$/i.test(text) ? matchNamed('shipping', names) : undefined)
    )?.name;
  const cell: Reader = (text) => (text === '-' ? '0' : /^-?\d+$/.exec(readNumber(text) ?? '')?.[0]);
  const wants = { label: `one of ${names.map(({ name }) => name).join(', ')}`, cell: 'a whole number' };
  return {
    corner: '',
    shape: { old, anew, head: periodHead(game, old, anew), label, cell, wants },
    write: ({ columns, rows }) => {
      const byId = rows.map((row) => ({ ...row, label: matchNamed(row.label, names)?.id ?? row.label }));
      const table = withSheet(content, { columns, rows: byId });
      if (!anew) return { files: put(table) };
      const from = periodStarts(game, columns);
      return { files: put({ ...table, ...OWN, from }), notes: [startsNote(from)] };
    },
  };
}

export function statusKind(files: GameFiles, game: Game, name: string, options: PasteOptions): TableKind {
  const step = contentOf(files, name);
  if (!step?.status) refuse(['This table has no supply status.']);
  const put = (status: Content): GameFiles => ({ ...files, [name]: { ...step, status } });
  return {
    ...periodKind(game, step.status as Content, options, [], put),
    title: `${step.title ?? ''} status`,
  };
}

export function capsKind(files: GameFiles, game: Game, side: Side, options: PasteOptions): TableKind {
  const name = `${side.id}/caps`;
  const content = contentOf(files, name);
  const title = content?.title ?? `${side.name} caps`;
  const others = [
    ...(side.focus ? [{ id: FOCUS_ROW, name: side.focus.name, aliases: [] }] : []),
    { id: SHIPPING_ROW, name: 'Shipping', aliases: ['Sea'] },
  ];
  return {
    ...periodKind(game, content, options, others, (caps) => ({ ...files, [name]: { ...caps, title } })),
    title,
  };
}
