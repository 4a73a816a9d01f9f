// From a game's tables to the game as a value. It serves the build and a player's own file alike.
import { found } from '../kernel/errors.ts';
import { checkIds, readEach, readParts, TableFaults, within, type TableSource } from '../kernel/table.ts';
import { checkEntryIds, readSchedule } from './arrivals/schema.ts';
import { readCaps } from './caps/schema.ts';
import { readGameHead, readPlainTable } from './game-schema.ts';
import type { Game, GameFiles, Reference, SideReference, WholeGame } from './game.ts';
import { checkLimits } from './limits.ts';
import { readReadings } from './readings/schema.ts';
import { readRebuild } from './rebuild/schema.ts';
import { readReplUses } from './rebuild/uses-schema.ts';
import { readStarts } from './scenario-starts.ts';
import { given } from './schema-parts.ts';
import { readSideHead } from './side-schema.ts';
import type { Side } from './side.ts';
import { checkOrder, readStep, type StepContext } from './steps/schema.ts';
import { stepFor, type Step } from './steps/step.ts';
import { readTerrain } from './terrain/schema.ts';
import { readWeather, readWeatherStates } from './weather/schema.ts';

/** Reads a part, unless it was read before from these very inputs. */
export type Once = <T>(inputs: readonly unknown[], read: () => T) => T;

/** Hands out a game's tables by name, and knows which were never asked for. */
class Tables {
  readonly #files: GameFiles;
  readonly unread: Set<string>;

  readonly #once: Once;

  constructor(files: GameFiles, once: Once) {
    this.#once = once;
    this.#files = files;
    this.unread = new Set(Object.keys(files));
  }

  optional(name: string): TableSource | undefined {
    this.unread.delete(name);
    return Object.hasOwn(this.#files, name) ? { file: name, content: this.#files[name] } : undefined;
  }

  required(name: string): TableSource {
    const source = this.optional(name);
    if (!source) throw new TableFaults([`${name}: this table is missing`]);
    return source;
  }

  /** What is read from these tables and the game's own. */
  once<T>(part: string, sources: readonly (TableSource | undefined)[], read: () => T): T {
    return this.#once([part, this.#files.game, ...sources.map((source) => source?.content)], read);
  }

  /** Those whose names start so, by name. */
  all(start: string): Record<string, TableSource> {
    const names = Object.keys(this.#files).filter((name) => name.startsWith(start));
    return Object.fromEntries(names.sort().map((name) => [name, this.required(name)]));
  }
}

function readSteps(tables: Tables, ids: readonly string[], context: StepContext): Step[] {
  const folder = context.side ? `${context.side.id}/` : '';
  const steps = readEach(ids, (id) => readStep(id, tables.required(folder + id), context));
  within(folder ? `${folder}side` : 'game', () => checkOrder(steps));
  return steps;
}

function readSide(tables: Tables, id: string, game: StepContext['game']): Side {
  const side = readSideHead(id, tables.required(`${id}/side`), game);
  const caps = tables.optional(`${id}/caps`);
  const months = Object.values(tables.all(`${id}/arrivals/`));
  const words = months.length > 0 ? tables.optional(`${id}/vocabulary`) : undefined;
  const parts = readParts({
    steps: () => readSteps(tables, side.steps, { game, side }),
    caps: () => caps && readCaps(caps, { game, side }),
    schedule: () =>
      months.length > 0
        ? tables.once('schedule', [tables.required(`${id}/side`), words, ...months], () =>
            readSchedule(words, months, game, side),
          )
        : undefined,
  });
  return { ...side, ...parts };
}

function readSideReference(tables: Tables, side: Side): SideReference {
  const { schedule } = side;
  const own = tables.optional(`${side.id}/rebuild`);
  const rebuilds = own ?? tables.optional('rebuild');
  const types = tables.optional(`${side.id}/rebuild-types`);
  const uses = tables.optional(`${side.id}/repl-uses`);
  return readParts({
    rebuilds: () => rebuilds && { ...readRebuild(rebuilds, types, schedule), shared: !own },
    replUses: () => uses && schedule && readReplUses(uses, stepFor(side, 'repls'), schedule),
  });
}

function readGameTerrain(
  tables: Tables,
  weather: Game['weather'],
  sides: readonly string[],
): Reference['terrain'] {
  if (Object.keys(tables.all('terrain-')).length === 0) return undefined;
  const part = (name: string): TableSource => tables.required(`terrain-${name}`);
  return readTerrain(
    { features: part('features'), movement: part('movement'), combat: part('combat') },
    weather,
    sides,
  );
}

/** The tables that rest on no other. */
const readLoose = (tables: Tables): Pick<Reference, 'readings' | 'tables'> =>
  readParts({
    readings: () => given([tables.optional('readings')]).flatMap(readReadings),
    tables: () =>
      readEach(Object.entries(tables.all('plain/')), ([name, source]) =>
        readPlainTable(name.slice('plain/'.length), source),
      ),
  });

/** The others, which rest on the game's own table and on the states of its weather. */
function readPlayed(tables: Tables): Game & { reference: Pick<Reference, 'terrain' | 'sides'> } {
  const head = readGameHead(tables.required('game'));
  const game = { ...head, weather: readWeatherStates(tables.optional('weather'), head) };
  const { weather, steps, owned, ...reference } = readParts({
    weather: () => readWeather(tables.optional('weather'), tables.all('weather-'), head),
    scenarios: () =>
      void readEach(head.scenarios, ({ id, weather }) =>
        within(`game: scenario ${id}`, () => {
          checkIds(given([weather?.ground]), game.weather.grounds, 'ground');
          checkIds(given([weather?.flight]), game.weather.flights, 'flight');
        }),
      ),
    steps: () => readSteps(tables, head.steps, { game }),
    owned: () =>
      readEach(head.sides, (id) => {
        const side = readSide(tables, id, game);
        return {
          side,
          reference: readSideReference(tables, side),
          vocabulary: side.schedule && tables.optional(`${id}/vocabulary`),
        };
      }),
    terrain: () => readGameTerrain(tables, game.weather, head.sides),
  });
  checkEntryIds(owned.map(({ side }) => side));
  const [first, ...others] = owned.map(({ side }) => side);
  return {
    ...game,
    weather,
    steps,
    scenarios: readEach(head.scenarios, (scenario) => readStarts(scenario, head, owned)),
    sides: [found(first, 'side'), ...others],
    reference: { ...reference, sides: Object.fromEntries(owned.map((own) => [own.side.id, own.reference])) },
  };
}

/** Checks every table, and throws `TableFaults` with all that it can find wrong. */
export function loadGame(files: GameFiles, once: Once = (_, read) => read()): WholeGame {
  checkLimits(files, once);
  const tables = new Tables(files, once);
  const { game, loose } = readParts({ game: () => readPlayed(tables), loose: () => readLoose(tables) });
  if (tables.unread.size > 0) {
    throw new TableFaults([...tables.unread].map((name) => `${name}: nothing in the game names this table`));
  }
  return { ...game, reference: { ...game.reference, ...loose } };
}

/** A player's own game, which keeps its tables with it. */
export const loadOwnGame = (files: GameFiles): WholeGame => ({ ...loadGame(files), files });
