import { Show, Suspense, type JSX } from 'solid-js';
import { acceptWitness } from '../../../campaign/dice/witness.ts';
import { seatName } from '../../../kernel/journal.ts';
import { SeatForm } from '../../company/SeatForm.tsx';
import { isUnseated } from '../../company/seats.ts';
import { openRow, type LiveCampaign } from '../../game/campaign.ts';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { lazy } from '../../parts/lazy.ts';
import { Notice, Page, Section } from '../../parts/Page.tsx';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { SendTurn } from './SendTurn.tsx';
import { SetAside } from './SetAside.tsx';

const StartSharing = lazy(() => import('./StartSharing.tsx'));
const Shared = lazy(() => import('./Shared.tsx'));

function NotShared(props: { live: LiveCampaign }): JSX.Element {
  return (
    <Section title="At the table">
      <p>
        Everyone plays this campaign on their own phone, through a link. It needs a server, but no account.
      </p>
      <div class="row">
        <DialogButton class="primary" text="Share">
          {(close) => <StartSharing live={props.live} onClose={close} />}
        </DialogButton>
      </div>
      <Show when={props.live.state().witnessing?.server}>
        <Notice>
          <p>This campaign's dice come from a server, to which this device has no link.</p>
          <div class="row">
            <TaskButton task={() => props.live.act(acceptWitness(undefined))}>Use the app's dice</TaskButton>
          </div>
        </Notice>
      </Show>
    </Section>
  );
}

function Seat(props: { live: LiveCampaign }): JSX.Element {
  return (
    <Section
      title="On this device"
      actions={
        <DialogButton class="quiet" text="Change" label="Change who is playing">
          {(close) => (
            <Dialog title="Who is playing?" onClose={close}>
              <SeatForm live={props.live} onDone={close} />
            </Dialog>
          )}
        </DialogButton>
      }
    >
      <p class="user-text">
        <Show when={!isUnseated(openRow())} fallback="Nobody has said who is playing.">
          You play as <strong>{seatName(props.live.snapshot().journal.seat)}</strong>. Undo takes back your
          own steps.
        </Show>
      </p>
    </Section>
  );
}

export default function Share(): JSX.Element {
  return (
    <Page
      title="Share"
      lead={<span class="user-text">{openRow()?.name}</span>}
      actions={
        <a class="button quiet" href="#/join">
          Join by link
        </a>
      }
    >
      <WithCampaign>
        {(live) => (
          <div class="columns">
            <div class="stack">
              <SetAside live={live} />
              <Show when={openRow()?.link} keyed fallback={<NotShared live={live} />}>
                {(link) => (
                  <Suspense>
                    <Shared live={live} link={link} />
                  </Suspense>
                )}
              </Show>
            </div>
            <div class="stack">
              <Section title="By mail">
                <p>
                  Send a file and a report. When a file comes back, <a href="#/campaigns">import it</a>: you
                  see what is new before it joins this campaign.
                </p>
                <div class="row">
                  <DialogButton text="Send my turn">
                    {(close) => <SendTurn live={live} onClose={close} />}
                  </DialogButton>
                </div>
              </Section>
              <Seat live={live} />
            </div>
          </div>
        )}
      </WithCampaign>
    </Page>
  );
}
