// The one place from which a screen gets its game: the open campaign's, or else the one that was last in use.
import {
  createContext,
  createEffect,
  createMemo,
  createResource,
  Show,
  Suspense,
  untrack,
  useContext,
} from 'solid-js';
import type { Component, JSX, ParentProps } from 'solid-js';
import { DEFAULT_GAME, GAME_TITLES } from '../../data/titles.ts';
import { found } from '../../kernel/errors.ts';
import type { Game, Reference } from '../../ocs/game.ts';
import { GridEditingContext } from '../parts/grid-editing.ts';
import { createPreference } from '../parts/preference.ts';
import { isOpening, openCampaign } from './campaign.ts';
import { CorrectionHost, editingOf } from './corrections/editing.tsx';
import { gameFrom, referenceOf } from './games.ts';

const GameContext = createContext<Game>();
const ReferenceContext = createContext<Reference>();

/** It never changes under a component: another game draws the screen afresh. */
export const useGame = (): Game => found(useContext(GameContext), 'game');

/** On a screen that `needs` the reference, or inside `WithReference`. */
export const useReference = (): Reference => found(useContext(ReferenceContext), 'reference');

/** Gives its children another game than the screen's, such as the one being set up. */
export function GameProvider(props: ParentProps<{ value: Game }>): JSX.Element {
  const game = untrack(() => props.value);
  return (
    <GameContext.Provider value={game}>
      <GridEditingContext.Provider value={editingOf(game)}>{props.children}</GridEditingContext.Provider>
    </GameContext.Provider>
  );
}

const [last, setLast] = createPreference('game');

/** Makes a shipped or own game the one that the look-ups show while no campaign is open. */
export const browseGame = setLast;
export const browsedGame = last;

export const lastGame = (): string => GAME_TITLES.find(({ id }) => id === last())?.id ?? DEFAULT_GAME;

async function gameToBrowse(id: string): Promise<Game> {
  const tables = id === lastGame() ? undefined : (await import('./own-games.ts')).ownGame(id);
  return gameFrom(tables ? { id, tables } : { id: lastGame() });
}

/** Draws its children once the look-up parts of the game have come. */
export function WithReference(props: ParentProps): JSX.Element {
  const game = useGame();
  const [reference] = createResource(() => referenceOf(game));
  return (
    <Show when={reference()} keyed>
      {(loaded) => <ReferenceContext.Provider value={loaded}>{props.children}</ReferenceContext.Provider>}
    </Show>
  );
}

export function withGame(Screen: Component, needs: 'game' | 'reference'): Component {
  return () => {
    const [browsed] = createResource(
      () => !openCampaign() && !isOpening() && (last() ?? DEFAULT_GAME),
      gameToBrowse,
    );
    const game = createMemo(
      (before?: Game) => openCampaign()?.state().game ?? (isOpening() ? before : browsed()),
    );
    createEffect(() => {
      const played = openCampaign()?.state().game;
      if (played && !played.files && played.id !== last()) setLast(played.id);
    });
    return (
      <Suspense>
        <Show when={game()} keyed>
          {(loaded) => (
            <GameProvider value={loaded}>
              <Show when={needs === 'reference'} fallback={<Screen />}>
                <WithReference>
                  <Screen />
                </WithReference>
              </Show>
            </GameProvider>
          )}
        </Show>
        <CorrectionHost />
      </Suspense>
    );
  };
}
