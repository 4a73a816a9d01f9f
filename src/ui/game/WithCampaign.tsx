import { Show, type JSX } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import { Notice } from '../parts/Page.tsx';
import { isOpening, openCampaign, openingError, type LiveCampaign } from './campaign.ts';

/** For a screen that is about the open campaign: draws it, or says why there is none. */
export function WithCampaign(props: { children: (live: LiveCampaign) => JSX.Element }): JSX.Element {
  return (
    <Show
      when={openCampaign()}
      keyed
      fallback={
        <Show when={!isOpening()}>
          <Notice tone={openingError() ? 'error' : 'info'}>
            <p>
              {openingError() ? messageOf(openingError()) : 'No campaign is open.'}{' '}
              <a href="#/new">Start one</a>, or <a href="#/campaigns">open or import one</a>.
            </p>
          </Notice>
        </Show>
      }
    >
      {(live) => props.children(live)}
    </Show>
  );
}
