import { createResource, createSignal, lazy, Match, Show, Suspense, Switch, type JSX } from 'solid-js';
import * as v from 'valibot';
import { fetchGame } from '../../../data/on-demand.ts';
import { GAME_TITLES } from '../../../data/titles.ts';
import { listText } from '../../../kernel/text.ts';
import type { Game } from '../../../ocs/game.ts';
import { openRow } from '../../game/campaign.ts';
import { browseGame, GameProvider, lastGame } from '../../game/GameContext.tsx';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { Disclosure, Notice, Page } from '../../parts/Page.tsx';
import { CampaignForm } from './CampaignForm.tsx';
import './setup.css';

const AnyGameForm = lazy(() => import('./AnyGameForm.tsx'));
const GameFileField = lazy(() => import('./GameFileField.tsx'));

// No game's id has a space.
const ANY = 'any game';
const FILE = 'game file';

const CHOICES = [
  ...optionsOf(GAME_TITLES),
  { value: ANY, label: 'Any OCS game' },
  { value: FILE, label: 'From a file' },
];

const isShipped = (id: string): boolean => id !== ANY && id !== FILE;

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
  const [choice, setChoice] = createDraft('setup', v.picklist(CHOICES.map(({ value }) => value)), lastGame);
  const [shipped] = createResource(() => isShipped(choice()) && choice(), fetchGame);
  const [own, setOwn] = createSignal<Game>();
  const game = (): Game | undefined =>
    isShipped(choice()) ? (shipped.state === 'ready' ? shipped() : undefined) : own();
  const choose = (id: string): void => {
    setOwn(undefined);
    setChoice(id);
    if (isShipped(id)) browseGame(id);
  };
  return (
    <Page
      title={openRow() ? 'New campaign' : 'Adjutant'}
      lead={
        !openRow() &&
        'The staff officer for the Operational Combat Series. It rolls and explains the admin phase, and keeps your campaign on this device.'
      }
    >
      <div class="card setup-game">
        <Select label="Game" options={CHOICES} value={choice()} onChange={choose} />
        <Switch>
          <Match when={choice() === ANY}>
            <small>
              For a game whose tables we lack: its calendar, the sequence of play, the series charts and a
              log. You enter the weather and supply.
            </small>
          </Match>
          <Match when={choice() === FILE}>
            <Suspense>
              <GameFileField onRead={setOwn} />
            </Suspense>
          </Match>
          <Match when={shipped.state === 'errored'}>
            <Notice tone="error">This game could not be downloaded. Check the connection, and reload.</Notice>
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
