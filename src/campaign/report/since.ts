// What has happened since some taps: the report that goes with a mailed turn.
import { entriesOf, idOf, tapsOf, type WrittenTap } from '../../kernel/order.ts';
import { replay } from '../../kernel/replay.ts';
import type { CampaignReplay } from '../file.ts';
import { campaignKind } from '../kind.ts';
import { logOf, type Audit } from '../log.ts';
import { rowsOf, type TurnRows } from './log.ts';

/** The taps with these ids, and all that they follow. */
function upTo(taps: readonly WrittenTap[], ids: readonly string[]): WrittenTap[] {
  const wanted = new Set(ids);
  for (const tap of taps.toReversed()) {
    if (wanted.has(idOf(tap))) for (const parent of tap[0]?.after ?? []) wanted.add(parent);
  }
  return taps.filter((tap) => wanted.has(idOf(tap)));
}

/**
 * The log of all that the taps with the ids in `since` had not seen, undone rolls included, and of the earlier steps
 * that have been undone, set aside or restored after them. With no ids it is the whole log.
 */
export function rowsSince(whole: CampaignReplay, since: readonly string[], audit?: Audit): TurnRows[] {
  const known = entriesOf(upTo(tapsOf(whole.entries), since));
  const then = known.length > 0 ? replay(campaignKind(whole.state.game), known).standing : [];
  const stood = new Set(then.flatMap(({ entries }) => entries.map(({ hash }) => hash)));
  const seen = new Set(known.map(({ hash }) => hash));
  const turns = logOf(whole, audit).flatMap(({ turn, lines }) => {
    const news = lines.filter(({ n, event, undone }) => {
      const hash = whole.entries[n - 1]?.hash ?? '';
      return !seen.has(hash) || ('turn' in event && stood.has(hash) === undone);
    });
    return news.length > 0 ? { turn, lines: news } : [];
  });
  return rowsOf(whole.state.game, turns);
}
