// The kinds of weather that a player asks about, which follow from the game's states.
import { groupBy, unique } from '../../kernel/lists.ts';
import { capitalised, listText } from '../../kernel/text.ts';
import type { Ground, Part, Weather } from '../weather/weather.ts';
import type { ZoneWeather } from './weather-odds.ts';

/** It holds on any of these results of one part of the weather, or once any of these streaks has come. */
export interface Condition {
  readonly kind: 'ground' | 'freeze' | 'ice' | 'streak' | 'flight';
  readonly name: string;
  /** `Mud`, `Any freeze`, `Major rivers frozen`, `Limited flight`. */
  readonly text: string;
  readonly part: Part;
  readonly results: readonly string[];
  readonly streaks?: readonly string[];
  /** For ice, the other waters that freeze with it. */
  readonly alike?: readonly string[];
}

export function holds({ part, results, streaks }: Condition, weather: ZoneWeather): boolean {
  return (
    results.includes(weather[part]) ||
    weather.streaks.some(
      ({ streak, iced, run }) => streaks?.includes(streak.id) && (streak.ice ? iced : run >= streak.turns),
    )
  );
}

const ids = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

const winterGrounds = ({ grounds }: Weather): Ground[] =>
  grounds.filter(({ frozen, icePak }) => frozen.length + icePak.length > 0);

/** The ids of the grounds that put ice on some water. */
export const freezes = (weather: Weather): string[] => ids(winterGrounds(weather));

/** All of them as one, called by the last word of their names. */
function freezeConditions(weather: Weather): Condition[] {
  const nouns = unique(winterGrounds(weather).map(({ name }) => name.replace(/.* /, '').toLowerCase()));
  if (nouns.length === 0) return [];
  const name = listText(nouns, 'or');
  return [{ kind: 'freeze', name, text: `Any ${name}`, part: 'ground', results: freezes(weather) }];
}

/** Each ground but the usual one and the freezes. A degree of another, as `Lt Mud` is, is asked along with it. */
function groundConditions(weather: Weather): Condition[] {
  const others = weather.grounds.slice(1).filter(({ id }) => !freezes(weather).includes(id));
  return others
    .map((ground) => others.filter((other) => other === ground || ground.name.endsWith(` ${other.name}`)))
    .sort((a, b) => a.length - b.length)
    .map((grounds) => {
      const names = grounds.map(({ name }) => name);
      const name = listText(names, 'or');
      return { kind: 'ground', name, text: name, part: 'ground', results: ids(grounds) };
    });
}

function iceConditions({ grounds, waters, streaks }: Weather): Condition[] {
  const each = waters.map(({ id, name }) => ({
    name,
    results: ids(grounds.filter(({ frozen }) => frozen.includes(id))),
    streaks: ids(streaks.filter(({ ice }) => ice?.waters.includes(id))),
  }));
  const groups = groupBy(each, (water) => [...water.results, ...water.streaks].join());
  return [...groups.values()].flatMap(([first, ...others]): Condition[] => {
    if (!first?.results.length) return [];
    const text = `${capitalised(first.name)} frozen`;
    return [{ kind: 'ice', ...first, text, part: 'ground', alike: others.map(({ name }) => name) }];
  });
}

export function conditionsOf(weather: Weather): Condition[] {
  return [
    ...groundConditions(weather),
    ...freezeConditions(weather),
    ...iceConditions(weather),
    ...weather.streaks.map(({ id, name }): Condition => ({
      kind: 'streak',
      name,
      text: name,
      part: 'ground',
      results: [],
      streaks: [id],
    })),
    ...weather.flights
      .filter(({ restricted }) => restricted)
      .map(({ id, name, text }): Condition => ({
        kind: 'flight',
        name,
        text,
        part: 'flight',
        results: [id],
      })),
  ];
}
