import { Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { turnText } from '../../../ocs/calendar.ts';
import { openCampaign, type LiveCampaign } from '../../game/campaign.ts';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Tabs } from '../../parts/Tabs.tsx';
import { UndoButtons } from '../../parts/UndoButtons.tsx';
import { createDesk } from './desk.ts';
import { Formations } from './Formations.tsx';
import { Pool } from './Pool.tsx';
import { Rebuilds } from './Rebuilds.tsx';
import { Totals } from './Totals.tsx';

const VIEWS = [
  { value: undefined, label: 'Pool' },
  { value: 'rebuild', label: 'Rebuild' },
  { value: 'formations', label: 'Formations' },
  { value: 'totals', label: 'Totals' },
];

function Views(props: { live: LiveCampaign }): JSX.Element {
  const desk = createDesk(untrack(() => props.live));
  const query = useQuery();
  const view = (): string | undefined => VIEWS.find(({ value }) => value === query.get('view'))?.value;
  return (
    <>
      <Tabs label="Forces" options={VIEWS} value={view()} onChange={(value) => query.set({ view: value })} />
      <Switch fallback={<Pool desk={desk} />}>
        <Match when={view() === 'rebuild'}>
          <Rebuilds desk={desk} />
        </Match>
        <Match when={view() === 'formations'}>
          <Formations ledger={desk.ledger()} />
        </Match>
        <Match when={view() === 'totals'}>
          <Totals ledger={desk.ledger()} />
        </Match>
      </Switch>
    </>
  );
}

export default function Forces(): JSX.Element {
  const lead = (): string | undefined => {
    const current = openCampaign()?.state().current;
    return (
      current &&
      `${current.closed ? 'At the end of' : 'As of'} ${turnText(current.turn)}. These records are optional.`
    );
  };
  return (
    <Page
      title="Forces"
      lead={lead()}
      actions={
        <Show when={openCampaign()} keyed>
          {(live) => (
            <div class="forces-undo">
              <UndoButtons live={live} when={({ turn }) => turnText(turn)} />
            </div>
          )}
        </Show>
      }
    >
      <WithCampaign>{(live) => <Views live={live} />}</WithCampaign>
    </Page>
  );
}
