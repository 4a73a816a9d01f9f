import { onMount, Show, untrack, type JSX } from 'solid-js';
import type { ReportFormat } from '../../../campaign/report/document.ts';
import { loadAudit } from '../../../campaign/verify/load-audit.ts';
import { turnReport } from '../../../campaign/report/turn.ts';
import { openRow } from '../../game/campaign.ts';
import { backupText, isBackupDue } from '../../parts/backup-due.ts';
import { backUp } from '../../parts/backup.ts';
import { CopyButton } from '../../parts/CopyButton.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { lazy } from '../../parts/lazy.ts';
import { Disclosure, Notice } from '../../parts/Page.tsx';
import { SAFARI_WARNING, safariMayClear } from '../../parts/persistence.ts';
import { useQuery } from '../../parts/query.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { useSheet } from './context.ts';

const NewTracker = lazy(() => import('./own/NewTracker.tsx'));
const RemindersDialog = lazy(() => import('./own/RemindersDialog.tsx'));
const BranchDialog = lazy(() => import('./dialogs/BranchDialog.tsx'));

/** What is out of the way until wanted: trackers, reminders, sending the turn on show, a branch and the backup. */
export default function TurnTools(): JSX.Element {
  const { live, campaign, record, editable } = useSheet();
  // The link under More asks for the tools, once.
  const query = useQuery();
  const asked = untrack(() => query.flag('tools'));
  let section: HTMLElement | undefined;
  onMount(() => {
    if (!asked) return;
    query.set({ tools: undefined });
    // After the router has scrolled the new page to its top.
    requestAnimationFrame(() => section?.scrollIntoView({ block: 'center' }));
  });
  const lastBackup = (): string | undefined => {
    const row = openRow();
    return row && backupText(row);
  };
  const isDue = (): boolean => {
    const row = openRow();
    return row !== undefined && isBackupDue(row);
  };
  const report = async (format: ReportFormat): Promise<string> => {
    const { journal, replay: whole } = live.snapshot();
    const audit = await loadAudit(whole);
    return turnReport(journal.name, campaign(), record(), format, { whole, audit });
  };
  return (
    <section ref={(element) => (section = element)} class="turn-tools no-print" aria-label="Share and keep">
      <Disclosure
        open={asked}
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
          <CopyButton what="This turn" text={() => report('text')} done="Copied as text.">
            Copy as text
          </CopyButton>
          <CopyButton what="This turn" text={() => report('md')} done="Copied as Markdown.">
            Copy as Markdown
          </CopyButton>
          <DialogButton text="Branch from this turn">
            {(close) => <BranchDialog onClose={close} />}
          </DialogButton>
          <a class="button" href="#/share">
            Play with others
          </a>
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
    </section>
  );
}
