import * as v from 'valibot';
import type { Named } from '../../kernel/names.ts';
import {
  provenance,
  readEach,
  readTable,
  within,
  type Provenance,
  type TableSource,
} from '../../kernel/table.ts';
import { checkTurn, turnText, type Calendar, type Turn } from '../calendar.ts';
import type { Geography } from '../maps.ts';
import { itemLists, readEntry } from './entry-schema.ts';
import { guessVocabulary } from './guess-vocabulary.ts';
import type { Schedule } from './schedule.ts';
import { readVocabulary } from './vocabulary.ts';

const row = v.looseObject({ id: v.optional(v.string()), ...itemLists });

const schema = v.strictObject({
  ...provenance,
  month: v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/, 'a month is written like 1942-07')),
  days: v.record(v.string(), v.array(row)),
});

interface Day extends Provenance {
  readonly file: string;
  readonly turn: Turn;
  readonly rows: readonly (v.InferOutput<typeof row> & { readonly id: string })[];
}

/** An entry without an id is known by its side, its turn and its place on that turn. */
function readMonth(table: TableSource, calendar: Calendar, side: Named): Day[] {
  return readTable(table, schema, ({ month, days, source, confidence }) =>
    Object.entries(days).map(([day, written]) => {
      const turn = checkTurn(calendar, `${month}-${day.padStart(2, '0')}`);
      const rows = written.map((entry, i) => ({ ...entry, id: entry.id ?? `${side.id}-${turn}-${i + 1}` }));
      return { file: table.file, turn, rows, source, confidence };
    }),
  );
}

function guessed(side: Named, days: readonly Day[]): TableSource {
  const items = days
    .flatMap(({ rows }) => rows)
    .flatMap((entry) => [entry.items, entry.in, entry.out].flatMap((list) => list ?? []))
    .flatMap((item) => (typeof item === 'string' ? item : Object.values(item)));
  const { source = '', confidence = 'own' } = days[0] ?? {};
  return { file: `${side.id}/arrivals`, content: guessVocabulary({ ...side, source, confidence }, items) };
}

/** Compiles an order of arrival from one file for each month that has entries, and its vocabulary if it has one. */
export function readSchedule(
  words: TableSource | undefined,
  months: readonly TableSource[],
  game: Calendar & Geography,
  side: Named,
): Schedule {
  const days = readEach(months, (source) => readMonth(source, game, side))
    .flat()
    .sort((a, b) => a.turn.localeCompare(b.turn));
  const vocabulary = readVocabulary(words ?? guessed(side, days));
  const seen = new Set<string>();
  const turns = readEach(days, ({ file, turn, rows }, i) => {
    const before = days[i - 1];
    if (before?.turn === turn) throw new Error(`${file}: ${turnText(turn)} is also in ${before.file}`);
    const laterEntry = (entry: string): { entry: string; turn: Turn } => {
      const later = days.find((other) => other.turn > turn && other.rows.some(({ id }) => id === entry));
      if (!later) throw new Error(`no later entry has the id ${entry}`);
      return { entry, turn: later.turn };
    };
    const entries = readEach(rows, (entry) =>
      within(`${file}: ${turnText(turn)}: entry ${entry.id}`, () => {
        if (seen.has(entry.id)) throw new Error('an earlier entry has this id');
        seen.add(entry.id);
        return readEntry(entry, { game, vocabulary, laterEntry });
      }),
    );
    return [turn, entries] as const;
  }).filter(([, entries]) => entries.length > 0);
  const { source, confidence, nations, types, longhand, spellings, readings, advice } = vocabulary;
  return {
    source,
    confidence,
    nations,
    types,
    longhand,
    spellings,
    readings,
    advice,
    turns: Object.fromEntries(turns),
  };
}

/** A journal names an entry without its side, so no two sides may share an id. */
export function checkEntryIds(sides: readonly (Named & { readonly schedule?: Schedule })[]): void {
  const owners = new Map<string, string>();
  readEach(sides, (side) => {
    for (const [turn, entries] of Object.entries(side.schedule?.turns ?? {})) {
      for (const { id } of entries) {
        const other = owners.get(id);
        if (other)
          throw new Error(
            `${side.id}/arrivals: ${turnText(turn)}: entry ${id}: ${other}/arrivals has this id too`,
          );
        owners.set(id, side.id);
      }
    }
  });
}
