import type { CampaignReplay } from '../campaign/file.ts';
import { CAMPAIGN } from '../campaign/state.ts';
import type { Audit } from '../campaign/log.ts';
import { discrepancies } from '../campaign/verify/verify.ts';
import { InputError } from '../kernel/errors.ts';
import type { Journal } from '../kernel/journal.ts';
import { journalsIn, openJournal, withRescue } from './open.ts';
import type { Verification } from './results.ts';
import { chartDiscrepancies } from './verify-charts.ts';

interface Checked {
  readonly journal: Journal;
  /** Only a campaign has one. */
  readonly replay?: CampaignReplay;
}

/** Throws an `InputError` that names the first bad event. */
export function checkedJournals(content: string | Uint8Array): Checked[] {
  const journals = withRescue(() => journalsIn(content));
  if (!journals.some(({ kind }) => kind === CAMPAIGN)) {
    throw new InputError('no-campaign', 'The file is whole, but there is no campaign in it.');
  }
  return journals.map((journal) => {
    try {
      const replay = journal.kind === CAMPAIGN ? withRescue(() => openJournal(journal).replay) : undefined;
      return { journal, replay };
    } catch (error) {
      if (journals.length === 1 || !(error instanceof InputError)) throw error;
      throw new InputError(error.code, `In "${journal.name}": ${error.message}`);
    }
  });
}

/** `audits` has the check of each one's witnessed dice, where it has any. */
export function verification(
  checked: readonly Checked[],
  audits: readonly (Audit | undefined)[],
): Verification {
  return {
    journals: checked.map(({ journal: { kind, name, entries }, replay }) => ({
      kind,
      name,
      events: entries.length,
      turns: replay?.state.records.filter(({ closed }) => closed).length ?? null,
    })),
    warnings: checked.flatMap(({ journal: { name }, replay }, i) => {
      const found = replay
        ? [...discrepancies(replay, audits[i]), ...chartDiscrepancies(replay, audits[i])]
        : [];
      return found.map(({ n, turn, cause, message }) => ({ name, event: n, date: turn, cause, message }));
    }),
  };
}
