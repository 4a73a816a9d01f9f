import type { JournalKind } from '../../kernel/journal.ts';
import { eventSchema, fold, type Rolls, type TankEvent } from './rules/journal.ts';

const LABELS = {
  turret: 'turret roll',
  scatter: 'scatter roll',
  panic: 'panic roll',
  'no-attack': 'Move instead',
};

export const kind: JournalKind<TankEvent, Rolls> = {
  id: 'tank-house-rules',
  noun: 'tank game',
  eventSchema,
  fold,
  label: ({ type }) => LABELS[type],
};
