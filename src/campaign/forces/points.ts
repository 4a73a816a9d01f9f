// Points: what has come in all, what is in stock, and what must be used this turn.
import { sum } from '../../kernel/lists.ts';
import type { Price } from '../../ocs/rebuild/rebuild.ts';
import type { Side } from '../../ocs/side.ts';
import { keptPoints } from '../../ocs/steps/allocation.ts';
import { stepsOfKind, type StepKind } from '../../ocs/steps/step.ts';
import type { TableEvent } from '../events.ts';
import { resultsOf } from '../steps/slots.ts';
import { eventsUpTo, type TurnRecord } from '../state.ts';
import { entryOn, type Books, type ForcesEvent } from './books.ts';
import { entriesOf } from './entries.ts';

export const POINTS = ['sp', 'truck', 'wagon', 'pax', 'eq'] as const;

export interface Total {
  rolled: number;
  scheduled: number;
  /** By a roll, or by the schedule. */
  taken: number;
}

export type Totals = Readonly<Record<(typeof POINTS)[number], Readonly<Total>>>;

const resultsFor = (record: TurnRecord, side: Side, kind: StepKind): TableEvent[] =>
  stepsOfKind(side, kind).flatMap((step) => resultsOf(record, step));

export function totalsOf({ campaign, moves, tables: { side } }: Books): Totals {
  const none = (): Total => ({ rolled: 0, scheduled: 0, taken: 0 });
  const totals = { sp: none(), truck: none(), wagon: none(), pax: none(), eq: none() };
  for (const record of campaign.records) {
    totals.sp.rolled += sum(resultsFor(record, side, 'supply').map(({ sp = 0 }) => sp));
    for (const { points, allocation } of resultsFor(record, side, 'repls')) {
      const kept = keptPoints(points, allocation);
      for (const id of POINTS)
        totals[id][(kept[id] ?? 0) < 0 ? 'taken' : 'rolled'] += Math.abs(kept[id] ?? 0);
    }
  }
  for (const { counter, effect, short } of moves) {
    const id = counter.kind === 'point' && !short && POINTS.find((point) => point === counter.symbol);
    if (id) totals[id][effect === 'remove' ? 'taken' : 'scheduled']++;
  }
  return totals;
}

const change = (entries: readonly ForcesEvent[], id: string): number =>
  sum(entries.map(({ points }) => points?.[id] ?? 0));

/** It can fall below nothing, when a roll is overruled after its points were spent. */
export function stockOf(books: Books, totals: Totals): Price {
  // A yield counts only while its conversion stands.
  const counted = books.entries.filter(
    (entry) =>
      entry.act !== 'yield' ||
      (entry === entryOn(books, entry.order ?? '', 'yield') &&
        books.moves.some(({ order }) => order === entry.order)),
  );
  const held = (id: keyof Price): number =>
    totals[id].rolled + totals[id].scheduled - totals[id].taken + change(counted, id);
  const { campaign, tables } = books;
  const unused = eventsUpTo(campaign, campaign.current, 'allowance').filter(
    ({ side }) => side === tables.side.id,
  );
  return { pax: held('pax') + sum(unused.map(({ pax = 0 }) => pax)), eq: held('eq') };
}

/** What lapses when the open turn ends. */
export interface Unspent {
  /** By repl column. */
  readonly repls: Readonly<Record<string, number>>;
  /** One for each Emergency point: the map set that its die named, or `null` for any. */
  readonly releases: readonly (string | null)[];
}

export function unspentOf({ campaign, tables: { side, uses } }: Books): Unspent {
  const { current } = campaign;
  const results = current.closed ? [] : resultsFor(current, side, 'repls');
  const entries = entriesOf(current, side);
  const { release = '' } = uses;
  const kept = ({ points, allocation }: TableEvent, id: string): number =>
    Math.max(0, keptPoints(points, allocation)[id] ?? 0);
  const releases = results.flatMap((result) => {
    const allocated = result.allocation.filter((point) => point.kind === release && point.kept);
    return Array.from({ length: kept(result, release) }, (_, i) => allocated[i]?.to ?? null);
  });
  for (const { points, set = '' } of entries) {
    if (points?.[release]) releases.splice(Math.max(releases.indexOf(set), 0), 1);
  }
  const left = (id: string): number => sum(results.map((result) => kept(result, id))) + change(entries, id);
  return {
    repls: Object.fromEntries(
      Object.keys({ ...uses.air, ...uses.ground }).map((id) => [id, Math.max(0, left(id))]),
    ),
    releases: entries.some(({ act }) => act === 'decline') ? [] : releases,
  };
}
