import {
  createEffect,
  createMemo,
  createResource,
  createSignal,
  Match,
  Show,
  Suspense,
  Switch,
  type JSX,
} from 'solid-js';
import * as v from 'valibot';
import { fetchOutline } from '../../../data/on-demand.ts';
import { GAME_TITLES } from '../../../data/titles.ts';
import { messageOf } from '../../../kernel/errors.ts';
import { listText } from '../../../kernel/text.ts';
import type { Game } from '../../../ocs/game.ts';
import { openRow } from '../../game/campaign.ts';
import { browseGame, GameProvider, lastGame } from '../../game/GameContext.tsx';
import { gameFrom } from '../../game/games.ts';
import { ownGame, ownGames } from '../../game/own-games.ts';
import { optionsOf, Select, type Option } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { settle } from '../../parts/Later.tsx';
import { lazy } from '../../parts/lazy.ts';
import { Disclosure, Notice, Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { SampleButton } from '../sample/SampleButton.tsx';
import { CampaignForm } from './CampaignForm.tsx';
import './setup.css';

const AnyGameForm = lazy(() => import('./AnyGameForm.tsx'));
const GameFileField = lazy(() => import('../../game/GameFileField.tsx'));

// No game's id has a space.
const ANY = 'any game';
const FILE = 'game file';

const choices = (): Option<string>[] => [
  ...optionsOf([...GAME_TITLES, ...ownGames()]),
  { value: ANY, label: 'Any OCS game' },
  { value: FILE, label: 'From a file' },
];

const isShipped = (id: string): boolean => GAME_TITLES.some((title) => title.id === id);

function About(props: { game: Game }): JSX.Element {
  return (
    <Disclosure summary="How far it is checked, and what it lacks">
      <p class="user-text">{props.game.checked ?? `Source: ${props.game.source}.`}</p>
      <Show when={props.game.lacks.length > 0}>
        <p class="user-text">It lacks {listText(props.game.lacks)}.</p>
      </Show>
      <small class="user-text">{props.game.credits}</small>
    </Disclosure>
  );
}

export default function Setup(): JSX.Element {
  const query = useQuery();
  const [drafted, setChoice] = createDraft('setup', v.string(), lastGame);
  const choice = createMemo(
    () =>
      [query.get('game'), drafted()].find((id) => choices().some(({ value }) => value === id)) ?? lastGame(),
  );
  const [fetched] = createResource(
    () => ![ANY, FILE].includes(choice()) && choice(),
    (id) => (isShipped(id) ? fetchOutline(id) : gameFrom({ id, tables: ownGame(id) })),
  );
  createEffect(() => fetched.loading || settle());
  const [read, setRead] = createSignal<Game>();
  const game = (): Game | undefined =>
    [ANY, FILE].includes(choice()) ? read() : fetched.state === 'ready' ? fetched() : undefined;
  const choose = (id: string): void => {
    setRead(undefined);
    setChoice(id);
    query.set({ game: undefined });
    if (![ANY, FILE].includes(id)) browseGame(id);
  };
  return (
    <Page
      title={openRow() ? 'New campaign' : 'Adjutant'}
      actions={<SampleButton />}
      lead={
        !openRow() && (
          <>
            Your staff officer for the OCS board wargames: weather, supply, arrivals, terrain and combat,
            worked out and explained.{' '}
            <small class="setup-moved">
              Played at another address? <a href="#/campaigns">Bring your campaigns</a>.
            </small>
          </>
        )
      }
    >
      <div class="card setup-game">
        <Select label="Game" options={choices()} value={choice()} onChange={choose} />
        <Switch>
          <Match when={choice() === ANY}>
            <small>
              For a game whose tables we lack: its calendar, the sequence of play, the series charts and a
              log. You enter the weather and supply, or first <a href="#/games">paste its tables</a>.
            </small>
          </Match>
          <Match when={choice() === FILE}>
            <Suspense>
              <GameFileField onRead={setRead} />
            </Suspense>
          </Match>
          <Match when={fetched.state === 'errored'}>
            <Notice tone="error">
              {isShipped(choice())
                ? 'This game could not be downloaded. Check the connection, and reload.'
                : messageOf(fetched.error)}
            </Notice>
          </Match>
        </Switch>
        <Show when={game()}>{(chosen) => <About game={chosen()} />}</Show>
      </div>
      <Suspense>
        <Show when={choice() === ANY}>
          <AnyGameForm />
        </Show>
      </Suspense>
      <Show when={game()} keyed>
        {(chosen) => (
          <GameProvider value={chosen}>
            <CampaignForm />
          </GameProvider>
        )}
      </Show>
    </Page>
  );
}
