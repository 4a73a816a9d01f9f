import type { JournalKind } from '../../kernel/journal.ts';
import { tables } from './pbdyo.table.ts';
import { eventSchema, type RosterEvent } from './rules/events.ts';
import { applyEvent } from './rules/fold.ts';
import type { Roster } from './rules/roster.ts';
import { eventLabel } from './words/events.ts';

export const kind: JournalKind<RosterEvent, Roster | undefined> = {
  id: 'pbdyo',
  noun: 'roster',
  eventSchema,
  fold: (entries) =>
    entries.reduce<Roster | undefined>((roster, { event }) => applyEvent(tables, roster, event), undefined),
  label: eventLabel,
};
