// What a newer Adjutant has written in a journal.
import type { AnyEvent } from './journal.ts';
import type { Replay } from './replay.ts';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && !!value;

/** Whether a schema has left out some field of what was stored. */
function hasMore(stored: unknown, read: unknown): boolean {
  if (stored === read || !isObject(stored) || !isObject(read)) return false;
  return Object.keys(stored).some((key) => !(key in read) || hasMore(stored[key], read[key]));
}

/** The numbers of the events of an unknown type, or with an unknown field or value. */
export function newerEvents({ entries, checked, setAside }: Replay<AnyEvent, unknown>): number[] {
  const unknown = new Set(setAside.flatMap(({ code, tap }) => (code === 'newer-format' ? tap : [])));
  return checked
    .filter(({ tap, event }, i) =>
      event.type === 'unread' ? unknown.has(tap) : hasMore(entries[i]?.event, event),
    )
    .map(({ n }) => n);
}
