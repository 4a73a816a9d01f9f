// What was read, as tables of a game.
import { groupBy } from '../../../kernel/lists.ts';
import { dayOf, monthOf } from '../../calendar.ts';
import type { GameFiles } from '../../game.ts';
import { readVocabulary, type Vocabulary } from '../vocabulary.ts';
import type { PrintedOrder } from './read.ts';

export function vocabularyIn(files: GameFiles, side: string): Vocabulary | undefined {
  const file = `${side}/vocabulary`;
  return Object.hasOwn(files, file) ? readVocabulary({ file, content: files[file] }) : undefined;
}

/** The game's tables with this in place of the side's whole order of arrival. */
export function withOrderOfArrival(files: GameFiles, side: string, { days }: PrintedOrder): GameFiles {
  const folder = `${side}/arrivals/`;
  const months = groupBy(
    [...days].filter(([, entries]) => entries.length > 0),
    ([turn]) => monthOf(turn),
  );
  return Object.fromEntries([
    ...Object.entries(files).filter(([name]) => !name.startsWith(folder)),
    ...[...months].map(([month, turns]): [string, unknown] => [
      folder + month,
      {
        source: "The player's order of arrival",
        confidence: 'own',
        month,
        days: Object.fromEntries(turns.map(([turn, entries]) => [dayOf(turn), entries])),
      },
    ]),
  ]);
}
