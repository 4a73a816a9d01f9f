// The look-up's inputs, read from the URL.
import { createMemo, type Accessor } from 'solid-js';
import { schedule } from '../../../data/arrivals.table.ts';
import { game } from '../../../data/game.table.ts';
import { findNamed, type Named } from '../../../kernel/names.ts';
import { listArms, type Filters } from '../../../ocs/arrivals/filters.ts';
import { EFFECT_NAMES } from '../../../ocs/arrivals/words.ts';
import { turnsBetween, type Turn } from '../../../ocs/calendar.ts';
import { parseTurn } from '../../../ocs/dates.ts';
import { formatMaps, parseMaps, type Maps } from '../../../ocs/maps.ts';
import { lookUpDefaults } from '../../game/defaults.ts';
import { attempt, type Attempt } from '../../parts/attempt.ts';
import { useQuery } from '../../parts/query.ts';

export const FILTERS: readonly { name: keyof Filters; label: string; choices: readonly Named[] }[] = [
  { name: 'set', label: 'Map set', choices: game.mapSets },
  {
    name: 'effect',
    label: 'Effect',
    choices: Object.entries(EFFECT_NAMES).map(([id, name]) => ({ id, name })),
  },
  { name: 'nation', label: 'Nationality', choices: schedule.nations },
  { name: 'type', label: 'Unit type', choices: listArms(schedule) },
];

export interface Inputs {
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

export function useInputs(): Inputs {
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
  const defaults = createMemo(lookUpDefaults);
  const askedDate = useParameter('date', (text) => parseTurn(game, text));
  const date = createMemo(() => askedDate() ?? defaults().turn);
  const to = useParameter('to', (text) => turnsBetween(game, date(), parseTurn(game, text)).at(-1));
  const askedMaps = useParameter('maps', (text) => parseMaps(game, text));
  const mapsKey = createMemo(() => formatMaps(game, askedMaps() ?? defaults().maps));
  const maps = createMemo(() => parseMaps(game, mapsKey()));
  const asked = FILTERS.map(({ name, label, choices }) => ({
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
      const kept = { date: query.get('date'), maps: query.get('maps'), scheduled: query.get('scheduled') };
      const given = Object.entries({ ...kept, ...values }).filter(
        (pair): pair is [string, string] => !!pair[1],
      );
      return given.length > 0 ? `#/arrivals?${new URLSearchParams(given).toString()}` : '#/arrivals';
    },
  };
}
