import { Show, type JSX } from 'solid-js';
import { weatherOf } from '../../../../campaign/state.ts';
import { overruleWeather, zoneGroups } from '../../../../campaign/weather/weather.ts';
import type { EventOf } from '../../../../campaign/events.ts';
import { sideNamed } from '../../../../ocs/game.ts';
import { flightNamed } from '../../../../ocs/weather/weather.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { optionsOf, Segmented } from '../../../parts/Choice.tsx';
import { useSheet } from '../context.ts';

/** On a turn whose flight one side chooses. `standing` holds until it does. */
export function FlightChoice(props: { side: string; standing: string }): JSX.Element {
  const game = useGame();
  const { record, turn, editable, act } = useSheet();
  const results = (): EventOf<'weather'>[] =>
    zoneGroups(record()).flatMap(([zone = '']) => weatherOf(record(), zone) ?? []);
  const choose = (flight: string): void =>
    act(
      overruleWeather(
        turn(),
        results().map(({ zones, ground }) => ({ zones, ground, flight })),
      ),
    );
  const chooser = (): string => `${sideNamed(game, props.side).name} player`;
  return (
    <Show when={editable()}>
      <Show
        when={results()[0]}
        fallback={
          <p class="step-note">
            No flight is rolled: the {chooser()} chooses it here, once the ground is known. Until then it
            stands at {flightNamed(game.weather, props.standing).name}.
          </p>
        }
      >
        {(result) => (
          <Segmented
            label={`Flight, as the ${chooser()} chooses`}
            options={optionsOf(game.weather.flights)}
            value={result().flight}
            onChange={choose}
          />
        )}
      </Show>
    </Show>
  );
}
