import { createMemo, For, Index, Show, Suspense, type JSX } from 'solid-js';
import type { EventOf } from '../../../../campaign/events.ts';
import { oneTimesOn, type OneTime } from '../../../../campaign/weather/one-time.ts';
import { recordsBefore, weatherOf } from '../../../../campaign/state.ts';
import { rollSlots } from '../../../../campaign/steps/roll.ts';
import { skyOf, zoneGroups } from '../../../../campaign/weather/weather.ts';
import { effectTexts } from '../../../../campaign/weather/words.ts';
import { zonesText } from '../../../../campaign/words.ts';
import { unique } from '../../../../kernel/lists.ts';
import { weatherCorrections } from '../../../../ocs/corrections/marks.ts';
import { setByScenario, weatherRow } from '../../../../ocs/weather/roll.ts';
import { flightNamed, groundNamed, isWeatherByHand, zoneDoubt } from '../../../../ocs/weather/weather.ts';
import type { Part, Weather } from '../../../../ocs/weather/weather.ts';
import { weatherChanges } from '../../../../ocs/weather/words.ts';
import { Corrected } from '../../../game/corrections/Corrected.tsx';
import { useGame } from '../../../game/GameContext.tsx';
import { Dice } from '../../../parts/Dice.tsx';
import { lazy } from '../../../parts/lazy.ts';
import { Caution } from '../Caution.tsx';
import { useSheet } from '../context.ts';
import { Rework, RollSlots } from '../RollSlots.tsx';
import { HowBadge, IfOpen, Step } from '../Step.tsx';

const WeatherDialog = lazy(() => import('../dialogs/WeatherDialog.tsx'));
const WeatherByHand = lazy(() => import('./WeatherByHand.tsx'));
const OneTimeCard = lazy(() => import('./OneTimeCard.tsx'));

const stepOf = ({ rule, zone }: OneTime): string => `${rule.id}:${zone}`;

function ZoneWeather(props: {
  zones: readonly string[];
  event: EventOf<'weather'>;
  change: string;
}): JSX.Element {
  const game = useGame();
  const { weather } = game;
  const { campaign, record } = useSheet();
  const dieOf = (part: Part): readonly number[] | undefined =>
    weatherRow(game, skyOf(campaign(), record(), props.zones[0] ?? ''), part, props.event.ground)?.table.dice[
      part
    ]?.die;
  const zones = (): string => ['', zonesText(game, props.zones), 'Both'][props.zones.length] ?? 'All';
  return (
    <>
      <div class="weather-line">
        <Show when={game.zones.length > 1}>
          <span class="muted">{zones()}</span>
        </Show>
        <Show when={weather.grounds.length > 1}>
          <span class="result">
            <Show when={props.event.groundRoll}>
              {(roll) => <Dice roll={roll()} die={dieOf('ground')} />}
            </Show>
            <b>{groundNamed(weather, props.event.ground).name}</b>
          </span>
        </Show>
        <Show when={weather.flights.length > 1}>
          <span class="result">
            <Show when={props.event.flightRoll}>
              {(roll) => <Dice roll={roll()} die={dieOf('flight')} />}
            </Show>
            <span classList={{ restricted: flightNamed(weather, props.event.flight).restricted }}>
              {flightNamed(weather, props.event.flight).text}
            </span>
          </span>
        </Show>
      </div>
      <small class="changed">
        <Show when={!isWeatherByHand(weather)}>
          <HowBadge how={props.event.how} />
        </Show>
        <Show when={props.event.groundRoll?.typed === true || props.event.flightRoll?.typed}>
          <span class="badge">typed</span>
        </Show>
        {props.change}
      </small>
    </>
  );
}

export function WeatherRow(): JSX.Element {
  const game = useGame();
  const { weather } = game;
  const byHand = isWeatherByHand(weather);
  const { campaign, record, turn, editable } = useSheet();
  const groups = createMemo(() =>
    zoneGroups(record()).map((zones) => ({ zones, event: weatherOf(record(), zones[0] ?? '') })),
  );
  const changeOf = ({ zones, event }: ReturnType<typeof groups>[number]): string => {
    const last = recordsBefore(campaign(), record()).at(-1);
    const before = zones.flatMap((zone) => (last && weatherOf(last, zone)) ?? []);
    return event ? unique(before.flatMap((was) => weatherChanges(weather, was, event))).join(' ') : '';
  };
  // Several zones that changed alike say so once, beside the heading.
  const sharedChange = (): string | undefined => {
    const [change, other] = unique(groups().map(changeOf));
    return groups().length > 1 && other === undefined && !(byHand && editable()) ? change : undefined;
  };
  const open = (): { zones: string[] }[] => groups().filter(({ event }) => !event);
  const oneTimes = createMemo(() => oneTimesOn(campaign(), record()));
  const laidDown = (): string => {
    const { ground, flight, chosenBy } = setByScenario(game, skyOf(campaign(), record(), ''));
    return [
      ground && groundNamed(weather, ground).name,
      flight && !chosenBy && flightNamed(weather, flight).text,
    ]
      .filter(Boolean)
      .join(', ');
  };
  const doubt = (): Weather['doubt'] =>
    groups().flatMap(({ zones, event }) =>
      event?.groundRoll ? zones.flatMap((zone) => zoneDoubt(weather, zone) ?? []) : [],
    )[0];
  return (
    <Step
      title="Weather"
      aside={sharedChange()}
      details={byHand ? undefined : (close) => <WeatherDialog onClose={close} />}
    >
      <Show
        when={!(byHand && editable())}
        fallback={
          <Suspense>
            <Index each={groups()}>{(group) => <WeatherByHand zones={group().zones} />}</Index>
          </Suspense>
        }
      >
        <div class="weather-lines" classList={{ zoned: game.zones.length > 1 }}>
          <Index each={groups()}>
            {(group) => (
              <Show when={group().event}>
                {(event) => (
                  <ZoneWeather
                    zones={group().zones}
                    event={event()}
                    change={sharedChange() ? '' : changeOf(group())}
                  />
                )}
              </Show>
            )}
          </Index>
        </div>
        <Show when={open().length > 0}>
          <IfOpen>
            <RollSlots
              title="Weather"
              slots={open()}
              command={rollSlots(turn(), ({ step }) => (step ? undefined : {}))}
            />
          </IfOpen>
        </Show>
      </Show>
      <Show when={laidDown()}>
        <small>The scenario lays down: {laidDown()}.</small>
      </Show>
      <Index each={effectTexts(campaign(), record())}>{(text) => <p class="step-note">{text()}</p>}</Index>
      <Corrected
        texts={unique(
          groups().flatMap(({ zones, event }) =>
            weatherCorrections(game, skyOf(campaign(), record(), zones[0] ?? ''), event?.ground),
          ),
        )}
      />
      <Show when={doubt()}>
        {(one) => (
          <Caution about="Weather" text={`${one().short}:`}>
            <a href={`#/tables/readings?n=${one().readings[0] ?? ''}`}>check your booklet</a>, or{' '}
            <a href={`#/paste?table=weather&zone=${one().zone}`}>paste its own table</a>.
          </Caution>
        )}
      </Show>
      <Index each={groups()}>{(group) => <Rework title="Weather" slot={group()} />}</Index>
      <Suspense>
        {/* Keyed by rule and zone, so that a count never passes from one card to another. */}
        <For each={oneTimes().map(stepOf)}>
          {(step) => (
            <Show when={oneTimes().find((one) => stepOf(one) === step)}>
              {(due) => <OneTimeCard due={due()} />}
            </Show>
          )}
        </For>
      </Suspense>
    </Step>
  );
}
