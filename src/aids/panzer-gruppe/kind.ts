import type { JournalKind } from '../../kernel/journal.ts';
import { eventSchema, type GameEvent } from './rules/events.ts';
import { fold, type Game } from './rules/game.ts';

const LABELS: Record<GameEvent['type'], string> = {
  force: 'change of force',
  unit: 'roster entry',
  drop: 'deletion of a unit',
  tick: 'tick',
  link: 'supply route',
  move: 'movement roll',
  'air-loss': 'air loss',
  combat: 'combat',
  reorganise: 'reorganisation',
  'end-day': 'end of day',
};

export const kind: JournalKind<GameEvent, Game> = {
  id: 'panzer-gruppe',
  noun: 'battle',
  eventSchema,
  fold,
  label: ({ type }) => LABELS[type],
};
