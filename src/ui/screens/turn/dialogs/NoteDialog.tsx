import { untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { mergedNote } from '../../../../campaign/basis.ts';
import { recordOf } from '../../../../campaign/state.ts';
import { noteOf, writeNote } from '../../../../campaign/turn.ts';
import { turnText, type Turn } from '../../../../ocs/calendar.ts';
import { keepPrivateNote } from '../../../company/private-notes.ts';
import { Toggle } from '../../../parts/Choice.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { PromptDialog } from '../../../parts/PromptDialog.tsx';
import { useSheet } from '../context.ts';

/** Edits the note of one turn, whatever another tab does to that note or to the turn meanwhile. */
export default function NoteDialog(props: { turn: Turn; onClose: () => void }): JSX.Element {
  const { live, campaign } = useSheet();
  const turn = untrack(() => props.turn);
  const key = `note.${live.snapshot().journal.id}.${turn}`;
  const [typed] = createDraft(key, v.optional(v.string()), undefined);
  // The note that the draft began from.
  const [seen, setSeen] = createDraft(`${key}.from`, v.string(), '');
  const record = recordOf(campaign(), turn);
  if (record && typed() === undefined) setSeen(noteOf(record));
  const [hidden, setHidden, clearHidden] = createDraft(`${key}.private`, v.boolean(), false);
  const save = async (text: string): Promise<void> => {
    if (!hidden()) return live.dispatch(writeNote(turn, text, seen()));
    // What was added here joins the turn's private note.
    const from = text === seen() ? '' : seen();
    await keepPrivateNote(live.snapshot().journal.id, turn, (kept) => mergedNote(from, text, kept));
    clearHidden();
  };
  return (
    <PromptDialog
      draft={key}
      title={`Note for ${turnText(turn)}`}
      label="Note"
      initial={seen()}
      submit="Save note"
      multiline
      onSubmit={save}
      onClose={props.onClose}
    >
      <Toggle
        label="Private"
        hint={`It stays in this browser: in no log, file or backup.${seen() && ' What was saved before stays in the log.'}`}
        checked={hidden()}
        onChange={setHidden}
      />
    </PromptDialog>
  );
}
