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

/**
 * The feature that a player means, by its own name or by a printed row's. It refuses a frozen row that the
 * weather does not reach, and a name such as `lake` while the features that share it differ.
 */
export function terrainNamed(tables: TerrainTables, text: string, ground: Ground): Terrain {
  const all = tables.features.flatMap(meaningsOf);
  const meanings = all.filter(({ name }) => foldName(name) === foldName(text));
  const name = meanings[0]?.name;
  if (name === undefined) throw unknownTerrain(all, text);
  const namesOf = (list: readonly Meaning[]): string =>
    listText(unique(list.map(({ terrain }) => `"${terrain.name}"`)), 'or');
  const possible = meanings.filter(
    ({ terrain, state }) => state === undefined || state === terrainToday(terrain, ground).state,
  );
  const [first] = possible;
  if (!first) {
    throw new InputError(
      'impossible-terrain',
      `There is no ${name} in ${ground.name} weather. Ask for ${namesOf(meanings)}: the weather picks the row.`,
    );
  }
  if (unique(possible.map(({ terrain }) => terrainToday(terrain, ground).state)).length > 1) {
    throw new InputError(
      'ambiguous-terrain',
      `In ${ground.name}, whether "${name}" is frozen depends on which it is. Say ${namesOf(possible).toLowerCase()}.`,
    );
  }
  return first.terrain;
}
