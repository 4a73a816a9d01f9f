import { reasonsFor } from '../../../ui/parts/Reasons.tsx';
import { tables } from '../pbdyo.table.ts';
import { stepLine } from '../words/working.ts';

export const Reasons = reasonsFor(tables.rules, stepLine);
