// What a file would do to the campaign that it is a copy of. Nothing is stored yet.
import { loadAudit } from '../../../campaign/verify/load-audit.ts';
import type { TurnRows } from '../../../campaign/report/log.ts';
import { rowsSince } from '../../../campaign/report/since.ts';
import { InputError, whenReady } from '../../../kernel/errors.ts';
import { areNamesakes } from '../../../kernel/journal-names.ts';
import { tipsOf, type Journal } from '../../../kernel/journal.ts';
import { merge, type Clash } from '../../../kernel/merge.ts';
import { kindFor } from '../../game/campaign-kind.ts';
import { isCampaign } from './examine.ts';

export interface Merger {
  readonly journal: Journal;
  /** Neither can be a what-if of the other. */
  readonly sure: boolean;
  readonly clashes: readonly (Clash & { readonly inFile: boolean })[];
  readonly news: readonly TurnRows[];
}

export async function mergerOf(here: Journal, file: Journal, seat?: string): Promise<Merger | undefined> {
  if (!isCampaign(file)) return undefined;
  const kind = await kindFor(here);
  // A what-if of format 1 has its parent's lineage, and only its name tells it apart.
  const apart = !('format' in (here.entries[0]?.event ?? {})) && !areNamesakes(here.name, file.name);
  const tryMerge = async (asked: boolean): Promise<Merger | undefined> => {
    try {
      const merged = await whenReady(() => merge(kind, here, file, { asked, seat }));
      const news = rowsSince(merged.replay, tipsOf(here.entries), await loadAudit(merged.replay));
      const clashes = merged.setAside.map((clash) => ({ ...clash, inFile: merged.added.includes(clash.id) }));
      return { journal: merged.journal, sure: !asked && !apart, clashes, news };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.code === 'diverged' ? tryMerge(true) : undefined;
    }
  };
  return tryMerge(false);
}
