import { useLocation, useNavigate, useParams } from '@solidjs/router';
import { createEffect, createSignal, Match, onMount, Show, Switch, useContext, type JSX } from 'solid-js';
import { SeatForm } from '../../company/SeatForm.tsx';
import { isUnseated } from '../../company/seats.ts';
import { chooseCampaign, openCampaign, openRow, type LiveCampaign } from '../../game/campaign.ts';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import { Notice, Page, Section } from '../../parts/Page.tsx';
import { RegistryContext } from '../../parts/screen.ts';
import { createTask } from '../../parts/task.ts';
import type { Arrival } from './fetch-campaign.ts';
import './join.css';

/** From a link to the campaign in play. With no `link`, it asks for one: an installed app has no address bar. */
function Joining(props: { link?: string }): JSX.Element {
  const { aidKinds } = useContext(RegistryContext);
  const navigate = useNavigate();
  const task = createTask();
  const [pasted, setPasted] = createSignal('');
  const [arrival, setArrival] = createSignal<Arrival>();
  const [id, setId] = createSignal<string>();
  const enter = async (store: () => Promise<string>): Promise<void> => chooseCampaign(setId(await store()));
  const follow = async (link: string): Promise<void> => {
    const { arrivalAt } = await import('./fetch-campaign.ts');
    const { copy, keep } = setArrival(await arrivalAt(link, aidKinds));
    if (!copy) await enter(keep);
  };
  const followOwn = (): void => task.run(() => props.link !== undefined && follow(props.link));
  const joined = (): LiveCampaign | undefined =>
    id() !== undefined && openCampaign()?.snapshot().journal.id === id() ? openCampaign() : undefined;
  // The link is a secret, and leaves the browser's history of pages.
  const leave = (): void => navigate(arrival()?.readOnly ? '/table' : '/', { replace: true });
  let asked = false;
  createEffect(() => {
    if (!joined() || asked) return;
    asked = isUnseated(openRow()) && !arrival()?.readOnly;
    if (!asked) leave();
  });
  onMount(followOwn);
  return (
    <Switch>
      <Match when={joined()} keyed>
        {(live) => (
          <Section title="Who is playing?" class="join">
            <h3 class="user-text">{live.snapshot().journal.name}</h3>
            <SeatForm live={live} onDone={leave} />
          </Section>
        )}
      </Match>
      <Match when={task.error()}>
        <Notice tone="error">
          <p>{task.error()}</p>
          <div class="row">
            <button type="button" onClick={followOwn}>
              Try again
            </button>
            <a class="button" href="#/join">
              Paste a link
            </a>
          </div>
        </Notice>
      </Match>
      <Match when={id() === undefined && arrival()?.copy && arrival()} keyed>
        {({ copy, keep }) => (
          <Section title="It is here already" class="join">
            <p class="user-text">{copy?.relation}</p>
            <p>If you play on in the one here, the two are merged, and the others get all that it has.</p>
            <button type="button" class="primary" onClick={() => task.run(() => copy && enter(copy.join))}>
              Play on in "{copy?.name}"
            </button>
            <button type="button" onClick={() => task.run(() => enter(keep))}>
              Keep the two apart
            </button>
          </Section>
        )}
      </Match>
      <Match when={props.link === undefined && id() === undefined}>
        <Section title="A shared campaign" class="join">
          <Form submit="Join" onSubmit={() => follow(pasted())}>
            <TextField
              label="Link"
              value={pasted()}
              onInput={setPasted}
              hint="Paste the link that you were sent."
            />
          </Form>
        </Section>
      </Match>
      <Match when>
        <p role="status">Fetching the campaign…</p>
      </Match>
    </Switch>
  );
}

export default function Join(): JSX.Element {
  const params = useParams();
  const address = useLocation();
  return (
    <Page title="Join">
      <Show when={params['secret']} keyed fallback={<Joining />}>
        {(secret) => (
          <Joining link={`${location.href.replace(/#.*/, '')}#/join/${secret}${address.search}`} />
        )}
      </Show>
    </Page>
  );
}
