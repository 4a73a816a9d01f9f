import { InputError } from '../kernel/errors.ts';
import { findNamed, matchNamed, splitList, type Named } from '../kernel/names.ts';

export const COVERAGES = ['full', 'short', 'partial', 'out'] as const;

/** How much of a map set is on the table: short is cut by the players, partial by the scenario. */
export type Coverage = (typeof COVERAGES)[number];

/** The coverage of each map set, by id. A set that is not named is out. */
export type Maps = Readonly<Record<string, Coverage>>;

export interface MapSet extends Named {
  readonly title: string;
  readonly zone: string;
}

export interface Geography {
  readonly zones: readonly Named[];
  /** North to south. */
  readonly mapSets: readonly MapSet[];
}

export const COVERAGE_NAMES: Readonly<Record<Coverage, string>> = {
  full: 'Full',
  short: 'Short-sheet',
  partial: 'Partial',
  out: 'Out',
};

export const coverageOf = (maps: Maps, set: string): Coverage => maps[set] ?? 'out';

/** Full or short-sheet: the set gives supply and takes repls and arrivals. */
export const isCounted = (maps: Maps, set: string): boolean =>
  ['full', 'short'].includes(coverageOf(maps, set));

/** Counted or partial. */
export const isInPlay = (maps: Maps, set: string): boolean => coverageOf(maps, set) !== 'out';

export function countedSets(game: Geography, maps: Maps): MapSet[] {
  return game.mapSets.filter(({ id }) => isCounted(maps, id));
}

export function setsInPlay(game: Geography, maps: Maps): MapSet[] {
  return game.mapSets.filter(({ id }) => isInPlay(maps, id));
}

export function zonesInPlay(game: Geography, maps: Maps): Named[] {
  return game.zones.filter((zone) => setsInPlay(game, maps).some((set) => set.zone === zone.id));
}

/** These sets in full and the others out; all of them when none are named. */
export function fullMaps(game: Geography, sets?: readonly string[]): Maps {
  return Object.fromEntries(game.mapSets.map(({ id }) => [id, !sets || sets.includes(id) ? 'full' : 'out']));
}

export function setName(game: Geography, id: string): string {
  return game.mapSets.find((set) => set.id === id)?.name ?? id;
}

export function parseMapSet(game: Geography, text: string): string {
  return findNamed(text, game.mapSets, 'map set').id;
}

export function checkMaps(game: Geography, maps: Maps): Maps {
  for (const [id, coverage] of Object.entries(maps)) {
    if (parseMapSet(game, id) !== id) throw new InputError('unknown-map-set', `Unknown map set "${id}".`);
    if (!COVERAGES.includes(coverage))
      throw new InputError('unknown-coverage', `Unknown coverage "${coverage}".`);
  }
  if (setsInPlay(game, maps).length === 0) {
    throw new InputError('no-maps', 'No map set is in play. Choose at least one.');
  }
  return maps;
}

/** The items of a list such as `gbii:3, Case Blue`: each a set's name, and what follows its colon. */
export function splitMapList(
  game: Geography,
  text: string,
  isValue: (text: string) => boolean,
): [name: string, value?: string][] {
  const parts = (item: string): [string, string?] => {
    const [name = '', ...value] = item.split(':');
    return value.length === 0 ? [name] : [name, value.join(':')];
  };
  const isItem = (item: string): boolean => {
    const [name, value] = parts(item);
    return matchNamed(name, game.mapSets) !== undefined && (value === undefined || isValue(value));
  };
  return splitList(text.replace(/ ?: ?/g, ':'), isItem).map(parts);
}

/** Reads `gbii:partial,eatg,cb:short`. */
export function parseMaps(game: Geography, text: string): Maps {
  const coverages = COVERAGES.map((id) => ({ id, name: id, aliases: [COVERAGE_NAMES[id]] }));
  const isCoverage = (value: string): boolean => matchNamed(value, coverages) !== undefined;
  const named = new Map<string, Coverage>();
  for (const [name, coverage = 'full'] of splitMapList(game, text, isCoverage)) {
    const set = parseMapSet(game, name);
    if (named.has(set))
      throw new InputError('bad-maps', `${setName(game, set)} is named twice. Name each set once.`);
    named.set(set, findNamed(coverage, coverages, 'coverage').id);
  }
  return checkMaps(game, { ...fullMaps(game, []), ...Object.fromEntries(named) });
}

/** The form that `parseMaps` reads. */
export function formatMaps(game: Geography, maps: Maps): string {
  return setsInPlay(game, maps)
    .map(({ id }) => (maps[id] === 'full' ? id : `${id}:${coverageOf(maps, id)}`))
    .join(',');
}

/** `GBII (partial), EatG, CB (short-sheet)`. */
export function mapsText(game: Geography, maps: Maps): string {
  return setsInPlay(game, maps)
    .map(({ id, name }) =>
      maps[id] === 'full' ? name : `${name} (${COVERAGE_NAMES[coverageOf(maps, id)].toLowerCase()})`,
    )
    .join(', ');
}
