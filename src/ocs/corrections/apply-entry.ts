// An entry of an order of arrival, found by its id among a side's months.
import type { GameFiles } from '../game.ts';
import type { EditOf } from './edit.ts';
import { fieldsOf, itemsOf, textOf, type Fields } from './written.ts';

interface WrittenEntry {
  readonly table: string;
  readonly day: string;
  readonly turn: string;
  /** That day's entries, each with the id that it has or is known by. */
  readonly entries: readonly Fields[];
  readonly at: number;
}

const daysOf = (files: GameFiles, table: string): Fields => fieldsOf(fieldsOf(files[table]).days);

export function daysIn(files: GameFiles, side: string): Omit<WrittenEntry, 'at'>[] {
  return Object.keys(files)
    .filter((table) => table.startsWith(`${side}/arrivals/`))
    .flatMap((table) =>
      Object.entries(daysOf(files, table)).map(([day, written]) => {
        const turn = `${textOf(fieldsOf(files[table]).month)}-${day.padStart(2, '0')}`;
        const entries = itemsOf(written).map((one, i) => ({
          id: `${side}-${turn}-${i + 1}`,
          ...fieldsOf(one),
        }));
        return { table, day, turn, entries };
      }),
    );
}

export function writtenEntry(files: GameFiles, side: string, id: string): WrittenEntry | undefined {
  return daysIn(files, side)
    .map((day) => ({ ...day, at: day.entries.findIndex((entry) => entry.id === id) }))
    .find(({ at }) => at >= 0);
}

/** The months that the edit writes, by name. Its day's other entries keep their ids, wherever they then stand. */
export function editEntry(files: GameFiles, { side, id, turn, entry }: EditOf<'entry'>): Fields {
  const months: Record<string, Fields> = {};
  const write = (table: string, day: string, entries: readonly Fields[]): void => {
    const fresh = { source: "The player's own", confidence: 'own', month: turn.slice(0, 7) };
    const month = months[table] ?? fieldsOf(files[table] ?? fresh);
    months[table] = { ...month, days: { ...fieldsOf(month.days), [day]: entries } };
  };
  const old = writtenEntry(files, side, id);
  const now = entry ? [{ ...entry, id }] : [];
  const stays = old?.turn === turn;
  if (old)
    write(
      old.table,
      old.day,
      old.entries.flatMap((one, i): Fields[] => (i !== old.at ? [one] : stays ? now : [])),
    );
  if (entry && !stays) {
    const there = daysIn(files, side).find((day) => day.turn === turn);
    const table = there?.table ?? `${side}/arrivals/${turn.slice(0, 7)}`;
    write(table, there?.day ?? String(Number(turn.slice(8))), [...(there?.entries ?? []), ...now]);
  }
  return months;
}
