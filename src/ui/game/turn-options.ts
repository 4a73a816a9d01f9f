import { turnText, type Turn } from '../../ocs/calendar.ts';
import type { Option } from '../parts/Choice.tsx';

export const turnOptions = (turns: readonly Turn[]): Option<Turn>[] =>
  turns.map((value) => ({ value, label: turnText(value) }));
