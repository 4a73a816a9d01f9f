import { createSignal, For, Show, Suspense, type JSX } from 'solid-js';
import { retract } from '../../../campaign/corrections/commands.ts';
import { inForce } from '../../../campaign/corrections/in-force.ts';
import { correctionDetails, correctionTitle } from '../../../campaign/corrections/words.ts';
import type { Correction } from '../../../campaign/state.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { openCampaign, type LiveCampaign } from '../../game/campaign.ts';
import { FileButton } from '../../parts/FileButton.tsx';
import { lazy } from '../../parts/lazy.ts';
import { Notice, Page, Section } from '../../parts/Page.tsx';
import { saveFile } from '../../parts/save-file.ts';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import { AllTables } from './AllTables.tsx';

const ErrataDialog = lazy(() => import('./ErrataDialog.tsx'));

function Item(props: { live: LiveCampaign; correction: Correction }): JSX.Element {
  const event = (): Correction['event'] => props.correction.event;
  const takeBack = async (): Promise<void> => {
    await props.live.dispatch(retract(props.live.state().current.turn, event().id));
    announce('Taken back, from this turn on.');
  };
  return (
    <li class="tables-correction">
      <div class="stack tight">
        <strong>{correctionTitle(event())}</strong>
        <For each={correctionDetails(event())}>{(line) => <small>{line}</small>}</For>
        <small>
          From {turnText(event().turn)}.{props.correction.idle && ' The tables say this without it.'}
        </small>
        <Show when={props.correction.fault}>
          {(fault) => <Notice tone="warn">It does not fit the tables, and is left out. {fault()}</Notice>}
        </Show>
      </div>
      <Show when={!props.live.state().current.closed}>
        <TaskButton class="quiet no-print" label={`Take back: ${correctionTitle(event())}`} task={takeBack}>
          Take back
        </TaskButton>
      </Show>
    </li>
  );
}

function Errata(props: { live: LiveCampaign }): JSX.Element {
  const [file, setFile] = createSignal<File>();
  const save = async (): Promise<void> => {
    const campaign = props.live.state();
    const { formatErrata } = await import('../../../campaign/corrections/errata.ts');
    const name = await saveFile(`${campaign.game.id} errata`, 'json', formatErrata(campaign));
    if (name) announce(`Saved as ${name}.`);
  };
  return (
    <Section title="Errata set" class="no-print">
      <p class="muted">Corrections as a small file, for your opponent or your next campaign of this game.</p>
      <div class="row">
        <Show when={inForce(props.live.state().current).length > 0}>
          <TaskButton task={save}>Save as a file</TaskButton>
        </Show>
        <Show when={!props.live.state().current.closed}>
          <FileButton onFile={setFile}>Apply a file</FileButton>
        </Show>
      </div>
      <Suspense>
        <Show when={file()} keyed>
          {(chosen) => <ErrataDialog live={props.live} file={chosen} onClose={() => setFile(undefined)} />}
        </Show>
      </Suspense>
    </Section>
  );
}

/** All of the open campaign's corrections, the latest first. */
export default function Corrections(): JSX.Element {
  return (
    <Page title="Corrections" actions={<AllTables />}>
      <Show
        when={openCampaign()}
        keyed
        fallback={<p class="card muted">Corrections belong to a campaign, and none is open.</p>}
      >
        {(live) => (
          <>
            <div class="card">
              <ul class="list">
                <For
                  each={live.state().current.corrections?.toReversed()}
                  fallback={
                    <li class="muted">None so far. Where your copy differs from a table, tap the cell.</li>
                  }
                >
                  {(correction) => <Item live={live} correction={correction} />}
                </For>
              </ul>
            </div>
            <Errata live={live} />
          </>
        )}
      </Show>
    </Page>
  );
}
