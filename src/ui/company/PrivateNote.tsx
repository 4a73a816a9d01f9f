import type { JSX } from 'solid-js';
import { turnText, type Turn } from '../../ocs/calendar.ts';
import { openRow } from '../game/campaign.ts';
import { DialogButton } from '../parts/DialogButton.tsx';
import { Section } from '../parts/Page.tsx';
import { PromptDialog } from '../parts/PromptDialog.tsx';
import { keepPrivateNote } from './private-notes.ts';

export default function PrivateNote(props: { turn: Turn }): JSX.Element {
  const id = (): string => openRow()?.id ?? '';
  const text = (): string => openRow()?.notes?.[props.turn] ?? '';
  return (
    <Section
      title="Private note"
      class="no-print"
      actions={
        <DialogButton class="quiet" text="Edit" label="Edit private note">
          {(close) => (
            <PromptDialog
              draft={`private-note.${id()}.${props.turn}`}
              title={`Private note for ${turnText(props.turn)}`}
              label="Note"
              initial={text()}
              submit="Save note"
              multiline
              onSubmit={(typed) => keepPrivateNote(id(), props.turn, () => typed)}
              onClose={close}
            />
          )}
        </DialogButton>
      }
    >
      <p class="user-text">{text()}</p>
      <small>
        In no backup. <a href="#/campaigns">Campaigns</a> saves it apart.
      </small>
    </Section>
  );
}
