import { Show, type JSX } from 'solid-js';
import { noteOf } from '../../../campaign/turn.ts';
import { openRow } from '../../game/campaign.ts';
import { IconButton } from '../../parts/Icon.tsx';
import { Later } from '../../parts/Later.tsx';
import { lazy } from '../../parts/lazy.ts';
import { Section } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';

const PrivateNote = lazy(() => import('../../company/PrivateNote.tsx'));
const TurnTools = lazy(() => import('./TurnTools.tsx'));

/** The turn's note, and under it the turn's tools. */
export function NoteCard(props: { onEdit: () => void }): JSX.Element {
  const { record } = useSheet();
  return (
    <>
      <Show when={noteOf(record())}>
        {(text) => (
          <Section title="Note">
            <p class="user-text">{text()}</p>
          </Section>
        )}
      </Show>
      <Show when={openRow()?.notes?.[record().turn]}>
        <Later>
          <PrivateNote turn={record().turn} />
        </Later>
      </Show>
      <div class="card turn-foot no-print">
        <IconButton
          icon="edit"
          label={noteOf(record()) ? 'Edit note' : 'Add a note'}
          onClick={() => props.onEdit()}
        />
        <Later>
          <TurnTools />
        </Later>
      </div>
    </>
  );
}
