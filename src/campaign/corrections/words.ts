import { unique } from '../../kernel/lists.ts';
import { listText, plural } from '../../kernel/text.ts';
import type { TableChange } from '../../ocs/corrections/edit.ts';
import type { EventOf } from '../events.ts';
import type { Said } from '../words.ts';
import type { CorrectionEvent } from './in-force.ts';

/** `German supply, row 6-8, column 12: 18 → 19`. */
export function changeText({ title, table, row, column, from, to }: TableChange): string {
  const isGrid = table !== 'game' && !table.endsWith('/arrivals');
  const place = [title, row && (isGrid ? `row ${row}` : row), column && `column ${column}`]
    .filter(Boolean)
    .join(', ');
  if (row === undefined && column === undefined)
    return `${place}: ${from === null ? 'added' : to === null ? 'struck' : 'changed'}`;
  if (from === null) return `${place}: added ${to ?? ''}`;
  return to === null ? `${place}: struck ${from}` : `${place}: ${from} → ${to}`;
}

/** A correction in one line. */
export function correctionTitle({ changed }: Pick<EventOf<'correction'>, 'changed'>): string {
  const [only] = changed;
  if (only && changed.length === 1) return changeText(only);
  const titles = unique(changed.map(({ title }) => title));
  const where = titles.length > 3 ? plural(titles.length, 'table') : listText(titles);
  return `${where}: ${plural(changed.length, 'change')}`;
}

const MOST_SHOWN = 12;

/** What the one line leaves out. */
export function correctionDetails({
  changed,
  why,
}: Pick<EventOf<'correction'>, 'changed' | 'why'>): string[] {
  return [
    ...(changed.length > 1 ? changed.slice(0, MOST_SHOWN).map(changeText) : []),
    ...(changed.length > MOST_SHOWN ? [`and ${changed.length - MOST_SHOWN} more`] : []),
    ...(why === undefined ? [] : [`Reason: ${why}`]),
  ];
}

export const correctionWords = (event: CorrectionEvent): Said =>
  event.type === 'correction'
    ? { topic: 'Correction', text: correctionTitle(event), details: correctionDetails(event) }
    : { topic: 'Correction taken back', text: event.what };
