import { Index, Show, type JSX } from 'solid-js';
import { sideNamed } from '../../../ocs/game.ts';
import { setName } from '../../../ocs/maps.ts';
import type { Scenario } from '../../../ocs/scenarios.ts';
import { useGame } from '../../game/GameContext.tsx';
import { showsSide } from '../../game/my-side.ts';
import { useSheet } from './context.ts';
import { FlightChoice } from './weather/FlightChoice.tsx';
import { Step } from './Step.tsx';

/** A scenario's notes, and on its first turn how it opens. */
export default function ScenarioRow(props: { scenario: Scenario }): JSX.Element {
  const game = useGame();
  const { turn } = useSheet();
  const opening = ({ setsUpFirst, firstPlayer, counts, starts = {} }: Scenario): string[] => [
    [
      setsUpFirst && `${sideNamed(game, setsUpFirst).name} sets up first.`,
      firstPlayer && `${sideNamed(game, firstPlayer).name} is the first player.`,
    ].join(' '),
    ...Object.entries(counts)
      .filter(([side]) => showsSide(side))
      .map(([side, own]) => {
        const items = Object.entries(own).map(([name, count]) => `${count}\u00a0${name}`);
        return `${sideNamed(game, side).name}: ${items.join(', ')}.`;
      }),
    ...Object.entries(starts)
      .filter(([side]) => showsSide(side))
      .flatMap(([side, { status, rail, pax, eq, pools, dead }]) =>
        Object.entries({
          'supply status': status === undefined ? [] : [status],
          'rail cap': Object.entries(rail).map(([set, cap]) =>
            game.mapSets.length > 1 ? `${setName(game, set)} ${cap}` : cap,
          ),
          'in stock': [pax > 0 && `${pax} Pax`, eq > 0 && `${eq} Eq`].filter(Boolean),
          'Emergency pool': Object.values(pools).flat(),
          'dead pile': dead,
        }).flatMap(([where, items]) =>
          items.length > 0 ? `${sideNamed(game, side).name}, ${where}: ${items.join('; ')}.` : [],
        ),
      ),
  ];
  const lines = (): string[] =>
    [...(turn() === props.scenario.first ? opening(props.scenario) : []), ...props.scenario.notes].filter(
      (line) => line.trim(),
    );
  return (
    <Step title="Scenario">
      <Index each={lines()}>{(line) => <p class="step-note">{line()}</p>}</Index>
      <Show when={turn() === props.scenario.first && props.scenario.weather?.chosenBy}>
        {(side) => <FlightChoice side={side()} standing={props.scenario.weather?.flight ?? ''} />}
      </Show>
    </Step>
  );
}
