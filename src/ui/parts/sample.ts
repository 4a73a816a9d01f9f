import type { JournalRow } from '../../storage/database.ts';

/** How the sample campaign's local id starts. A branch or an import of it is a campaign like any other. */
export const SAMPLE = 'sample-';

export const isSample = ({ id }: JournalRow): boolean => id.startsWith(SAMPLE);
