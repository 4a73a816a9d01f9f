import { lazy, Show, type JSX } from 'solid-js';
import { noteOf, writeNote } from '../../../campaign/turn.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Later } from '../../parts/Later.tsx';
import { Section } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';

const PromptDialog = lazy(async () => ({
  default: (await import('../../parts/PromptDialog.tsx')).PromptDialog,
}));

const TurnTools = lazy(() => import('./TurnTools.tsx'));

/** The turn's note, and under it the turn's tools. */
export function NoteCard(): JSX.Element {
  const { live, record, turn } = useSheet();
  return (
    <>
      <Section
        title="Note"
        actions={
          <DialogButton class="quiet" text={noteOf(record()) ? 'Edit note' : 'Add a note'}>
            {(close) => (
              <PromptDialog
                draft={`note.${live.snapshot().journal.id}.${turn()}`}
                title={`Note for ${turnText(turn())}`}
                label="Note"
                initial={noteOf(record())}
                submit="Save note"
                multiline
                onSubmit={(text) => live.dispatch(writeNote(turn(), text))}
                onClose={close}
              />
            )}
          </DialogButton>
        }
      >
        <Show when={noteOf(record())}>{(text) => <p class="user-text">{text()}</p>}</Show>
      </Section>
      <Later>
        <TurnTools />
      </Later>
    </>
  );
}
