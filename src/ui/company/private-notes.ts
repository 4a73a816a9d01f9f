import { MAX_NOTE_LENGTH } from '../../campaign/fields.ts';
import { InputError } from '../../kernel/errors.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { keepBeside } from '../../storage/manage.ts';
import { db } from '../parts/stored-journals.ts';

/** Changes a turn's private note, which lies beside the journal and so reaches no export and no other device. */
export function keepPrivateNote(id: string, turn: Turn, change: (kept: string) => string): Promise<void> {
  return keepBeside(db, id, ({ notes = {} }) => {
    const text = change(notes[turn] ?? '').trim();
    if (text.length > MAX_NOTE_LENGTH) {
      throw new InputError('too-long', `A note can have at most ${MAX_NOTE_LENGTH} characters.`);
    }
    return { notes: { ...notes, [turn]: text } };
  });
}
