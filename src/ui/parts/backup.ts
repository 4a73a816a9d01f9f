import { checkFileSize } from '../../kernel/file-text.ts';
import { checkJournal, collectionPieces, journalPieces } from '../../kernel/file.ts';
import { untakenName, type NameTag } from '../../kernel/journal-names.ts';
import { type StoredJournal } from '../../storage/journals.ts';
import { markBackedUp } from '../../storage/manage.ts';
import { attempt } from './attempt.ts';
import { saveFile } from './save-file.ts';
import { db, storedJournals } from './stored-journals.ts';
import { announce, complain } from './Toast.tsx';

const hasPrivateNotes = ({ id }: StoredJournal): boolean =>
  Object.values(storedJournals()?.find((row) => row.id === id)?.notes ?? {}).some(Boolean);

/**
 * Exports journals as one file, and checks that it would import. Returns false if the player called it off.
 * `stage`, such as `turn 25`, goes into the file's name.
 */
export async function backUp(journals: readonly StoredJournal[], stage?: string): Promise<boolean> {
  const only = journals.length === 1 ? journals[0] : undefined;
  const content = new Blob(only ? journalPieces(only) : collectionPieces(journals));
  const { error } = attempt(() => {
    checkFileSize(content.size);
    journals.forEach(checkJournal);
  });
  const file = await saveFile(only?.name ?? 'Adjutant all', 'json', content, stage);
  if (file === undefined) return false;
  if (error === undefined) {
    announce(`Exported as ${file}${journals.some(hasPrivateNotes) ? ', without your private notes' : ''}`);
    // The file is what matters: on a full disk, the note of it may fail.
    await markBackedUp(db, journals).catch(() => undefined);
  } else complain(`Exported as it is, but it is no whole backup. ${error}`);
  return true;
}

/** `Name (copy)`, or `Name (copy 2)` if that is stored. */
export function freeName(name: string, tag: NameTag): string {
  return untakenName(
    name,
    (storedJournals() ?? []).map((row) => row.name),
    tag,
  );
}
