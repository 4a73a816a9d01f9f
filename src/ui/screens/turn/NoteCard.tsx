import { lazy, Show, type JSX } from 'solid-js';
import { noteOf } from '../../../campaign/turn.ts';
import { Later } from '../../parts/Later.tsx';
import { Section } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';

const TurnTools = lazy(() => import('./TurnTools.tsx'));

/** The turn's note, and under it the turn's tools. */
export function NoteCard(props: { onEdit: () => void }): JSX.Element {
  const { record } = useSheet();
  return (
    <>
      <Section
        title="Note"
        actions={
          <button type="button" class="quiet no-print" aria-haspopup="dialog" onClick={() => props.onEdit()}>
            {noteOf(record()) ? 'Edit note' : 'Add a note'}
          </button>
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
