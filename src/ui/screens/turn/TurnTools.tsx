import { createSignal, lazy, Show, type JSX } from 'solid-js';
import type { ReportFormat } from '../../../campaign/report/document.ts';
import { turnReport } from '../../../campaign/report/turn.ts';
import { openRow } from '../../game/campaign.ts';
import { backUp, backupText, isBackupDue } from '../../parts/backup.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { Notice, Section } from '../../parts/Page.tsx';
import { SAFARI_WARNING, safariMayClear } from '../../parts/persistence.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { useSheet } from './context.ts';

const BranchDialog = lazy(() => import('./BranchDialog.tsx'));

/** When the last backup was. It gains colour when one is due, and never stands in the way. */
function BackupNudge(): JSX.Element {
  const { live } = useSheet();
  const BackUp = (props: { class?: string }): JSX.Element => (
    <TaskButton
      class={props.class}
      task={() => backUp([live.snapshot().journal], `turn ${live.state().records.length}`)}
    >
      Back up
    </TaskButton>
  );
  return (
    <Show when={openRow()}>
      {(row) => (
        <Show
          when={isBackupDue(row())}
          fallback={
            <div class="row spread">
              <small>{backupText(row())}</small>
              <BackUp class="quiet" />
            </div>
          }
        >
          <Notice tone="warn">
            <p>
              <strong>Time for a backup.</strong> {backupText(row())}. {safariMayClear() && SAFARI_WARNING}
            </p>
            <div class="row">
              <BackUp />
            </div>
          </Notice>
        </Show>
      )}
    </Show>
  );
}

/** Sends the turn on show to the opponent, branches from it, and backs the campaign up. */
export default function TurnTools(): JSX.Element {
  const { live, campaign, record } = useSheet();
  // The report, if the browser would not take it: there is no clipboard on an address that is not https.
  const [uncopied, setUncopied] = createSignal<string>();
  const copy = async (format: ReportFormat): Promise<void> => {
    const text = turnReport(live.snapshot().journal.name, campaign(), record(), format);
    try {
      await navigator.clipboard.writeText(text);
      announce(format === 'md' ? 'Copied as Markdown.' : 'Copied as text.');
    } catch {
      setUncopied(text);
    }
  };
  return (
    <Section title="Share and keep" class="no-print">
      <div class="row">
        <TaskButton task={() => copy('text')}>Copy as text</TaskButton>
        <TaskButton task={() => copy('md')}>Copy as Markdown</TaskButton>
        <DialogButton text="Branch from this turn">
          {(close) => <BranchDialog onClose={close} />}
        </DialogButton>
      </div>
      <BackupNudge />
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
    </Section>
  );
}
