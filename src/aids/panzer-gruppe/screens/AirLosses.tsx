import { Index, type JSX } from 'solid-js';
import { Notice } from '../../../ui/parts/Page.tsx';
import { owedLosses, takeAirLoss } from '../rules/commands.ts';
import type { Played } from '../rules/game.ts';
import { sideAndName } from '../rules/roster.ts';
import type { GameProps } from './shared.tsx';

/** Asks which unit takes each unsettled air loss: of one move, or of all. */
export function AirLosses(props: GameProps & { of?: Played<'move'> }): JSX.Element {
  return (
    <Index each={owedLosses(props.live.state()).filter(({ made }) => made === (props.of ?? made))}>
      {(owed) => (
        <Notice tone="warn">
          <p class="user-text">
            {sideAndName(props.live.state(), { side: owed().made.side, name: owed().made.formation })} loses{' '}
            {owed().made.outcome.airLoss} SP to air attack on day {owed().made.day}. Which unit takes it?
          </p>
          <div class="row">
            <Index each={owed().units}>
              {(unit) => (
                <button
                  type="button"
                  class="user-text"
                  onClick={() => void props.live.act(takeAirLoss(owed().index, unit().id))}
                >
                  {unit().name}
                </button>
              )}
            </Index>
            <button
              type="button"
              class="quiet"
              onClick={() => void props.live.act(takeAirLoss(owed().index, null))}
            >
              Waive it
            </button>
          </div>
        </Notice>
      )}
    </Index>
  );
}
