// The weather's own rule, run over every face of its dice, for one turn and from turn to turn.
import { certain, mapOutcomes, type Distribution } from '../../kernel/distribution.ts';
import { memo } from '../../kernel/memo.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { everyOutcome } from '../../kernel/outcomes.ts';
import type { Game } from '../game.ts';
import { coversTurn, rollWeather, setByScenario, type Sky } from '../weather/roll.ts';
import { streakAfter, streakAtStart, type StreakState } from '../weather/streaks.ts';
import type { Conditions, Part } from '../weather/weather.ts';
import type { Known, Past, Plan } from './plan.ts';

/** Zones that read one throw of the dice, and what of it is thrown already. */
interface Sharing {
  readonly skies: readonly Sky[];
  readonly thrown?: Known['thrown'];
}

function* rollTogether(game: Game, { skies, thrown }: Sharing): Rolling<Conditions[], Part> {
  const totals = { ...thrown };
  const results: Conditions[] = [];
  for (const sky of skies) {
    const run = rollWeather(game, sky);
    let state = run.next();
    while (!state.done) state = run.next((totals[state.value.name] ??= yield state.value));
    results.push(state.value);
  }
  return results;
}

/** Of these grounds, those that a table counts. */
const counted = ({ weather }: Game, grounds: Past['earlier']): string[] =>
  weather.tables.flatMap(({ once }) => (once && grounds.includes(once.ground) ? once.ground : []));

const oddsIn = memo((game: Game) => {
  const { tables } = game.weather;
  const read = (sky: Sky): unknown => [
    tables.map(({ rows, zone }) => [zone === sky.zone, rows.findIndex((row) => coversTurn(row, sky.turn))]),
    sky.scenario,
    setByScenario(game, sky),
    counted(game, sky.earlier ?? []),
  ];
  return memo(
    (sharing: Sharing) =>
      mapOutcomes(
        everyOutcome(() => rollTogether(game, sharing)),
        memo(
          (results: Conditions[]) => results,
          (results) => JSON.stringify(results),
        ),
      ),
    ({ skies, thrown }) => JSON.stringify([skies.map(read), thrown]),
  );
});

/** One turn's weather under each of the skies. Turns that read the same rows get the very same odds. */
export const weatherOdds = (game: Game, sharing: Sharing): Distribution<readonly Conditions[]> =>
  oddsIn(game)(sharing);

/** One zone's weather on one turn. */
export interface ZoneWeather extends Conditions {
  readonly streaks: readonly StreakState[];
}

/** One way that a turn can go. `from` and `to` name the past before it and after it. */
export interface Branch {
  readonly from: string;
  readonly to: string;
  /** Its chance once that past has come about, and its chance in all. */
  readonly given: number;
  readonly chance: number;
  /** In the order of the course's zones. */
  readonly weather: readonly ZoneWeather[];
}

/** All the weather that can come in zones that share their dice. */
export interface Course {
  readonly zones: readonly string[];
  readonly turns: readonly (readonly Branch[])[];
}

/** The name of the past with which a course begins. */
export const START = 'start';

const nameOf = (pasts: readonly Past[]): string =>
  pasts
    .map(({ earlier, streaks }) => [
      ...earlier,
      ...streaks.flatMap((one) => [one.run, one.iced, one.reached]),
    ])
    .join('|');

export function courseOf(game: Game, plan: Plan, zones: readonly string[]): Course {
  const { first, scenario, known } = plan;
  const fresh = { earlier: [], streaks: game.weather.streaks.map((streak) => streakAtStart(streak, false)) };
  const start: Past[] = zones.map((zone) => known.past?.[zone] ?? fresh);
  let reached = new Map([[START, { pasts: start, chance: 1 }]]);
  const turns = plan.situations.map(({ turn }) => {
    const { weather: settled, thrown }: Pick<Known, 'weather' | 'thrown'> =
      turn === first ? known : { weather: {} };
    const before = [...reached];
    reached = new Map();
    return before.flatMap(([from, { pasts, chance }]) => {
      const skies = zones.map((zone, i) => ({ turn, zone, scenario, earlier: pasts[i]?.earlier }));
      const odds = zones.every((zone) => zone in settled)
        ? certain<readonly Conditions[]>([])
        : weatherOdds(game, { skies, thrown });
      return [...odds].map(([rolled, given]): Branch => {
        const weather = pasts.map(({ earlier, streaks }, i) => {
          const { ground = '', flight = '' } = settled[zones[i] ?? ''] ?? rolled[i] ?? {};
          const after = streaks.map((state) => streakAfter(state, turn, ground));
          return { ground, flight, streaks: after, earlier: counted(game, [...earlier, ground]) };
        });
        const to = nameOf(weather);
        reached.set(to, { pasts: weather, chance: (reached.get(to)?.chance ?? 0) + chance * given });
        return { from, to, given, chance: chance * given, weather };
      });
    });
  });
  return { zones, turns };
}

/** The odds of something about one turn of a course. */
export function oddsOn<T>(branches: readonly Branch[], read: (branch: Branch) => T): Distribution<T> {
  const odds = mapOutcomes(new Map(branches.map((branch) => [branch, branch.chance])), read);
  return odds.size > 1 ? odds : new Map([...odds.keys()].map((sure) => [sure, 1]));
}
