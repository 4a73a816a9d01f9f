// The index that unit searches read. It is made on first use.
import { groupBy, unique } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { foldName } from '../../kernel/names.ts';
import { plainDigits } from '../../kernel/text.ts';
import { countersOf } from './counters.ts';
import type { Schedule } from './schedule.ts';
import { listSubjects, type Subject } from './units.ts';
import { counterName, unitName } from './words.ts';

export interface Row {
  readonly subject: Subject;
  /** Folded: the names that are this subject's alone, then the shorter ones that players use. */
  readonly full: readonly string[];
  readonly short: readonly string[];
  readonly words: readonly string[];
  /** The words of its name, in order, between spaces. */
  readonly phrase: string;
  /** The same of its type, after any nationality. A formation's name ends in its type. */
  readonly type: string;
}

export interface UnitIndex {
  readonly rows: readonly Row[];
  /** Every word of every row. */
  readonly words: ReadonlySet<string>;
  readonly spellings: readonly (readonly [printed: string, read: string])[];
  /** `panzer` gives `pz`. */
  readonly shorthand: readonly (readonly [long: string, short: string])[];
}

/** Runs of letters or digits, so that `23pz` and `23rd Pz` are `23 Pz`. A counter's values are one word. */
export function wordsOf(text: string): string[] {
  const bare = plainDigits(text)
    .normalize('NFD')
    .toLowerCase()
    .replace(/(\d)(?:st|nd|rd|th)\b/g, '$1')
    .replace(/[\p{M}()']/gu, (mark) => (mark === '(' ? ' ' : ''));
  return bare.match(/\d+-\d-(?:\d+|rr)|\d+|\p{L}+/gu) ?? [];
}

export const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;

function namesOf({ key, name, kind, units: [unit] }: Subject): { full: string[]; short: string[] } {
  const withoutSize = (text: string): string => text.replace(/ \S+$/, '');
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

function indexUnits(schedule: Schedule): UnitIndex {
  const subjects = listSubjects(schedule);
  const longhand = Object.entries(schedule.longhand).map(
    ([short, long]) => [spaced(short), wordsOf(long)] as const,
  );
  const listings = groupBy(
    Object.values(schedule.turns).flatMap((entries) =>
      entries.flatMap((entry) => countersOf(schedule, entry)),
    ),
    ({ unit }) => unit,
  );
  const rows = subjects.map((subject): Row => {
    const { full, short } = namesOf(subject);
    const [unit] = subject.units;
    // An entry may list it with other values, or with its state.
    const listed = (listings.get(subject.key) ?? []).map(counterName);
    const nation = schedule.nations.find(({ id }) => id === subject.nation)?.name ?? '';
    const phrase = spaced(subject.name);
    const longer = longhand.flatMap(([abbreviation, long]) => (phrase.includes(abbreviation) ? long : []));
    return {
      subject,
      full: unique([...full, ...listed]).map(foldName),
      short: short.map(foldName),
      words: unique([...wordsOf(`${subject.name} ${nation}`), ...longer]),
      phrase,
      type: subject.kind === 'formation' ? phrase : spaced([unit?.prefix, unit?.type].join(' ')),
    };
  });
  const shortened = longhand.flatMap(([short, long]) => long.map((word) => [word, short.trim()] as const));
  return {
    rows,
    words: new Set(rows.flatMap(({ words }) => words)),
    spellings: Object.entries(schedule.spellings).map(([printed, read]) => [spaced(printed), spaced(read)]),
    // A name of several words may be shared.
    shorthand: shortened.filter(([, short]) => !short.includes(' ')),
  };
}

export const indexOf: (schedule: Schedule) => UnitIndex = memo(indexUnits);

export const subjectsOf = (schedule: Schedule): Subject[] =>
  indexOf(schedule).rows.map(({ subject }) => subject);
