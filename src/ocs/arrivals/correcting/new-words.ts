// Types and formations that a side's vocabulary lacks, added on the player's word.
import { unique } from '../../../kernel/lists.ts';
import { applyEdits } from '../../corrections/apply.ts';
import type { Edit } from '../../corrections/edit.ts';
import { fieldsOf, itemsOf, textOf } from '../../corrections/written.ts';
import type { GameFiles } from '../../game.ts';
import { guessVocabulary } from '../guess-vocabulary.ts';
import { vocabularyIn } from '../printed/files.ts';
import { itemChecker, looksLikeItem } from '../printed/items.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { appended, type Tables } from './written.ts';

export interface Words {
  /** Absent where the side has none, so that it is guessed. */
  readonly vocabulary: Vocabulary | undefined;
  readonly edits: readonly Edit[];
}

/** A side that says which row rebuilds each type must say so of a new one: none is known. */
function withoutRebuildRow(files: GameFiles, side: string, types: readonly string[]): Edit[] {
  const table = `${side}/rebuild-types`;
  if (types.length === 0 || !Object.hasOwn(files, table)) return [];
  return appended(files, table, 'matches', [{ types, suggest: [] }]);
}

/** The side's vocabulary, with what it needs to read these items too. */
export function wordsFor({ files, side }: Tables, items: readonly string[]): Words {
  const vocabulary = vocabularyIn(files, side.id);
  if (!vocabulary) return { vocabulary, edits: [] };
  const check = itemChecker(vocabulary);
  const table = `${side.id}/vocabulary`;
  const own = fieldsOf(files[table]);
  const guess = fieldsOf(
    guessVocabulary(
      side,
      items.filter((item) => looksLikeItem(item) && 'why' in check(item)),
    ),
  );
  // A longer name for a known type would change how the other entries are read.
  const isNewType = (name: string): boolean =>
    !Object.keys(vocabulary.types).some((type) => ` ${name}`.endsWith(` ${type}`));
  const isNewFormation = (name: string): boolean => !vocabulary.formations.has(name);
  const longer = (old: unknown, more: unknown, isNew = isNewType): unknown[] | undefined => {
    const added = itemsOf(more).map(textOf).filter(isNew);
    return added.length > 0 ? unique([...itemsOf([old ?? []].flat()), ...added]) : undefined;
  };
  const bySymbol = (key: string): unknown => {
    const old = fieldsOf(own[key]);
    const changed = Object.entries(fieldsOf(guess[key]))
      .map(([symbol, more]) => [symbol, longer(old[symbol], more)] as const)
      .filter(([, names]) => names);
    return changed.length > 0 ? { ...old, ...Object.fromEntries(changed) } : undefined;
  };
  const edits = Object.entries({
    ground: bySymbol('ground'),
    points: bySymbol('points'),
    aircraft: longer(own.aircraft, guess.aircraft),
    formations: longer(own.formations, guess.formations, isNewFormation),
  }).flatMap(([key, value]): Edit[] => (value ? [{ op: 'field', table, key, value }] : []));
  const longest = vocabularyIn(applyEdits(files, edits), side.id) ?? vocabulary;
  const types = Object.keys(longest.types).filter(
    (type) => longest.types[type]?.kind === 'ground' && !Object.hasOwn(vocabulary.types, type),
  );
  return { vocabulary: longest, edits: [...edits, ...withoutRebuildRow(files, side.id, types)] };
}
