import { unique } from '../../kernel/lists.ts';
import { listText, plural } from '../../kernel/text.ts';
import { changeText } from '../../ocs/corrections/words.ts';
import type { EventOf } from '../events.ts';
import type { Said } from '../words.ts';
import type { CorrectionEvent } from './in-force.ts';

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
