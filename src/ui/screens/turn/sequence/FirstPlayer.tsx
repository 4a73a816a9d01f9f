import { For, Index, Show, type JSX } from 'solid-js';
import { beginWith, initiativeOf, initiativeWinner, rollInitiative } from '../../../../campaign/sequence.ts';
import { sequence } from '../../../../data/sequence.table.ts';
import type { Roll } from '../../../../kernel/dice.ts';
import { sideNamed, type Game } from '../../../../ocs/game.ts';
import { scenarioOf } from '../../../../ocs/scenarios.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { Dice } from '../../../parts/Dice.tsx';
import { DiceSequence, type Throw } from '../../../parts/DiceSequence.tsx';
import { useOnward, useSheet } from '../context.ts';
import { IfOpen, Unrolled } from '../Step.tsx';

const nameOf = (game: Game, side: string): string => sideNamed(game, side).name;

function nextThrow(game: Game, rolls: readonly Roll[]): Throw | undefined {
  const { sides } = game;
  const tie = rolls.length >= sides.length ? ', again after the tie' : '';
  return initiativeWinner(game, rolls)
    ? undefined
    : { label: `${sides[rolls.length % sides.length]?.name ?? ''}: two dice${tie}`, count: 2 };
}

/** The roll for who goes first, and the choice. */
export function FirstPlayer(): JSX.Element {
  const game = useGame();
  const { record, turn, editable, act } = useSheet();
  const laidDown = (): string | undefined => {
    const scenario = scenarioOf(game, record().settings.scenario);
    return scenario?.first === turn() ? scenario.firstPlayer : undefined;
  };
  useOnward(() => {
    const first = initiativeOf(record())?.winner ?? laidDown();
    return first === undefined
      ? { label: 'First player', command: rollInitiative(turn()) }
      : { label: `${nameOf(game, first)} first`, command: beginWith(turn(), sequence, first) };
  });
  return (
    <>
      <Show
        when={initiativeOf(record())}
        fallback={
          <IfOpen>
            <Show
              when={!laidDown()}
              fallback={<p>The scenario makes {nameOf(game, laidDown() ?? '')} the first player.</p>}
            >
              <Unrolled
                label="first player"
                onRoll={() => act(rollInitiative(turn()))}
                typed={(close) => (
                  <DiceSequence
                    title="First player: your dice"
                    next={(rolls) => nextThrow(game, rolls)}
                    onDone={(rolls) => act(rollInitiative(turn(), rolls))}
                    onClose={close}
                  />
                )}
              />
            </Show>
          </IfOpen>
        }
      >
        {(initiative) => (
          <p class="row">
            <Index each={initiative().rolls.slice(-game.sides.length)}>
              {(one) => (
                <span class="result">
                  {nameOf(game, one().side)} <Dice roll={one().roll} />
                </span>
              )}
            </Index>
            <b>
              {nameOf(game, initiative().winner)} chooses
              {initiative().rolls.length > game.sides.length && ', after a tie'}
            </b>
          </p>
        )}
      </Show>
      <Show when={editable()}>
        <div class="fields">
          <For each={game.sides}>
            {({ id, name }) => (
              <button type="button" onClick={() => act(beginWith(turn(), sequence, id))}>
                {name} goes first
              </button>
            )}
          </For>
        </div>
      </Show>
    </>
  );
}
