import { For, Show, type JSX } from 'solid-js';
import { acceptWitness, keepRolls } from '../../../campaign/dice/witness.ts';
import { seatName } from '../../../kernel/journal.ts';
import { retiredText } from '../../../sharing/shared-journal.ts';
import { statusText } from '../../company/sync-words.ts';
import { sync, type Sync } from '../../company/sync.ts';
import { takeServerDice } from '../../company/witnessed.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import { ConfirmButton } from '../../parts/Confirm.tsx';
import { Notice, Section } from '../../parts/Page.tsx';
import { TaskButton } from '../../parts/TaskButton.tsx';
import { Invitation } from './Invitation.tsx';
import { openRoom, setLink } from './open-room.ts';

function Connection(props: { now: Sync }): JSX.Element {
  const trouble = (): string | undefined => props.now.fault() ?? props.now.status().refusal?.message;
  return (
    <>
      <Show when={props.now.retiredBy()}>
        {(by) => (
          <Notice tone="warn">
            <p class="user-text">{retiredText(by())} When you open it, your steps go with you.</p>
          </Notice>
        )}
      </Show>
      <Show when={props.now.status().state === 'offline' || trouble()}>
        <Notice tone={trouble() ? 'warn' : 'info'}>
          <p>
            {trouble() ?? 'The server cannot be reached.'} The whole campaign is on this device, and it
            catches up later.
          </p>
          <div class="row">
            <TaskButton task={() => props.now.shared.room.settled()}>Try now</TaskButton>
          </div>
        </Notice>
      </Show>
      <ul class="row present" aria-label="Connected">
        <For each={props.now.others()} fallback={<li class="badge">Nobody else is connected</li>}>
          {({ name, side }) => <li class="badge good user-text">{side ? `${name}, ${side}` : name}</li>}
        </For>
      </ul>
    </>
  );
}

function Dice(props: { live: LiveCampaign; now: Sync }): JSX.Element {
  const witnessed = (): boolean => !!props.live.state().witnessing?.server;
  const change = (): Promise<void> =>
    witnessed()
      ? props.live.dispatch(acceptWitness(undefined))
      : takeServerDice(props.live, props.now.shared);
  return (
    <div class="row spread">
      <span>{witnessed() ? 'Dice are witnessed by the server.' : "Dice come from the campaign's seed."}</span>
      <ConfirmButton
        class="quiet"
        text="Change"
        label="Change the dice"
        title={witnessed() ? "Go back to the seed's dice?" : 'Have the dice witnessed?'}
        action="Change the dice"
        task={change}
      >
        {witnessed()
          ? 'Whoever holds the campaign could foresee them.'
          : 'The server then draws and signs each roll, which needs a connection.'}{' '}
        It holds for everyone, and the log says so.
      </ConfirmButton>
    </div>
  );
}

function renew(live: LiveCampaign, { shared }: Sync): Promise<void> {
  // The new room has only what this device gives it.
  const catchUp = async (): Promise<void> => {
    await shared.room.settled().catch(() => undefined);
    await live.dispatch(keepRolls(shared.rolls));
    await shared.retire(seatName(live.snapshot().journal.seat)).catch(() => undefined);
  };
  return openRoom(live, shared.room.link.server, !!live.state().witnessing?.server, catchUp);
}

/** A campaign that is shared: who is there, its link, and the ways to end it. */
export default function Shared(props: { live: LiveCampaign; link: string }): JSX.Element {
  return (
    <Show when={sync()} keyed>
      {(now) => (
        <Section title="At the table" actions={<span class="badge">{statusText(now)}</span>}>
          <Connection now={now} />
          <Invitation link={props.link} online={['sending', 'sent'].includes(now.status().state)} />
          <Show when={!now.shared.room.link.readOnly}>
            <Dice live={props.live} now={now} />
          </Show>
          <div class="row">
            <Show when={!now.shared.room.link.readOnly}>
              <ConfirmButton
                text="New link"
                title="Make a new link?"
                action="Make a new link"
                task={() => renew(props.live, now)}
              >
                Whoever has only the old link keeps what they have, is told so, and sees nothing that follows.
                Everyone who stays must open the new one.
              </ConfirmButton>
            </Show>
            <ConfirmButton
              text="Stop sharing"
              title="Stop sharing here?"
              action="Stop"
              task={() => setLink(props.live, undefined)}
            >
              This device keeps the campaign and forgets the link. The others play on.
              {now.status().unsent > 0 && ' Some of your steps may not have reached them.'}
            </ConfirmButton>
          </div>
        </Section>
      )}
    </Show>
  );
}
