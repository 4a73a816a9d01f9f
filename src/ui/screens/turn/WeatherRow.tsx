import { createMemo, For, Index, lazy, Show, Suspense, type JSX } from 'solid-js';
import type { EventOf } from '../../../campaign/events.ts';
import { oneTimesOn, type OneTime } from '../../../campaign/one-time.ts';
import { recordsBefore } from '../../../campaign/state.ts';
import { rollWeather, weatherOf, zoneGroups } from '../../../campaign/weather.ts';
import { byZoneTexts, zonesText } from '../../../campaign/words.ts';
import { rules } from '../../../data/rules.ts';
import { unique } from '../../../kernel/lists.ts';
import { flightNamed, groundNamed } from '../../../ocs/weather/weather.ts';
import { weatherChanges, weatherEffects } from '../../../ocs/weather/words.ts';
import { Dice } from '../../parts/Dice.tsx';
import { useSheet } from './context.ts';
import { HowBadge, Step, Unrolled } from './Step.tsx';

const WeatherDialog = lazy(() => import('./dialogs/WeatherDialog.tsx'));
const WeatherDice = lazy(() => import('./dialogs/WeatherDice.tsx'));
const OneTimeCard = lazy(() => import('./OneTimeCard.tsx'));

const { game } = rules;

const stepOf = ({ rule, zone }: OneTime): string => `${rule.id}:${zone}`;

function ZoneWeather(props: { zones: readonly string[]; event: EventOf<'weather'> }): JSX.Element {
  const { campaign, record } = useSheet();
  const changes = (): string => {
    const last = recordsBefore(campaign(), record()).at(-1);
    const before = props.zones.flatMap((zone) => (last && weatherOf(last, zone)) ?? []);
    return unique(before.flatMap((was) => weatherChanges(game.weather, was, props.event))).join(' ');
  };
  return (
    <div>
      <div class="weather-line">
        <span class="muted">{props.zones.length > 1 ? 'Both' : zonesText(rules, props.zones)}</span>
        <span class="result">
          <Show when={props.event.groundRoll}>{(roll) => <Dice roll={roll()} />}</Show>
          <b>{groundNamed(game.weather, props.event.ground).name}</b>
        </span>
        <span class="result">
          <Show when={props.event.flightRoll}>{(roll) => <Dice roll={roll()} />}</Show>
          <span classList={{ restricted: flightNamed(game.weather, props.event.flight).restricted }}>
            {flightNamed(game.weather, props.event.flight).name} flight
          </span>
          <HowBadge how={props.event.how} />
        </span>
      </div>
      <small class="changed">
        <Show when={props.event.groundRoll?.typed === true || props.event.flightRoll?.typed}>
          <span class="badge">typed</span>{' '}
        </Show>
        {changes()}
      </small>
    </div>
  );
}

export function WeatherRow(): JSX.Element {
  const { campaign, record, turn, act } = useSheet();
  const groups = createMemo(() =>
    zoneGroups(game, record()).map((zones) => ({ zones, event: weatherOf(record(), zones[0] ?? '') })),
  );
  const oneTimes = createMemo(() => oneTimesOn(campaign(), record()));
  const effects = (): string[] =>
    byZoneTexts(rules, zoneGroups(game, record()), (zone) => {
      const event = weatherOf(record(), zone);
      return event ? weatherEffects(game.weather, event) : [];
    });
  const secondZoneRolled = (): boolean =>
    groups().some(
      ({ zones, event }) => event?.groundRoll && zones.some((zone) => zone !== game.zones[0]?.id),
    );
  return (
    <Step title="Weather" details={(close) => <WeatherDialog onClose={close} />}>
      <Index each={groups()}>
        {(group) => (
          <Show when={group().event}>{(event) => <ZoneWeather zones={group().zones} event={event()} />}</Show>
        )}
      </Index>
      <Show when={groups().some(({ event }) => !event)}>
        <Unrolled
          label="weather"
          onRoll={() => act(rollWeather(turn()))}
          typed={(close) => <WeatherDice onClose={close} />}
        />
      </Show>
      <Index each={effects()}>{(text) => <p class="step-note">{text()}</p>}</Index>
      <Show when={secondZoneRolled()}>
        <small>
          The South uses the same dates: <a href="#/tables/readings?n=1">check your booklet</a>.
        </small>
      </Show>
      <Suspense>
        {/* Keyed by rule and zone, so that a count never passes from one card to another. */}
        <For each={oneTimes().map(stepOf)}>
          {(step) => (
            <Show when={oneTimes().find((one) => stepOf(one) === step)}>
              {(due) => <OneTimeCard due={due()} open={oneTimes().length === 1} />}
            </Show>
          )}
        </For>
      </Suspense>
    </Step>
  );
}
