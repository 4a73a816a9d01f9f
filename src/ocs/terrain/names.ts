import { InputError } from '../../kernel/errors.ts';
import { groupBy, unique } from '../../kernel/lists.ts';
import { foldName, nearestNames } from '../../kernel/names.ts';
import { listText } from '../../kernel/text.ts';
import type { Ground } from '../weather/weather.ts';
import { terrainToday, type Terrain, type TerrainState, type TerrainTables } from './terrain.ts';

/** One thing that a name can mean. With `state`, the name is that of a frozen or Ice-Pak row. */
interface Meaning {
  readonly name: string;
  readonly terrain: Terrain;
  readonly state?: TerrainState;
}

const COLD_STATES = [
  ['frozen', 'Frozen'],
  ['icePak', 'Ice-Pak'],
] as const;

function meaningsOf(terrain: Terrain): Meaning[] {
  const names = [terrain.name, terrain.short, ...(terrain.aliases ?? []), terrain.id];
  const cold = COLD_STATES.flatMap(([state, word]) => {
    const row = terrain.rows[state]?.combat;
    return row
      ? [row, ...names.map((name) => `${word} ${name}`)].map((name) => ({ name, terrain, state }))
      : [];
  });
  return [...names.map((name) => ({ name, terrain })), ...cold];
}

/** Looks for a likeness among all names, but offers each feature once, by its own. */
function unknownTerrain(all: readonly Meaning[], text: string): InputError {
  const byName = groupBy(all, ({ name }) => name);
  const nearest = nearestNames(text, [...byName.keys()], byName.size).flatMap(
    (name) => byName.get(name) ?? [],
  );
  const names = unique(nearest.map(({ terrain }) => terrain.name)).slice(0, 3);
  return new InputError(
    'unknown-terrain',
    `Unknown terrain "${text}". Did you mean ${listText(names, 'or')}?`,
  );
}

/** What a name can mean, and which of those meanings this weather reaches. */
function meaningsToday(
  tables: TerrainTables,
  text: string,
  ground: Ground,
): { first: Meaning; meanings: Meaning[]; reached: Meaning[] } {
  const all = tables.features.flatMap(meaningsOf);
  const meanings = all.filter(({ name }) => foldName(name) === foldName(text));
  const reached = meanings.filter(
    ({ terrain, state }) => state === undefined || state === terrainToday(terrain, ground).state,
  );
  const first = reached[0] ?? meanings[0];
  if (!first) throw unknownTerrain(all, text);
  return { first, meanings, reached };
}

/**
 * The feature that a player means, by its own name or by a printed row's. The weather picks the row whatever
 * the name says. A name such as `lake` is refused while the features that share it read different rows.
 */
export function terrainNamed(tables: TerrainTables, text: string, ground: Ground): Terrain {
  const { first, meanings, reached } = meaningsToday(tables, text, ground);
  const features = (reached.length > 0 ? reached : meanings).map(({ terrain }) => terrain);
  if (unique(features.map((terrain) => terrainToday(terrain, ground).combat)).length > 1) {
    const names = listText(unique(features.map(({ name }) => `"${name.toLowerCase()}"`)), 'or');
    throw new InputError(
      'ambiguous-terrain',
      `In ${ground.name}, "${first.name}" can mean different rows. Say ${names}.`,
    );
  }
  return first.terrain;
}

/** A warning when the name is that of a frozen or Ice-Pak row which this weather does not reach. */
export function otherRowWarnings(tables: TerrainTables, text: string, ground: Ground): string[] {
  const { first, reached } = meaningsToday(tables, text, ground);
  return reached.length > 0
    ? []
    : [`There is no ${first.name} in ${ground.name} weather, so this answer is for ${first.terrain.name}.`];
}
