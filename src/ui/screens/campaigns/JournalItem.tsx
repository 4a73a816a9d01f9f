import { useNavigate } from '@solidjs/router';
import {
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  Show,
  useContext,
  type Accessor,
  type JSX,
} from 'solid-js';
import type { JournalRow } from '../../../storage/database.ts';
import { binJournal, renameJournal } from '../../../storage/manage.ts';
import { chooseCampaign, openRow } from '../../game/campaign.ts';
import { agoText, backUp, backupText, isBackupDue } from '../../parts/backup.ts';
import { Icon, IconButton } from '../../parts/Icon.tsx';
import { Notice } from '../../parts/Page.tsx';
import { createPreference } from '../../parts/preference.ts';
import { PromptDialog } from '../../parts/PromptDialog.tsx';
import { RegistryContext } from '../../parts/screen.ts';
import { db, unsavedWork } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { examine, fullJournal, isCampaign, type Health } from './examine.ts';
import { SalvageButton } from './SalvageButton.tsx';

/** Checks a journal now, and again whenever it has changed. */
export function createHealth(row: Accessor<JournalRow>): Accessor<Health | undefined> {
  const { aidKinds } = useContext(RegistryContext);
  const [health, setHealth] = createSignal<Health>();
  const held = (): number | undefined => unsavedWork().find(({ journal }) => journal.id === row().id)?.steps;
  const version = createMemo(() => [row().head, row().name, held()].join());
  createEffect(
    on(version, () => {
      let current = true;
      onCleanup(() => (current = false));
      void examine(row().id, aidKinds).then((now) => current && setHealth(now));
    }),
  );
  return health;
}

async function remove({ id }: JournalRow): Promise<void> {
  await binJournal(db, id);
  announce('Moved to the bin.');
}

export function JournalItem(props: { row: JournalRow }): JSX.Element {
  const navigate = useNavigate();
  const { screens } = useContext(RegistryContext);
  const [renaming, setRenaming] = createSignal(false);
  const health = createHealth(() => props.row);
  const aid = createMemo(() => screens.find(({ path }) => path === `/aids/${props.row.kind}`));
  const isOpen = (): boolean => openRow()?.id === props.row.id;
  const open = (): void => {
    const { id, kind } = props.row;
    (isCampaign(props.row) ? chooseCampaign : createPreference(`open.${kind}`)[1])(id);
    navigate(aid()?.path ?? '/');
  };
  return (
    <li class="stack tight">
      <div>
        <h3 class="user-text">
          {props.row.name}{' '}
          <Show when={isOpen()}>
            <span class="badge good">current</span>
          </Show>
        </h3>
        <p>{[aid()?.title, health() ? health()?.standing : 'Checking…'].filter(Boolean).join(' · ')}</p>
        <small>
          Changed {agoText(props.row.changedAt)} ·{' '}
          <span classList={{ 'badge warn': isBackupDue(props.row) }}>{backupText(props.row)}</span>
        </small>
      </div>
      <Show when={health()?.fault}>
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
        <TaskButton
          label={`Export ${props.row.name}`}
          task={() => fullJournal(props.row.id).then((journal) => backUp([journal]))}
        >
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
