import { oneLine } from '../campaign/report/document.ts';
import { plural } from '../kernel/text.ts';
import type { TakenIn } from '../library/results.ts';

/** What a merge or a sync brought. */
export const takenInLines = (file: string, { added, setAside }: TakenIn): string[] => [
  added === 0 ? `Nothing new for ${file}.` : `Added ${plural(added, 'step')} to ${file}.`,
  ...setAside.map(({ seat, what, why }) => `  ${oneLine(`Set aside: ${seat}'s ${what}. ${why}`)}`),
];
