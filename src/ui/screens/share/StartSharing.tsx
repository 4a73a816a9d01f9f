import { createResource, createSignal, Show, untrack, type JSX } from 'solid-js';
import { serverInfo } from '../../../sharing/server-info.ts';
import { sit } from '../../company/seats.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import { Toggle } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { createPreference } from '../../parts/preference.ts';
import { openRoom } from './open-room.ts';

export default function StartSharing(props: { live: LiveCampaign; onClose: () => void }): JSX.Element {
  const live = untrack(() => props.live);
  const [used, setUsed] = createPreference('server');
  const [address, setAddress] = createSignal(untrack(used) ?? '');
  const [name, setName] = createSignal('');
  const [witnessed, setWitnessed] = createSignal(!!untrack(live.state).witnessing?.server);
  const [hosted] = createResource(() =>
    serverInfo(location.href).then(
      () => true,
      () => false,
    ),
  );
  const start = async (): Promise<void> => {
    const seat = name();
    const named = seat.trim() === '' ? undefined : (): Promise<void> => sit(live, seat);
    await openRoom(live, hosted() ? location.href : address(), witnessed(), named);
    if (!hosted()) setUsed(address());
  };
  return (
    <Show when={hosted() !== undefined}>
      <Dialog title="Share this campaign" onClose={props.onClose}>
        <Form submit="Make the link" onSubmit={start}>
          <Show when={!hosted()}>
            <TextField
              label="Server's address"
              value={address()}
              onInput={setAddress}
              hint={`The one that "adjutant serve --share --lan" prints.${location.protocol === 'https:' ? ' This page is on https, so it cannot reach a server on plain http.' : ''}`}
            />
          </Show>
          <Show when={!live.snapshot().journal.seat}>
            <TextField label="Your name" value={name()} onInput={setName} placeholder="Founder" />
          </Show>
          <Toggle
            label="Witnessed dice"
            hint="For rivals: the server draws and signs each roll, so nobody can foresee one. Whoever runs it could cheat."
            checked={witnessed()}
            onChange={setWitnessed}
          />
          <small>The server cannot read the campaign. Private notes, saved stacks and plans stay here.</small>
        </Form>
      </Dialog>
    </Show>
  );
}
