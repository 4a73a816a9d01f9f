import type { JournalKind } from '../../kernel/journal.ts';
import { eventSchema, type StarEvent } from './rules/events.ts';
import { foldMatch, type Match } from './rules/match.ts';
import { eventLabel } from './rules/words.ts';

export const kind: JournalKind<StarEvent, Match> = {
  id: 'star',
  noun: 'match',
  eventSchema,
  fold: (entries) => foldMatch(entries.map(({ event }) => event)),
  label: eventLabel,
};
