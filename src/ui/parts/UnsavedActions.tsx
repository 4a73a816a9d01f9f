import { Show, type JSX } from 'solid-js';
import { InputError } from '../../kernel/errors.ts';
import { plural } from '../../kernel/text.ts';
import { addJournal } from '../../storage/journals.ts';
import { backUp, freeName } from './backup.ts';
import { ConfirmButton } from './Confirm.tsx';
import { db, unsavedWork, type UnsavedWork } from './stored-journals.ts';
import { TaskButton } from './TaskButton.tsx';
import { announce, complain } from './Toast.tsx';

async function retry({ session }: UnsavedWork): Promise<void> {
  await session.retry();
  if (unsavedWork().some((work) => work.session === session)) complain('Still not saved.');
  else announce('Saved.');
}

async function saveCopy({ session, journal }: UnsavedWork): Promise<void> {
  const name = freeName(journal.name, 'other tab');
  await addJournal(db, { ...journal, name });
  await session.discard();
  announce(`Saved as "${name}", under Campaigns.`);
}

/** The ways out for steps that are in memory only. */
export default function UnsavedActions(props: { work: UnsavedWork }): JSX.Element {
  return (
    <div class="row">
      <TaskButton class="primary" task={() => backUp([props.work.journal])}>
        Export
      </TaskButton>
      <Show
        when={props.work.cause instanceof InputError && props.work.cause.code === 'conflict'}
        fallback={<TaskButton task={() => retry(props.work)}>Try again</TaskButton>}
      >
        <TaskButton task={() => saveCopy(props.work)}>Save as a copy</TaskButton>
      </Show>
      <ConfirmButton
        class="quiet"
        text="Discard"
        title={`Discard ${plural(props.work.steps, 'step')}?`}
        action="Discard for good"
        task={() => props.work.session.discard()}
      >
        "{props.work.journal.name}" goes back to what is stored, if anything is. Only an export can bring the
        steps back.
      </ConfirmButton>
    </div>
  );
}
