import type { JSX } from 'solid-js';
import { binJournal } from '../../../storage/manage.ts';
import { Notice } from '../../parts/Page.tsx';
import { db } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';

async function remove(id: string): Promise<void> {
  await binJournal(db, id);
  announce('Moved the sample to the bin.');
}

export default function SampleNotice(props: { id: string }): JSX.Element {
  return (
    <div class="no-print">
      <Notice>
        <p>
          <strong>This is a sample.</strong> A row's table icon shows why. Read the <a href="#/log">log</a>,
          or play on.
        </p>
        <div class="row">
          <a class="button" href="#/new">
            Start my own
          </a>
          <TaskButton class="quiet" task={() => remove(props.id)}>
            Delete sample
          </TaskButton>
        </div>
      </Notice>
    </div>
  );
}
