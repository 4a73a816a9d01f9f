import { reasonsFor } from '../../../ui/parts/Reasons.tsx';
import { stepLine } from '../rules/words.ts';
import { tables } from '../star.table.ts';

export const Reasons = reasonsFor(tables.notes, stepLine);
