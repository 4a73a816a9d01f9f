// A chart roll and its cost in a few words, for the log, the sheet and the table view.
import { withoutDirection } from '../../kernel/text.ts';
import type { EventOf } from '../events.ts';

export const TOKENS_PER_SP = 4;

/** `3T`, `2 SP` or `2 SP 1T`. */
export function spentText(sp: number): string {
  const [whole, tokens] = [Math.floor(sp), (sp % 1) * TOKENS_PER_SP];
  return [(whole > 0 || tokens === 0) && `${whole} SP`, tokens > 0 && `${tokens}T`].filter(Boolean).join(' ');
}

/** `Combat`, `Overrun`, `Barrage`, or the player's label for plain dice: the title without its situation. */
export const chartName = ({ chart, title }: EventOf<'chart'>): string =>
  withoutDirection(title).replace(chart === 'dice' ? / \([^(]*\)$/ : / \(.*\)$/, '');

/** `4:1 → 7:1 · Ae4/DL1o2`. A roll that was logged without a summary gives the head of its result. */
export const chartSummary = ({ summary, result, corrected }: EventOf<'chart'>): string =>
  (summary ?? result.replace(/\.(?: .*)?$/s, '')) + (corrected ? ' (corrected table)' : '');
