import { untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { recordOf } from '../../../campaign/state.ts';
import { noteOf, writeNote } from '../../../campaign/turn.ts';
import { turnText, type Turn } from '../../../ocs/calendar.ts';
import { createDraft } from '../../parts/draft.ts';
import { PromptDialog } from '../../parts/PromptDialog.tsx';
import { useSheet } from './context.ts';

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
  return (
    <PromptDialog
      draft={key}
      title={`Note for ${turnText(turn)}`}
      label="Note"
      initial={seen()}
      submit="Save note"
      multiline
      onSubmit={(text) => live.dispatch(writeNote(turn, text, seen()))}
      onClose={props.onClose}
    />
  );
}
