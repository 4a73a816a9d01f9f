import type { JSX } from 'solid-js';
import { loadAudit } from '../../../campaign/verify/load-audit.ts';
import { logReport } from '../../../campaign/report/log.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import { Icon } from '../../parts/Icon.tsx';
import { saveFile } from '../../parts/save-file.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';

/** Without this mark, Excel takes a CSV file's accents and other scripts for something else. */
const BYTE_ORDER_MARK = '\ufeff';

async function exportLog(live: LiveCampaign, format: 'md' | 'csv'): Promise<void> {
  const { journal, replay } = live.snapshot();
  const text =
    (format === 'csv' ? BYTE_ORDER_MARK : '') +
    logReport(journal.name, replay, format, await loadAudit(replay));
  const file = await saveFile(`${journal.name} log`, format, text);
  if (file !== undefined) announce(`Exported as ${file}`);
}

/** Exports the whole log, whatever part of it is on show. */
export function LogExport(props: { live: LiveCampaign }): JSX.Element {
  return (
    <>
      <TaskButton class="quiet" label="Export as Markdown" task={() => exportLog(props.live, 'md')}>
        <Icon name="download" /> Markdown
      </TaskButton>
      <TaskButton class="quiet" label="Export as CSV" task={() => exportLog(props.live, 'csv')}>
        <Icon name="download" /> CSV
      </TaskButton>
    </>
  );
}
