import { Show, type JSX } from 'solid-js';
import { turnText } from '../../../ocs/calendar.ts';
import type { JournalRow } from '../../../storage/database.ts';
import { saveFile } from '../../parts/save-file.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';

const notesOf = ({ name, notes = {} }: JournalRow): string[] =>
  Object.keys(notes)
    .sort()
    .flatMap((turn) => (notes[turn] ? `## ${name}, ${turnText(turn)}\n\n${notes[turn]}\n` : []));

/** Any file with a campaign in it may be sent to an opponent, so private notes leave in a file of their own. */
export function PrivateNotes(props: { rows: readonly JournalRow[] }): JSX.Element {
  const notes = (): string[] => props.rows.flatMap(notesOf);
  const save = async (): Promise<void> => {
    const file = await saveFile('Private notes', 'md', notes().join('\n'));
    if (file !== undefined) announce(`Saved as ${file}`);
  };
  return (
    <Show when={notes().length > 0}>
      <p>Private notes are in no export, as one may reach an opponent.</p>
      <div class="row">
        <TaskButton task={save}>Save private notes as text</TaskButton>
      </div>
    </Show>
  );
}
