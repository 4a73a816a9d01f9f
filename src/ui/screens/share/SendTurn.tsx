import { createMemo, createResource, untrack, type JSX } from 'solid-js';
import { loadAudit } from '../../../campaign/verify/load-audit.ts';
import { formatLog } from '../../../campaign/report/log.ts';
import { rowsSince } from '../../../campaign/report/since.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { tipsOf } from '../../../kernel/journal.ts';
import { keepBeside } from '../../../storage/manage.ts';
import { News } from '../../company/News.tsx';
import { openRow, type LiveCampaign } from '../../game/campaign.ts';
import { backUp } from '../../parts/backup.ts';
import { CopyButton } from '../../parts/CopyButton.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { db } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';

/** The campaign's file, and a report of all since the last one. Until something is new, it is that one's again. */
export function SendTurn(props: { live: LiveCampaign; onClose: () => void }): JSX.Element {
  const { journal, replay: now } = untrack(() => props.live.snapshot());
  const tips = tipsOf(journal.entries);
  const since = untrack(openRow)?.mailed?.find((sent) => !sameJson(sent, tips)) ?? [];
  const [audit] = createResource(() => loadAudit(now), { initialValue: undefined });
  const turns = createMemo(() => rowsSince(now, since, audit.latest));
  const span = since.length > 0 ? 'since the last file' : 'from the start';
  const send = async (): Promise<void> => {
    if (!(await backUp([journal], `turn ${now.state.records.length}`))) return;
    await keepBeside(db, journal.id, () => ({ mailed: [tips, since] }));
  };
  return (
    <Dialog title="Send my turn" onClose={props.onClose}>
      <p>Put the report in your mail, and attach the file. The report has all {span}, undone rolls too.</p>
      <News title="Report" turns={turns()} />
      <small>
        Nothing private is in the file, but its seed is: whoever holds it can foresee the app's dice.
      </small>
      <div class="action-bar">
        <CopyButton
          what="The report"
          done="Copied the report."
          text={() => formatLog(`${journal.name}, ${span}`, turns(), 'text')}
        >
          Copy the report
        </CopyButton>
        <TaskButton class="primary" task={send}>
          Send the file
        </TaskButton>
      </div>
    </Dialog>
  );
}
