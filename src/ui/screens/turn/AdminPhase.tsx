import { createMemo, For, Show, Suspense, type JSX } from 'solid-js';
import type { TurnRecord } from '../../../campaign/state.ts';
import { isNamed } from '../../../campaign/words.ts';
import { scenarioOf } from '../../../ocs/scenarios.ts';
import type { Side } from '../../../ocs/side.ts';
import { hasWeather } from '../../../ocs/weather/weather.ts';
import { useGame } from '../../game/GameContext.tsx';
import { sidesShown } from '../../game/my-side.ts';
import { lazy } from '../../parts/lazy.ts';
import { useSheet } from './context.ts';
import { Reminders, SideCard, SideRows } from './SideCard.tsx';
import { TableRows } from './TableRow.tsx';
import { WeatherRow } from './weather/WeatherRow.tsx';

const ScenarioRow = lazy(() => import('./ScenarioRow.tsx'));

/** The one side that is shown, if its name goes without saying. It needs no card of its own. */
export function soleSide(record: TurnRecord): Side | undefined {
  const [side, other] = sidesShown(record);
  return side && !other && !isNamed(record.game, side) ? side : undefined;
}

/** Where no order of arrival fills the second column of a wide screen, the last side's card does. */
export function sideAcross(record: TurnRecord): Side | undefined {
  const shown = sidesShown(record);
  return shown.length > 1 && !shown.some(({ schedule }) => schedule) ? shown.at(-1) : undefined;
}

/** The weather and the game's own steps, and then each side that is shown. */
export function AdminPhase(): JSX.Element {
  const game = useGame();
  const { record, turn } = useSheet();
  const sole = createMemo(() => soleSide(record()));
  const scenario = createMemo(() => {
    const played = scenarioOf(game, record().settings.scenario);
    if (!played) return undefined;
    const { first, firstPlayer, setsUpFirst, counts, notes } = played;
    const opens =
      turn() === first &&
      (firstPlayer ?? setsUpFirst ?? played.starts ?? played.weather?.chosenBy ?? Object.keys(counts)[0]) !==
        undefined;
    return opens || notes.length > 0 ? played : undefined;
  });
  return (
    <>
      <div class="card steps">
        <Suspense>
          <Show when={scenario()}>{(played) => <ScenarioRow scenario={played()} />}</Show>
        </Suspense>
        <Show when={hasWeather(game.weather)}>
          <WeatherRow />
        </Show>
        <TableRows />
        <Reminders of={game} />
        <Show when={sole()} keyed>
          {(side) => <SideRows side={side} />}
        </Show>
      </div>
      <For each={sidesShown(record()).filter((side) => side !== sole() && side !== sideAcross(record()))}>
        {(side) => <SideCard side={side} />}
      </For>
    </>
  );
}
