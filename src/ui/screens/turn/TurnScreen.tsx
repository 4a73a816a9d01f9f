import { Match, Show, Suspense, Switch, untrack, type JSX } from 'solid-js';
import { messageOf } from '../../../kernel/errors.ts';
import { chosenCampaign, isOpening, openCampaign, openingError, openRow } from '../../game/campaign.ts';
import { withGame } from '../../game/GameContext.tsx';
import { lazy } from '../../parts/lazy.ts';
import { Notice, Page } from '../../parts/Page.tsx';
import { isSample } from '../../parts/sample.ts';
import { loadSheet, Sheet } from './load-sheet.ts';

const Setup = lazy(() => import('../setup/Setup.tsx'));
const SampleNotice = lazy(() => import('../sample/SampleNotice.tsx'));

// Set-up stays outside the game in use, as it is where that is chosen.
const OpenSheet = withGame(
  () => (
    <Show when={openCampaign()} keyed>
      {(live) => <Sheet live={live} />}
    </Show>
  ),
  'game',
);

/** Resumes the open campaign, or starts one. */
export function TurnScreen(): JSX.Element {
  // The download need not wait for the database.
  if (untrack(chosenCampaign)) loadSheet();
  return (
    <Switch>
      <Match when={openCampaign()}>
        <Suspense>
          <Show when={openRow()}>
            {(row) => (
              <Show when={isSample(row())}>
                <SampleNotice id={row().id} />
              </Show>
            )}
          </Show>
        </Suspense>
        <OpenSheet />
      </Match>
      <Match when={openingError()}>
        {(error) => (
          <Page title="This campaign cannot be opened">
            <Notice tone="error">{messageOf(error())}</Notice>
            <p>
              Nothing was changed. Under <a href="#/campaigns">Campaigns</a> you can export it, or open
              another.
            </p>
          </Page>
        )}
      </Match>
      <Match when={!isOpening()}>
        {/* With the shell's boundary, a tap on a link while this loads would change the address but not the page. */}
        <Suspense>
          <Setup />
        </Suspense>
      </Match>
    </Switch>
  );
}
