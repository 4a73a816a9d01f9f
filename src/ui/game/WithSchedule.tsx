import { createResource, Show, untrack, type JSX } from 'solid-js';
import { withSchedules } from '../../data/on-demand.ts';
import { sideNamed } from '../../ocs/game.ts';
import type { Side } from '../../ocs/side.ts';
import { GameProvider, useGame } from './GameContext.tsx';

/** Draws its children for a side, once its order of arrival is here. Key it by the side. */
export function WithSchedule(props: { side: Side; children: (side: Side) => JSX.Element }): JSX.Element {
  const game = useGame();
  const side = untrack(() => props.side);
  const [fetched] = createResource(() => side.scheduleApart && game, withSchedules);
  return (
    <Show when={side.scheduleApart ? fetched() : game} keyed>
      {(whole) => (
        <GameProvider value={whole}>{untrack(() => props.children(sideNamed(whole, side.id)))}</GameProvider>
      )}
    </Show>
  );
}
