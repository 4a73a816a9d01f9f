// What a scenario gives each side at its start: its own status and rail caps, stocks, pools and dead pile.
import * as v from 'valibot';
import { found } from '../kernel/errors.ts';
import { checkIds, readEach, within, type TableSource } from '../kernel/table.ts';
import { unitOf } from './arrivals/counters.ts';
import { guessVocabulary } from './arrivals/guess-vocabulary.ts';
import { parseItem } from './arrivals/notation.ts';
import type { Piece } from './arrivals/schedule.ts';
import { readVocabulary } from './arrivals/vocabulary.ts';
import type { Game, SideReference } from './game.ts';
import { rebuildFor, rowsOf } from './rebuild/rebuild.ts';
import type { Scenario, SideStart, StartingPiece } from './scenarios.ts';
import { between, text, texts } from './schema-parts.ts';
import type { Side } from './side.ts';

export const startsSchema = v.optional(
  v.record(
    text,
    v.strictObject({
      status: v.optional(between(0, 99)),
      rail: v.optional(v.record(text, between(0, 99)), {}),
      pax: v.optional(between(0, 999), 0),
      eq: v.optional(between(0, 999), 0),
      pools: v.optional(v.record(text, v.array(text)), {}),
      dead: texts,
    }),
  ),
);

interface Owner {
  readonly side: Side;
  readonly reference: SideReference;
  readonly vocabulary?: TableSource | undefined;
}

const STEPS = /,? ([1-6]) steps?$/i;

/** None for a side without an order of arrival, for which a campaign keeps no books. */
function piecesOf(
  { pools, dead }: SideStart,
  { side, reference: { rebuilds }, vocabulary }: Owner,
): StartingPiece[] | undefined {
  const { schedule } = side;
  const listed = [
    ...Object.entries(pools).flatMap(([pool, items]) => items.map((item) => ({ item, pool }))),
    ...dead.map((item) => ({ item, pool: undefined })),
  ];
  if (!schedule) return undefined;
  const known = vocabulary && readVocabulary(vocabulary);
  const guessed = (item: string): Piece[] =>
    parseItem(readVocabulary({ file: 'counters', content: guessVocabulary(side, [item]) }), item);
  const read = (item: string): Piece[] => {
    try {
      return known ? parseItem(known, item) : guessed(item);
    } catch {
      // A scenario has types of counter that never arrive.
      return guessed(item);
    }
  };
  return readEach(listed, ({ item, pool }) =>
    within(item, () =>
      read(item.replace(STEPS, '')).map((piece): StartingPiece => {
        const unit = unitOf(schedule, piece);
        const { type, nation, branch, formation, designation, values } = unit;
        const steps = Number(STEPS.exec(item)?.[1] ?? 0);
        const rows = rebuilds ? rowsOf(rebuildFor(rebuilds, unit).value) : [];
        const stepped = rows.some(({ cost }) => cost.kind === 'repls' && cost.buys === 'step');
        if (unit.all || unit.kind === 'point')
          throw new Error('name each counter; a point or a whole formation is none');
        if (stepped && pool === undefined && steps === 0)
          throw new Error('say how many steps it has, as in ", 3 steps"');
        return {
          pool,
          counter: { type, nation, branch, formation, designation, values, ...(steps > 0 && { steps }) },
        };
      }),
    ),
  ).flat();
}

/** Checks a scenario's starts against its game, and reads their counters. */
export function readStarts(
  scenario: Scenario,
  game: Pick<Game, 'mapSets'>,
  owners: readonly Owner[],
): Scenario {
  if (!scenario.starts) return scenario;
  const starts = readEach(Object.entries(scenario.starts), ([id, start]): [string, SideStart] =>
    within(`game: scenario ${scenario.id}: ${id}`, () => {
      checkIds(
        [id],
        owners.map(({ side }) => side),
        'side',
      );
      checkIds([...Object.keys(start.rail), ...Object.keys(start.pools)], game.mapSets, 'map set');
      return [
        id,
        {
          ...start,
          pieces: piecesOf(
            start,
            found(
              owners.find(({ side }) => side.id === id),
              'side',
            ),
          ),
        },
      ];
    }),
  );
  return { ...scenario, starts: Object.fromEntries(starts) };
}
