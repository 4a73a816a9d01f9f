import { untrack, type JSX } from 'solid-js';
import { listText } from '../../../kernel/text.ts';
import type { JournalRow } from '../../../storage/database.ts';
import { emptyBin, restoreJournal } from '../../../storage/manage.ts';
import { agoText, freeName } from '../../parts/backup.ts';
import { Confirm } from '../../parts/Confirm.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Section } from '../../parts/Page.tsx';
import { db, journalsOfKind } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { createHealth } from './JournalItem.tsx';
import { RowList } from './RowList.tsx';

async function restore({ id, kind, name }: JournalRow): Promise<void> {
  // What replaced it may have its name.
  const clash = journalsOfKind(kind).some((row) => row.name === name);
  const free = clash ? freeName(name, 'from the bin') : name;
  await restoreJournal(db, id, free);
  announce(`"${free}" is back.`);
}

function Binned(props: { row: JournalRow }): JSX.Element {
  const health = createHealth(() => props.row);
  return (
    <li class="campaigns-binned">
      <div>
        <h3 class="user-text">{props.row.name}</h3>
        <small>
          {health()?.standing ?? (health() ? 'Not readable' : 'Checking…')} · binned{' '}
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
