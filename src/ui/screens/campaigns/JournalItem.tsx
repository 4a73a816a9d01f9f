import { useNavigate } from '@solidjs/router';
import { lightFormat } from 'date-fns/lightFormat';
import { createMemo, createSignal, Show, untrack, useContext, type JSX } from 'solid-js';
import { nameKey } from '../../../kernel/journal-names.ts';
import type { JournalRow } from '../../../storage/database.ts';
import { binJournal, renameJournal } from '../../../storage/manage.ts';
import { openRow } from '../../game/campaign.ts';
import { agoText, backupText, isBackupDue } from '../../parts/backup-due.ts';
import { backUp } from '../../parts/backup.ts';
import { choiceOf } from '../../parts/chosen-journal.ts';
import { Icon, IconButton } from '../../parts/Icon.tsx';
import { Notice } from '../../parts/Page.tsx';
import { PromptDialog } from '../../parts/PromptDialog.tsx';
import { RegistryContext } from '../../parts/screen.ts';
import { db, journalsOfKind } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { fullJournal } from './examine.ts';
import { createCheck } from './health.ts';
import { SalvageButton } from './SalvageButton.tsx';

/** Release 1 let two have one name. */
const hasTwin = ({ id, kind, name }: JournalRow): boolean =>
  journalsOfKind(kind).some((row) => row.id !== id && nameKey(row.name) === nameKey(name));

async function remove({ id }: JournalRow): Promise<void> {
  await binJournal(db, id);
  announce('Moved to the bin.');
}

export function JournalItem(props: { row: JournalRow }): JSX.Element {
  const navigate = useNavigate();
  const { screens } = useContext(RegistryContext);
  const [renaming, setRenaming] = createSignal(false);
  const check = createCheck(() => props.row);
  const { choose } = choiceOf(untrack(() => props.row.kind));
  const aid = createMemo(() => screens.find(({ path }) => path === `/aids/${props.row.kind}`));
  const twin = createMemo(() => hasTwin(props.row));
  const isOpen = (): boolean => openRow()?.id === props.row.id;
  const open = (): void => {
    choose(props.row.id);
    navigate(aid()?.path ?? '/');
  };
  const exportIt = async (): Promise<boolean> => {
    const stage = check.summary()?.stage;
    return backUp([await fullJournal(props.row.id)], stage);
  };
  return (
    <li class="stack tight" ref={check.watch} data-checked={check.done()}>
      <div>
        <h3 class="user-text">
          {props.row.name}{' '}
          <Show when={isOpen()}>
            <span class="badge good">current</span>
          </Show>{' '}
          <Show when={props.row.link}>
            <span class="badge">shared</span>
          </Show>
        </h3>
        <p>
          {[
            aid()?.title ?? check.summary()?.game,
            check.summary()?.standing ?? (!check.done() && 'Checking…'),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <small>
          <Show when={twin()}>Added {lightFormat(props.row.createdAt, 'yyyy-MM-dd HH:mm:ss')} · </Show>
          Changed {agoText(props.row.changedAt)} ·{' '}
          <span classList={{ 'badge warn': isBackupDue(props.row) }}>{backupText(props.row)}</span>
        </small>
      </div>
      <Show when={check.fault()}>
        {(fault) => (
          <Notice tone="warn">
            <p>
              <Show when={!fault().newer} fallback={fault().cause}>
                <strong>Not whole.</strong> {fault().cause} An export keeps all that is left of it.
              </Show>
            </p>
            <Show when={fault().salvage}>{(salvage) => <SalvageButton salvage={salvage()} />}</Show>
          </Notice>
        )}
      </Show>
      <div class="row campaigns-actions">
        <button type="button" aria-label={`Open ${props.row.name}`} onClick={open}>
          Open
        </button>
        <TaskButton label={`Export ${props.row.name}`} task={exportIt}>
          Export
        </TaskButton>
        <IconButton icon="edit" label={`Rename ${props.row.name}`} onClick={() => setRenaming(true)} />
        <TaskButton class="icon-button" label={`Delete ${props.row.name}`} task={() => remove(props.row)}>
          <Icon name="bin" />
        </TaskButton>
      </div>
      <Show when={renaming()}>
        <PromptDialog
          draft={`rename.${props.row.id}`}
          title="Rename"
          label="Name"
          initial={props.row.name}
          submit="Rename"
          onSubmit={(name) => renameJournal(db, props.row.id, name)}
          onClose={() => setRenaming(false)}
        />
      </Show>
    </li>
  );
}
