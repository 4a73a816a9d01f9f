import { listText } from '../../kernel/text.ts';
import {
  flightNamed,
  flightText,
  groundNamed,
  type Conditions,
  type Ground,
  type Weather,
} from './weather.ts';

/** `Lt Mud, Normal flight`. A part that never changes is left out. */
export function conditionsText(weather: Weather, { ground, flight }: Conditions): string {
  const { grounds, flights } = weather;
  return [
    ...(grounds.length > 1 || flights.length === 1 ? [groundNamed(weather, ground).name] : []),
    ...(flights.length > 1 ? [flightText(weather, flight)] : []),
  ].join(', ');
}

const watersText = (weather: Weather, ids: readonly string[]): string =>
  listText(weather.waters.filter(({ id }) => ids.includes(id)).map(({ name }) => name));

const sentence = (label: string, what: string): string[] => (what === '' ? [] : [`${label}: ${what}.`]);

/** Nothing when movement costs are those of the table's first ground. */
export function mudEffects(weather: Weather, ground: Ground): string[] {
  const usual = [undefined, weather.grounds[0]?.movement].includes(ground.movement);
  return usual ? [] : [`Movement pays the ${ground.name} costs.`];
}

export function iceEffects(weather: Weather, ground: Ground): string[] {
  return [
    ...sentence('Frozen', watersText(weather, ground.frozen)),
    ...sentence('Ice-Pak', watersText(weather, ground.icePak)),
  ];
}

export const refitEffects = (ground: Ground): string[] =>
  ground.halfRefit ? ['Air bases refit at half rate.'] : [];

/** What a ground condition freezes and slows. */
export function groundEffects(weather: Weather, ground: Ground): string[] {
  return [
    ...mudEffects(weather, ground),
    ...iceEffects(weather, ground),
    ...refitEffects(ground),
    ...(ground.effect ? [ground.effect] : []),
  ];
}

/** What the conditions freeze and restrict. `ground` is for one to which a streak has added ice. */
export function weatherEffects(
  weather: Weather,
  conditions: Conditions,
  ground = groundNamed(weather, conditions.ground),
): string[] {
  const flight = flightNamed(weather, conditions.flight);
  return [...groundEffects(weather, ground), ...(flight.restricted && flight.effect ? [flight.effect] : [])];
}

/** What is different from last turn; nothing if it is the same. */
export function weatherChanges(weather: Weather, before: Conditions, now: Conditions): string[] {
  const was = groundNamed(weather, before.ground);
  const is = groundNamed(weather, now.ground);
  const only = (a: Ground, b: Ground): string =>
    watersText(
      weather,
      a.frozen.filter((id) => !b.frozen.includes(id)),
    );
  return [
    ...(was === is ? [] : [`Was ${was.name}.`]),
    ...(was.frozen.length > 0 ? sentence('Newly frozen', only(is, was)) : []),
    ...(was.frozen.length > 0 && is.frozen.length === 0
      ? ['Nothing is frozen now.']
      : sentence('Thawed', only(was, is))),
    ...(before.flight === now.flight ? [] : [`Flight was ${flightNamed(weather, before.flight).name}.`]),
  ];
}
