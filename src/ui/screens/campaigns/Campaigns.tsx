import { createMemo, createSignal, Show, useContext, type JSX } from 'solid-js';
import { listText } from '../../../kernel/text.ts';
import type { JournalRow } from '../../../storage/database.ts';
import type { StoredJournal } from '../../../storage/journals.ts';
import { openRow } from '../../game/campaign.ts';
import { ownGames } from '../../game/own-games.ts';
import { backUp } from '../../parts/backup.ts';
import { FileButton } from '../../parts/FileButton.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Notice, Page, Section } from '../../parts/Page.tsx';
import { RegistryContext } from '../../parts/screen.ts';
import { storedJournals } from '../../parts/stored-journals.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { Bin } from './Bin.tsx';
import { examine, fullJournal, isCampaign } from './examine.ts';
import { gameJournals } from './game-journals.ts';
import { ImportDialog } from './ImportDialog.tsx';
import { JournalItem } from './JournalItem.tsx';
import { PrivateNotes } from './PrivateNotes.tsx';
import { RowList } from './RowList.tsx';
import { StorageState } from './StorageState.tsx';
import './campaigns.css';

export default function Campaigns(): JSX.Element {
  const { aidKinds } = useContext(RegistryContext);
  const [file, setFile] = createSignal<File>();
  const [leftOut, setLeftOut] = createSignal<readonly string[]>([]);
  const all = (): readonly JournalRow[] => storedJournals() ?? [];
  const kept = createMemo(() => all().filter(({ binnedAt }) => binnedAt === undefined));
  const binned = createMemo(() => all().filter(({ binnedAt }) => binnedAt !== undefined));
  // The open one leads, so that it is among those that are drawn.
  const campaigns = createMemo(() => {
    const open = openRow();
    return [...(open ? [open] : []), ...kept().filter((row) => isCampaign(row) && row.id !== open?.id)];
  });
  const others = createMemo(() => kept().filter((row) => !isCampaign(row)));
  // A file with a damaged journal in it would be no whole backup.
  const exportAll = async (): Promise<void> => {
    const whole: StoredJournal[] = [];
    const damaged: string[] = [];
    for (const { id, name } of kept()) {
      if ((await examine(id, aidKinds)).fault) damaged.push(`"${name}"`);
      else whole.push(await fullJournal(id));
    }
    setLeftOut(damaged);
    whole.push(...gameJournals());
    if (whole.length > 0) await backUp(whole);
  };
  return (
    <Page title="Campaigns">
      <div class="row campaigns-top no-print">
        <a class="button primary" href="#/new" aria-label="New campaign">
          <Icon name="plus" /> New
        </a>
        <FileButton label="Import a file" onFile={setFile}>
          <Icon name="upload" /> Import
        </FileButton>
        <TaskButton disabled={kept().length + ownGames().length === 0} task={exportAll}>
          <Icon name="download" /> Export all
        </TaskButton>
      </div>
      <Show when={leftOut().length > 0}>
        <Notice tone="error">
          Left out of the export, as not readable: {listText(leftOut())}. Export each by itself.
        </Notice>
      </Show>
      <div class="columns">
        <div class="stack">
          <Section title="Your campaigns">
            <Show
              when={campaigns().length > 0}
              fallback={<p class="muted">{storedJournals() && 'None yet. Start one, or import a file.'}</p>}
            >
              <RowList rows={campaigns()} item={JournalItem} />
            </Show>
          </Section>
          <Show when={others().length > 0}>
            <Section title="Other games">
              <RowList rows={others()} item={JournalItem} />
            </Section>
          </Show>
        </div>
        <div class="stack">
          <Show when={binned().length > 0}>
            <Bin rows={binned()} />
          </Show>
          <Section title="Storage">
            <StorageState />
            <PrivateNotes rows={campaigns()} />
          </Section>
        </div>
      </div>
      <Show when={file()} keyed>
        {(chosen) => <ImportDialog file={chosen} onClose={() => setFile(undefined)} />}
      </Show>
    </Page>
  );
}
