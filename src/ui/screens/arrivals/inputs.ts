// The look-up's inputs, read from the URL.
import { createMemo, type Accessor } from 'solid-js';
import { findNamed, type Named } from '../../../kernel/names.ts';
import { listArms, type Filters } from '../../../ocs/arrivals/filters.ts';
import type { ScheduledSide } from '../../../ocs/arrivals/owners.ts';
import type { Schedule } from '../../../ocs/arrivals/schedule.ts';
import { EFFECT_NAMES } from '../../../ocs/arrivals/words.ts';
import { turnsBetween, type Turn } from '../../../ocs/calendar.ts';
import { parseTurn } from '../../../ocs/dates.ts';
import type { Game } from '../../../ocs/game.ts';
import { formatMaps, parseMaps, type Maps } from '../../../ocs/maps.ts';
import { lookUpDefaults } from '../../game/defaults.ts';
import { useGame } from '../../game/GameContext.tsx';
import { attempt, type Attempt } from '../../parts/attempt.ts';
import { useQuery } from '../../parts/query.ts';

interface Filter {
  readonly name: keyof Filters;
  readonly label: string;
  readonly choices: readonly Named[];
}

/** A filter with nothing to choose between is left out. */
function filtersFor(game: Game, schedule: Schedule): Filter[] {
  const effects = Object.entries(EFFECT_NAMES).map(([id, name]) => ({ id, name }));
  const written = new Set<string>(
    Object.values(schedule.turns).flatMap((entries) => entries.map(({ kind }) => kind)),
  );
  const filters: Filter[] = [
    { name: 'set', label: 'Map set', choices: game.mapSets },
    {
      name: 'effect',
      label: 'Effect',
      choices: effects.filter(({ id }) => game.mapSets.length > 1 || written.has(id)),
    },
    { name: 'nation', label: 'Nationality', choices: schedule.nations },
    { name: 'type', label: 'Unit type', choices: listArms(schedule) },
  ];
  return filters.filter(({ choices }) => choices.length > 1);
}

export interface Inputs {
  readonly game: Game;
  readonly side: ScheduledSide;
  readonly schedule: Schedule;
  /** Whether the game has map sets to choose between. */
  readonly hasMaps: boolean;
  readonly offered: readonly Filter[];
  readonly date: Accessor<Turn>;
  /** The last turn of a range, if there is one. */
  readonly to: Accessor<Turn | undefined>;
  readonly maps: Accessor<Maps>;
  /** As scheduled for all maps, rather than what it means for `maps`. */
  readonly scheduled: Accessor<boolean>;
  readonly filters: Accessor<Filters>;
  /** The parameters that cannot be read. The controls then show defaults, and no answer is given. */
  readonly problems: Accessor<readonly { name: string; error: string }[]>;
  /** Shows a turn, or the range between two. */
  readonly show: (one: Turn, other?: Turn) => void;
  /** A link to another view, which keeps the date and the maps. */
  readonly href: (values: Readonly<Record<string, string | undefined>>) => string;
}

export function useInputs(side: ScheduledSide): Inputs {
  const game = useGame();
  const { schedule } = side;
  const offered = filtersFor(game, schedule);
  const query = useQuery();
  const results: { name: string; result: Accessor<Attempt<unknown>> }[] = [];
  function useParameter<T>(name: string, read: (text: string) => T): Accessor<T | undefined> {
    const result = createMemo(() => {
      const text = query.get(name);
      return attempt(() => (text ? read(text) : undefined));
    });
    results.push({ name, result });
    const value = createMemo(() => result().value);
    return value;
  }
  const defaults = createMemo(() => lookUpDefaults(game));
  const askedDate = useParameter('date', (text) => parseTurn(game, text));
  const date = createMemo(() => askedDate() ?? defaults().turn);
  const to = useParameter('to', (text) => turnsBetween(game, date(), parseTurn(game, text)).at(-1));
  const askedMaps = useParameter('maps', (text) => parseMaps(game, text));
  const mapsKey = createMemo(() => formatMaps(game, askedMaps() ?? defaults().maps));
  const maps = createMemo(() => parseMaps(game, mapsKey()));
  const asked = offered.map(({ name, label, choices }) => ({
    name,
    value: useParameter(name, (text) => findNamed(text, choices, label.toLowerCase()).id),
  }));
  const filters = createMemo((): Filters =>
    Object.fromEntries(asked.map(({ name, value }) => [name, value()])),
  );
  const problems = createMemo(() =>
    results.flatMap(({ name, result }) => {
      const { error } = result();
      return error ? [{ name, error }] : [];
    }),
  );
  return {
    game,
    side,
    schedule,
    offered,
    hasMaps: game.mapSets.length > 1,
    date,
    to,
    maps,
    filters,
    problems,
    scheduled: () => query.flag('scheduled'),
    show(one, other = one) {
      const [first, last] = [one, other].sort();
      query.set({ date: first, to: first === last ? undefined : last });
    },
    href(values) {
      const kept = Object.fromEntries(
        ['side', 'date', 'maps', 'scheduled'].map((name) => [name, query.get(name)]),
      );
      const given = Object.entries({ ...kept, ...values }).filter(
        (pair): pair is [string, string] => !!pair[1],
      );
      return given.length > 0 ? `#/arrivals?${new URLSearchParams(given).toString()}` : '#/arrivals';
    },
  };
}
