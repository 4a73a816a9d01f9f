import type { Grid } from '../../kernel/explain.ts';
import { listText } from '../../kernel/text.ts';
import { flightNamed, groundNamed, type Ground, type WeatherTable } from './weather.ts';

export interface Conditions {
  readonly ground: string;
  readonly flight: string;
}

/** `Lt Mud, Normal flight`. */
export function conditionsText(table: WeatherTable, { ground, flight }: Conditions): string {
  return `${groundNamed(table, ground).name}, ${flightNamed(table, flight).name} flight`;
}

const watersText = (table: WeatherTable, ids: readonly string[]): string =>
  listText(table.waters.filter(({ id }) => ids.includes(id)).map(({ name }) => name));

const sentence = (label: string, what: string): string[] => (what === '' ? [] : [`${label}: ${what}.`]);

/** Nothing when movement costs are those of the table's first ground. */
export function mudEffects(table: WeatherTable, ground: Ground): string[] {
  return ground.movement === table.grounds[0]?.movement ? [] : [`Movement pays the ${ground.name} costs.`];
}

export function iceEffects(table: WeatherTable, ground: Ground): string[] {
  return [
    ...sentence('Frozen', watersText(table, ground.frozen)),
    ...sentence('Ice-Pak', watersText(table, ground.icePak)),
  ];
}

export const refitEffects = (ground: Ground): string[] =>
  ground.halfRefit ? ['Air bases refit at half rate.'] : [];

/** What a ground condition freezes and slows. */
function groundEffects(table: WeatherTable, ground: Ground): string[] {
  return [...mudEffects(table, ground), ...iceEffects(table, ground), ...refitEffects(ground)];
}

/** What the conditions freeze and restrict. */
export function weatherEffects(table: WeatherTable, conditions: Conditions): string[] {
  const flight = flightNamed(table, conditions.flight);
  return [
    ...groundEffects(table, groundNamed(table, conditions.ground)),
    ...(flight.restricted ? [flight.effect] : []),
  ];
}

/** What is different from last turn; nothing if it is the same. */
export function weatherChanges(table: WeatherTable, before: Conditions, now: Conditions): string[] {
  const was = groundNamed(table, before.ground);
  const is = groundNamed(table, now.ground);
  const only = (a: Ground, b: Ground): string =>
    watersText(
      table,
      a.frozen.filter((id) => !b.frozen.includes(id)),
    );
  return [
    ...(was === is ? [] : [`Was ${was.name}.`]),
    ...(was.frozen.length > 0 ? sentence('Newly frozen', only(is, was)) : []),
    ...(was.frozen.length > 0 && is.frozen.length === 0
      ? ['Nothing is frozen now.']
      : sentence('Thawed', only(was, is))),
    ...(before.flight === now.flight ? [] : [`Flight was ${flightNamed(table, before.flight).name}.`]),
  ];
}

/** Our copy of the table has one date column under a heading that names both zones. */
export const SECOND_ZONE_CAUTION =
  'Our copy of the table has one date column for both zones. If your booklet gives the South its own dates, the printed page rules.';

export function weatherGrid(table: WeatherTable): Grid {
  const columns = [...table.grounds, ...table.flights];
  return {
    title: 'Weather',
    corner: 'Turns',
    columns: columns.map(({ name }) => name),
    rows: table.rows.map(({ label, grounds, flights }) => ({
      label,
      cells: columns.map(({ id }) => [...grounds, ...flights].find((cell) => cell.id === id)?.label ?? '-'),
    })),
    notes: ['One die for the ground, unless it is Auto, and another for flight.', SECOND_ZONE_CAUTION],
  };
}

export function effectsGrid(table: WeatherTable): Grid {
  return {
    title: 'Weather effects',
    corner: 'Weather',
    columns: ['Effect'],
    rows: [
      ...table.grounds.map((ground) => ({
        label: ground.name,
        cells: [groundEffects(table, ground).join(' ') || 'None.'],
      })),
      ...table.flights.map(({ name, effect }) => ({ label: `${name} flight`, cells: [effect] })),
      ...table.oneTime.map(({ name, year, grounds, rule, effect }) => {
        const when = listText(
          grounds.map((id) => groundNamed(table, id).name),
          'or',
        );
        return { label: name, cells: [`Once, on the first ${when} of ${year} (${rule}). ${effect}`] };
      }),
    ],
  };
}
