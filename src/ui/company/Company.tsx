// All that the first screen loads for a campaign that several play. The rest comes when there is such a one.
import { Show, type JSX } from 'solid-js';
import { isOneSeat } from '../../kernel/journal.ts';
import { gateCampaigns, openCampaign, openRow, type LiveCampaign } from '../game/campaign.ts';
import { Later } from '../parts/Later.tsx';
import { lazy } from '../parts/lazy.ts';

const Mark = lazy(() => import('./Mark.tsx'));

const isSolitaire = (live: LiveCampaign): boolean =>
  !openRow()?.link && !openRow()?.received && isOneSeat(live.snapshot().journal.entries);

gateCampaigns(async (live, command) => {
  if (isSolitaire(live)) return live.session.dispatch(command);
  const { gate } = await import('./gate.tsx');
  gateCampaigns(gate);
  return gate(live, command);
});

/** The line over every screen of a campaign that is shared, or has steps set aside. */
export function Company(): JSX.Element {
  const needed = (): boolean => !!openRow()?.link || !!openCampaign()?.snapshot().replay.setAside.length;
  return (
    <Show when={needed()}>
      <div class="shell-company no-print">
        <Later>
          <Mark />
        </Later>
      </div>
    </Show>
  );
}
