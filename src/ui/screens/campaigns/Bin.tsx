import { untrack, type JSX } from 'solid-js';
import { listText } from '../../../kernel/text.ts';
import type { JournalRow } from '../../../storage/database.ts';
import { emptyBin, restoreJournal } from '../../../storage/manage.ts';
import { agoText } from '../../parts/backup-due.ts';
import { Confirm } from '../../parts/Confirm.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Section } from '../../parts/Page.tsx';
import { db } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { createCheck } from './health.ts';
import { RowList } from './RowList.tsx';

async function restore({ id }: JournalRow): Promise<void> {
  announce(`"${await restoreJournal(db, id)}" is back.`);
}

function Binned(props: { row: JournalRow }): JSX.Element {
  const check = createCheck(() => props.row);
  return (
    <li class="campaigns-binned" ref={check.watch}>
      <div>
        <h3 class="user-text">{props.row.name}</h3>
        <small>
          {check.summary()?.standing ?? (check.done() ? 'Not readable' : 'Checking…')} · binned{' '}
          {agoText(props.row.binnedAt ?? 0)}
        </small>
      </div>
      <TaskButton label={`Bring back ${props.row.name}`} task={() => restore(props.row)}>
        Bring back
      </TaskButton>
    </li>
  );
}

/** What was deleted or replaced. It stays until the player empties the bin. */
export function Bin(props: { rows: readonly JournalRow[] }): JSX.Element {
  return (
    <Section
      title="Bin"
      actions={
        <DialogButton class="quiet" text="Empty the bin">
          {(close) => {
            // Only what the question names is erased, whatever another tab bins meanwhile.
            const rows = untrack(() => props.rows);
            const ids = rows.map(({ id }) => id);
            return (
              <Confirm
                title="Empty the bin?"
                action="Erase for good"
                task={() => emptyBin(db, ids)}
                onClose={close}
              >
                This erases {listText(rows.map(({ name }) => `"${name}"`))}. It cannot be undone.
              </Confirm>
            );
          }}
        </DialogButton>
      }
    >
      <RowList rows={props.rows} item={Binned} />
    </Section>
  );
}
