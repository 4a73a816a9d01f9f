import { Index, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { weatherOf } from '../../../../campaign/state.ts';
import { overruleWeather, skyOf, zoneGroups } from '../../../../campaign/weather/weather.ts';
import { zonesText } from '../../../../campaign/words.ts';
import { capitalised } from '../../../../kernel/text.ts';
import { weatherRow } from '../../../../ocs/weather/roll.ts';
import type { Conditions, Part } from '../../../../ocs/weather/weather.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { optionsOf, Segmented, Select } from '../../../parts/Choice.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { useSheet } from '../context.ts';
import { Overrule } from './Overrule.tsx';

/** Overrules the weather, zone by zone. */
export function WeatherEntry(props: { onClose: () => void }): JSX.Element {
  const game = useGame();
  const { grounds, flights } = game.weather;
  const { campaign, record, turn, draftKey } = useSheet();
  const groups = zoneGroups(record()).map((zones) => ({ zones, event: weatherOf(record(), zones[0] ?? '') }));
  const sky = skyOf(campaign(), record(), groups[0]?.zones[0] ?? '');
  const usual = {
    ground: (weatherRow(game, sky, 'ground')?.row.ground[0] ?? grounds[0])?.id ?? '',
    flight: (flights.find(({ restricted }) => !restricted) ?? flights[0])?.id ?? '',
  };
  // Of two zones, one without weather is left to its dice until the player sets it.
  const isOptional = (i: number): boolean => groups.length > 1 && !groups[i]?.event;
  const [wanted, setWanted, clear] = createDraft(
    // What was set for a zone without weather does not outlive its roll.
    draftKey(
      `weather.${groups.map(({ zones, event }) => [...zones, event?.ground, event?.flight].join()).join()}`,
    ),
    v.array(v.object({ zones: v.array(v.string()), ground: v.string(), flight: v.string() })),
    groups.map(({ zones, event }, i) => ({
      zones,
      ground: isOptional(i) ? '' : (event ?? usual).ground,
      flight: (event ?? usual).flight,
    })),
  );
  const want = (at: number, change: Partial<Conditions>): void =>
    setWanted(
      wanted().map((one, i) => (i === at ? { ...one, ground: one.ground || usual.ground, ...change } : one)),
    );
  const label = (zones: readonly string[], part: Part): string =>
    game.zones.length > 1 ? `${zonesText(game, zones)} ${part}` : capitalised(part);
  return (
    <Overrule
      command={overruleWeather(
        turn(),
        wanted().filter(({ ground }) => ground),
      )}
      clear={clear}
      onClose={props.onClose}
    >
      <Index each={wanted()}>
        {(one, i) => (
          <div class="fields">
            <Show when={grounds.length > 1}>
              <Select
                label={label(one().zones, 'ground')}
                options={[
                  ...(isOptional(i) ? [{ value: '', label: 'Leave to the dice' }] : []),
                  ...optionsOf(grounds),
                ]}
                value={one().ground}
                onChange={(ground) => want(i, { ground })}
              />
            </Show>
            <Show when={flights.length > 1}>
              <Segmented
                label={label(one().zones, 'flight')}
                options={optionsOf(flights)}
                value={one().ground && one().flight}
                onChange={(flight) => want(i, { flight })}
              />
            </Show>
          </div>
        )}
      </Index>
    </Overrule>
  );
}
