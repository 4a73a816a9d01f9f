// What a run of one ground does, such as icing a great river.
import { plural } from '../../kernel/text.ts';
import type { Turn } from '../calendar.ts';
import { isWithin } from '../reminders.ts';
import { groundNamed, type Ground, type Streak, type Weather } from './weather.ts';

/** How a streak stands once a turn's ground is known. */
export interface StreakState {
  readonly streak: Streak;
  /** The turns in a row, this one included, that count towards the next change. */
  readonly run: number;
  /** Whether its ice holds on this turn. */
  readonly iced: boolean;
  /** Whether this turn completes the run. */
  readonly reached: boolean;
}

export const streakAtStart = (streak: Streak, iced: boolean): StreakState => ({
  streak,
  run: 0,
  iced,
  reached: false,
});

/** The state one turn on. A turn whose ground is not known breaks the run. */
export function streakAfter(before: StreakState, turn: Turn, ground: string | undefined): StreakState {
  const { streak } = before;
  const iced = streak.ice !== undefined && before.iced !== before.reached;
  const counts = ground !== undefined && isWithin(streak, turn) && (ground === streak.ground) !== iced;
  const run = counts ? (iced === before.iced ? before.run : 0) + 1 : 0;
  return { streak, run, iced, reached: run === (iced ? streak.ice.turns : streak.turns) };
}

/** A ground, with the ice that streaks have added to it. */
export function groundUnder(
  ground: Ground,
  streaks: readonly Pick<StreakState, 'streak' | 'iced'>[],
): Ground {
  const iced = streaks.flatMap(({ streak, iced }) => (iced ? (streak.ice?.waters ?? []) : []));
  return iced.length === 0 ? ground : { ...ground, frozen: [...ground.frozen, ...iced] };
}

/** What to tell the player; nothing while no run is under way. */
export function streakText(
  weather: Weather,
  { streak, run, iced, reached }: StreakState,
): string | undefined {
  const { name } = groundNamed(weather, streak.ground);
  const needed = (iced ? streak.ice?.turns : streak.turns) ?? 0;
  const inRow = iced ? `${plural(run, 'turn')} without ${name}` : plural(run, `${name} turn`);
  if (reached) return `${inRow} in a row. ${iced ? (streak.ice?.melts ?? '') : streak.effect}`;
  if (run === 0 || run > needed) return undefined;
  return `${streak.name}: ${inRow} of the ${needed} in a row that ${iced ? 'end it' : 'it takes'}.`;
}
