// The shipped games in parts, each of which is a download of its own.
import { memo } from '../kernel/memo.ts';
import type { Schedule } from '../ocs/arrivals/schedule.ts';
import type { Game, GameFiles, Reference } from '../ocs/game.ts';
import type { Side } from '../ocs/side.ts';
import { moduleOf } from './titles.ts';

function fetcher<T>(modules: Record<string, () => Promise<() => T>>): (id: string) => Promise<T> {
  return memo(async (id: string) => (await moduleOf(modules, id)())());
}

/** The game without any order of arrival, which is all that setting it up takes. */
export const fetchOutline = fetcher(
  import.meta.glob<() => Game>('../../tables/*/game.yaml', { query: '?shipped=outline', import: 'default' }),
);

/** A side that a new campaign does not keep comes without its order of arrival. */
export const fetchGame = fetcher(
  import.meta.glob<() => Game>('../../tables/*/game.yaml', { query: '?shipped=start', import: 'default' }),
);

const fetchSchedules = fetcher(
  import.meta.glob<() => Readonly<Record<string, Schedule>>>('../../tables/*/game.yaml', {
    query: '?shipped=schedules',
    import: 'default',
  }),
);

/** The game with the orders of arrival that `fetchGame` leaves out. */
export async function withSchedules(game: Game): Promise<Game> {
  const schedules = await fetchSchedules(game.id);
  const whole = (side: Side): Side =>
    side.scheduleApart ? { ...side, scheduleApart: undefined, schedule: schedules[side.id] } : side;
  const [first, ...others] = game.sides;
  return { ...game, sides: [whole(first), ...others.map(whole)] };
}

export const fetchWholeGame = memo(async (id: string) => withSchedules(await fetchGame(id)));

export const fetchReference = fetcher(
  import.meta.glob<() => Reference>('../../tables/*/game.yaml', {
    query: '?shipped=reference',
    import: 'default',
  }),
);

/** The game as one YAML file that a player can edit. */
export const fetchGameText = fetcher(
  import.meta.glob<() => string>('../../tables/*/game.yaml', { query: '?shipped=text', import: 'default' }),
);

export const fetchGameFiles = fetcher(
  import.meta.glob<() => GameFiles>('../../tables/*/game.yaml', {
    query: '?shipped=files',
    import: 'default',
  }),
);
