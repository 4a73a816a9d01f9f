import { createSignal, lazy, Show, type JSX } from 'solid-js';
import type { ReportFormat } from '../../../campaign/report/document.ts';
import { loadAudit } from '../../../campaign/load-audit.ts';
import { turnReport } from '../../../campaign/report/turn.ts';
import { openRow } from '../../game/campaign.ts';
import { backUp, backupText, isBackupDue } from '../../parts/backup.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Disclosure, Notice } from '../../parts/Page.tsx';
import { SAFARI_WARNING, safariMayClear } from '../../parts/persistence.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { useSheet } from './context.ts';

const NewTracker = lazy(() => import('./own/NewTracker.tsx'));
const RemindersDialog = lazy(() => import('./own/RemindersDialog.tsx'));
const BranchDialog = lazy(() => import('./BranchDialog.tsx'));

/** What is out of the way until wanted: trackers, reminders, sending the turn on show, a branch and the backup. */
export default function TurnTools(): JSX.Element {
  const { live, campaign, record, editable } = useSheet();
  // The report, if the browser would not take it: there is no clipboard on an address that is not https.
  const [uncopied, setUncopied] = createSignal<string>();
  const lastBackup = (): string | undefined => {
    const row = openRow();
    return row && backupText(row);
  };
  const isDue = (): boolean => {
    const row = openRow();
    return row !== undefined && isBackupDue(row);
  };
  const copy = async (format: ReportFormat): Promise<void> => {
    const { journal, replay: whole } = live.snapshot();
    const audit = await loadAudit(whole);
    const text = turnReport(journal.name, campaign(), record(), format, { whole, audit });
    try {
      await navigator.clipboard.writeText(text);
      announce(format === 'md' ? 'Copied as Markdown.' : 'Copied as text.');
    } catch {
      setUncopied(text);
    }
  };
  return (
    <section class="turn-tools no-print" aria-label="Share and keep">
      <Disclosure
        summary={
          <span>
            Track, remind, share <small>{!isDue() && lastBackup()}</small>
          </span>
        }
      >
        <div class="fields">
          <Show when={editable()}>
            <DialogButton text="Track a count">{(close) => <NewTracker onClose={close} />}</DialogButton>
            <DialogButton text="Remind me">{(close) => <RemindersDialog onClose={close} />}</DialogButton>
          </Show>
          <TaskButton task={() => copy('text')}>Copy as text</TaskButton>
          <TaskButton task={() => copy('md')}>Copy as Markdown</TaskButton>
          <DialogButton text="Branch from this turn">
            {(close) => <BranchDialog onClose={close} />}
          </DialogButton>
          <a class="button" href="#/table">
            Table view
          </a>
        </div>
      </Disclosure>
      <TaskButton
        class="back-up quiet"
        task={() => backUp([live.snapshot().journal], `turn ${campaign().records.length}`)}
      >
        Back up
      </TaskButton>
      <Show when={isDue()}>
        <Notice tone="warn">
          <p>
            <strong>Time for a backup.</strong> {lastBackup()}. {safariMayClear() && SAFARI_WARNING}
          </p>
        </Notice>
      </Show>
      <Show when={uncopied()}>
        {(text) => (
          <Dialog title="Copy this turn" onClose={() => setUncopied(undefined)}>
            <p>The browser did not let the app copy it. Copy it from here.</p>
            <textarea
              aria-label="This turn"
              readOnly
              autofocus
              rows={12}
              value={text()}
              onFocus={(event) => event.currentTarget.select()}
            />
          </Dialog>
        )}
      </Show>
    </section>
  );
}
