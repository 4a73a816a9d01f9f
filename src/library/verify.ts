import { CAMPAIGN } from '../campaign/kind.ts';
import { discrepancies } from '../campaign/verify.ts';
import { InputError } from '../kernel/errors.ts';
import { journalsIn, openJournal, withRescue } from './open.ts';
import type { Verification } from './results.ts';

/** Checks a campaign file or a collection. Throws an `InputError` that names the first bad event. */
export function verifyFile(content: string | Uint8Array): Verification {
  const journals = withRescue(() => journalsIn(content));
  if (!journals.some(({ kind }) => kind === CAMPAIGN)) {
    throw new InputError('no-campaign', 'The file is whole, but there is no campaign in it.');
  }
  const checked = journals.map((journal) => {
    try {
      const replay = journal.kind === CAMPAIGN ? withRescue(() => openJournal(journal).replay) : undefined;
      return { journal, replay };
    } catch (error) {
      if (journals.length === 1 || !(error instanceof InputError)) throw error;
      throw new InputError(error.code, `In "${journal.name}": ${error.message}`);
    }
  });
  return {
    journals: checked.map(({ journal: { kind, name, entries }, replay }) => ({
      kind,
      name,
      events: entries.length,
      turns: replay?.state.records.filter(({ closed }) => closed).length ?? null,
    })),
    warnings: checked.flatMap(({ journal: { name }, replay }) =>
      (replay ? discrepancies(replay) : []).map(({ n, turn, cause, message }) => ({
        name,
        event: n,
        date: turn,
        cause,
        message,
      })),
    ),
  };
}
