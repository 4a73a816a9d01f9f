import * as v from 'valibot';
import { provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import { checkTurn, monthOf, monthText, turnText, type Calendar, type Turn } from '../calendar.ts';
import type { Geography } from '../maps.ts';
import { readEntry } from './entry-schema.ts';
import type { Schedule, ScheduleEntry } from './schedule.ts';
import { readVocabulary } from './vocabulary.ts';

const schema = v.strictObject({
  ...provenance,
  month: v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/, 'a month is written like 1942-07')),
  days: v.record(v.string(), v.array(v.looseObject({ id: v.string() }))),
});

interface Day {
  readonly file: string;
  readonly turn: Turn;
  readonly rows: readonly { readonly id: string }[];
}

function readMonth(source: TableSource, calendar: Calendar): Day[] {
  return readTable(source, schema, ({ month, days }) => {
    const read = Object.entries(days).map(([day, rows]) => ({
      file: source.file,
      turn: checkTurn(calendar, `${month}-${day.padStart(2, '0')}`),
      rows,
    }));
    const missing = calendar.turns.find(
      (turn) => monthOf(turn) === month && !read.some((day) => day.turn === turn),
    );
    if (missing) throw new Error(`${turnText(missing)} is missing; write [] for a turn with no entries`);
    return read;
  });
}

/** Compiles an order of arrival from its vocabulary and one file for each month of the game. */
export function readSchedule(
  words: TableSource,
  months: readonly TableSource[],
  game: Calendar & Geography,
): Schedule {
  const vocabulary = readVocabulary(words);
  const days = months.flatMap((source) => readMonth(source, game));
  const seen = new Set<string>();
  const turns: Record<Turn, ScheduleEntry[]> = {};
  for (const turn of game.turns) {
    const [day, again] = days.filter((candidate) => candidate.turn === turn);
    if (!day) throw new Error(`The order of arrival has no file for ${monthText(turn)}.`);
    if (again) throw new Error(`${again.file}: ${monthText(turn)} is also in ${day.file}`);
    const laterEntry = (entry: string): { entry: string; turn: Turn } => {
      const later = days.find((other) => other.turn > turn && other.rows.some(({ id }) => id === entry));
      if (!later) throw new Error(`no later entry has the id ${entry}`);
      return { entry, turn: later.turn };
    };
    const entries = day.rows.map((row) =>
      within(`${day.file}: ${turnText(turn)}: entry ${row.id}`, () => {
        if (seen.has(row.id)) throw new Error('an earlier entry has this id');
        seen.add(row.id);
        return readEntry(row, { game, vocabulary, laterEntry });
      }),
    );
    if (entries.length > 0) turns[turn] = entries;
  }
  const { source, confidence, nations, types, longhand, spellings, readings, advice } = vocabulary;
  return { source, confidence, nations, types, longhand, spellings, readings, advice, turns };
}
