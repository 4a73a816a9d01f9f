import { createMemo, createSignal, on, Show, untrack, type JSX } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import { beginJournal, type AnyEvent, type JournalKind } from '../../kernel/journal.ts';
import type { Command } from '../../kernel/replay.ts';
import { capitalised } from '../../kernel/text.ts';
import { addJournal } from '../../storage/journals.ts';
import { binJournal, renameJournal } from '../../storage/manage.ts';
import { Session } from '../../storage/session.ts';
import { optionsOf, Select } from './Choice.tsx';
import { choiceOf } from './chosen-journal.ts';
import { Dialog } from './Dialog.tsx';
import { Icon, IconButton } from './Icon.tsx';
import { createLive, createOpening, type Live } from './live.ts';
import { Notice, Page } from './Page.tsx';
import { PromptDialog } from './PromptDialog.tsx';
import { db, freshOrigin, journalsOfKind, storedJournals } from './stored-journals.ts';
import { TaskButton } from './TaskButton.tsx';
import { announce } from './Toast.tsx';
import { UndoButtons } from './UndoButtons.tsx';
import './workbench.css';

/**
 * The page of an aid whose work is stored: it opens the last journal of its kind, and offers new, rename,
 * delete and undo. With none stored it starts a draft, which is stored when something is first done in it.
 */
export function Workbench<E extends AnyEvent, S>(props: {
  title: string;
  /** Where its rules come from, said at the foot. */
  source: string;
  kind: JournalKind<E, S>;
  /** Wraps each undo and redo, so that the aid can refuse one. */
  guardUndo?: (command: Command<E, S>) => Command<E, S>;
  children: (live: Live<E, S>) => JSX.Element;
}): JSX.Element {
  const kind = untrack(() => props.kind);
  const { choose, row } = choiceOf(kind.id);
  const [asking, setAsking] = createSignal<'which' | 'new' | 'rename'>();
  const [deleted, setDeleted] = createSignal(0);
  const rows = createMemo(() => journalsOfKind(kind.id));
  const nextName = (): string => `${capitalised(kind.noun)} ${rows().length + 1}`;
  const begin = (name: string): ReturnType<typeof beginJournal> =>
    beginJournal(kind, name, freshOrigin(), []);
  const draft = createMemo(on(deleted, () => createLive(Session.draft(db, kind, begin(nextName())))));
  const storedId = (): string | undefined =>
    row()?.id === draft().snapshot().journal.id ? undefined : row()?.id;
  const opening = createOpening(kind, storedId);
  const live = (): Live<E, S> | undefined =>
    storedJournals() && storedId() === undefined ? draft() : opening.live();
  const guarded = (open: Live<E, S>): Live<E, S> => {
    const guard = (command: Command<E, S>): Command<E, S> => props.guardUndo?.(command) ?? command;
    return {
      ...open,
      act: (command) => open.act(guard(command)),
      dispatch: (command) => open.dispatch(guard(command)),
    };
  };
  const remove = async (id: string): Promise<void> => {
    setAsking(undefined);
    await binJournal(db, id);
    setDeleted((count) => count + 1);
    announce('Deleted. It can be brought back under Campaigns.');
  };
  return (
    <Page
      title={props.title}
      actions={
        <Show when={live()} keyed>
          {(open) => <UndoButtons live={guarded(open)} />}
        </Show>
      }
    >
      <Show when={asking() !== 'which' && asking()} keyed>
        {(what) => (
          <PromptDialog
            draft={`${what}.${row()?.id}`}
            title={`${what === 'new' ? 'New' : 'Rename this'} ${kind.noun}`}
            label="Name"
            initial={what === 'new' ? nextName() : (row()?.name ?? '')}
            submit={what === 'new' ? 'Start' : 'Rename'}
            onSubmit={(name) =>
              what === 'new'
                ? addJournal(db, begin(name)).then(choose)
                : renameJournal(db, row()?.id ?? '', name)
            }
            onClose={() => setAsking(undefined)}
          />
        )}
      </Show>
      <Show when={opening.error()}>
        {(error) => (
          <Notice tone="error">
            <p>
              {messageOf(error())} Under <a href="#/campaigns">Campaigns</a> you can export it.
            </p>
          </Notice>
        )}
      </Show>
      <Show when={live()} keyed>
        {(open) => props.children(open)}
      </Show>
      <Show when={row()}>
        {(open) => (
          <div class="saves no-print">
            <Select
              label={`Saved ${kind.noun}`}
              options={optionsOf(rows())}
              value={open().id}
              onChange={choose}
            />
            <IconButton icon="edit" label="New, rename or delete" onClick={() => setAsking('which')} />
            <Show when={asking() === 'which'}>
              <Dialog title={`This ${kind.noun}`} onClose={() => setAsking(undefined)}>
                <p class="user-text">{open().name}</p>
                <button type="button" onClick={() => setAsking('new')}>
                  <Icon name="plus" /> New {kind.noun}
                </button>
                <button type="button" onClick={() => setAsking('rename')}>
                  <Icon name="edit" /> Rename this {kind.noun}
                </button>
                <TaskButton class="danger" task={() => remove(open().id)}>
                  <Icon name="bin" /> Delete this {kind.noun}
                </TaskButton>
              </Dialog>
            </Show>
          </div>
        )}
      </Show>
      <small class="aid-source">{props.source}</small>
    </Page>
  );
}
