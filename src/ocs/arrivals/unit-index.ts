// The index that unit searches read. It is made on first use.
import { groupBy, unique } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { foldName } from '../../kernel/names.ts';
import { countersOf } from './counters.ts';
import { onlyPieces } from './only-pieces.ts';
import type { Piece, Schedule } from './schedule.ts';
import { longhandOf, phraseOf, wordsOf } from './unit-query.ts';
import { listSubjects, type Subject } from './units.ts';
import { counterName, unitName } from './words.ts';

export interface Row {
  readonly subject: Subject;
  /** Folded: the names that are this subject's alone, then the shorter ones that players use. */
  readonly full: readonly string[];
  readonly short: readonly string[];
  readonly words: readonly string[];
  /** Its name as a phrase. */
  readonly phrase: string;
  /** The same of its type, after any nationality. A formation's name ends in its type. */
  readonly type: string;
  /** All of these in one. */
  readonly text: string;
}

export interface UnitIndex {
  readonly rows: readonly Row[];
  /** Every word of every row. */
  readonly words: ReadonlySet<string>;
  /** The ground types, as phrases. */
  readonly types: ReadonlySet<string>;
}

const withoutSize = (text: string): string => text.replace(/ \S+$/, '');

function namesOf({ key, name, kind, units: [unit] }: Subject): { full: string[]; short: string[] } {
  if (kind === 'formation' || !unit)
    return { full: [key, name, `${name} (all)`], short: [withoutSize(name)] };
  const full = [key, name, unitName({ ...unit, values: undefined })];
  const { designation, prefix, type, size } = unit;
  if (!designation) return { full, short: [] };
  const spoken = [designation, prefix, type].join(' ');
  if (size !== 'Div') return { full, short: [spoken] };
  // `2 Rum` names a division, but a number alone names nothing.
  return { full, short: [spoken, withoutSize(spoken), ...(designation.includes(' ') ? [designation] : [])] };
}

/** Each name that `namesOf` gives to a piece's subject, or to its formation, has one of these in it. */
function stemsOf({ formation, designation, type, all }: Piece): string[] {
  if (formation) return designation ? [withoutSize(formation), designation] : [withoutSize(formation)];
  return [all ? type : (designation ?? type)];
}

function rowsOf(schedule: Schedule, longhand: ReturnType<typeof longhandOf>): Row[] {
  const listings = groupBy(
    Object.values(schedule.turns).flatMap((entries) =>
      entries.flatMap((entry) => countersOf(schedule, entry)),
    ),
    ({ unit }) => unit,
  );
  return listSubjects(schedule).map((subject): Row => {
    const { full, short } = namesOf(subject);
    const [unit] = subject.units;
    // An entry may list it with other values, or with its state.
    const listed = (listings.get(subject.key) ?? []).map(counterName);
    const nation = schedule.nations.find(({ id }) => id === subject.nation)?.name ?? '';
    const phrase = phraseOf(subject.name);
    const longer = longhand.flatMap((one) => (phrase.includes(one.short) ? one.long : []));
    const row = {
      full: unique([...full, ...listed]).map(foldName),
      short: short.map(foldName),
      words: unique([...wordsOf(`${subject.name} ${nation}`), ...longer]),
      phrase,
      type: subject.kind === 'formation' ? phrase : phraseOf([unit?.prefix, unit?.type].join(' ')),
    };
    return { ...row, subject, text: Object.values(row).join() };
  });
}

export const indexOf = memo((schedule: Schedule): UnitIndex => {
  const rows = rowsOf(schedule, longhandOf(schedule));
  return {
    rows,
    words: new Set(rows.flatMap(({ words }) => words)),
    types: new Set(
      Object.entries(schedule.types).flatMap(([name, { size }]) => (size ? phraseOf(name) : [])),
    ),
  };
});

/** The few rows that could have one of these as a name, without the work of the whole index. */
export function rowsNamedLike(schedule: Schedule, names: readonly string[]): Row[] {
  const isTyped = memo((stem: string) => {
    const folded = foldName(stem);
    return names.some((name) => name.includes(folded));
  });
  return rowsOf(
    onlyPieces(schedule, (piece) => stemsOf(piece).some(isTyped)),
    longhandOf(schedule),
  );
}

export const subjectsOf = (schedule: Schedule): Subject[] =>
  indexOf(schedule).rows.map(({ subject }) => subject);
