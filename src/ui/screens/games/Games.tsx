import { useParams } from '@solidjs/router';
import { For, Show, type JSX } from 'solid-js';
import { GAME_TITLES } from '../../../data/titles.ts';
import { isOpening, openCampaign } from '../../game/campaign.ts';
import { browsedGame, browseGame, lastGame } from '../../game/GameContext.tsx';
import { ownGame, ownGames } from '../../game/own-games.ts';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { lazy } from '../../parts/lazy.ts';
import { LinkRow } from '../../parts/Links.tsx';
import { Page, Section } from '../../parts/Page.tsx';
import { NewGame } from './NewGame.tsx';

const OwnGame = lazy(() => import('./OwnGame.tsx'));

function LookUps(): JSX.Element {
  return (
    <Section title="Look-ups">
      <Show
        when={openCampaign()}
        fallback={
          <Show when={!isOpening()}>
            <Select
              label="Game to look up"
              options={optionsOf([...GAME_TITLES, ...ownGames()])}
              value={ownGame(browsedGame()) ? browsedGame() : lastGame()}
              onChange={browseGame}
            />
            <small>
              For <a href="#/tables">tables</a>, terrain, arrivals and forecasts, while no campaign is open.
            </small>
          </Show>
        }
      >
        {(live) => (
          <p class="muted user-text">
            They follow the open campaign: {live().state().game.name}. For another game,{' '}
            <a href="#/new">start a campaign of it</a>.
          </p>
        )}
      </Show>
    </Section>
  );
}

export default function Games(): JSX.Element {
  const params = useParams<{ id?: string }>();
  return (
    <Show
      when={params.id}
      keyed
      fallback={
        <Page title="Games">
          <div class="columns">
            <div class="stack">
              <LookUps />
              <Show when={ownGames().length > 0}>
                <Section title="Your own games">
                  <ul class="list">
                    <For each={ownGames()}>
                      {({ id, name }) => (
                        <LinkRow href={`#/games/${id}`}>
                          <span>{name}</span>
                        </LinkRow>
                      )}
                    </For>
                  </ul>
                </Section>
              </Show>
            </div>
            <NewGame />
          </div>
        </Page>
      }
    >
      {(id) => <OwnGame id={id} />}
    </Show>
  );
}
