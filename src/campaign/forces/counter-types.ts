// The counters that a player can enter, by type or out of the order of arrival.
import type { Unit } from '../../ocs/arrivals/counters.ts';
import type { Subject } from '../../ocs/arrivals/units.ts';
import { whereabouts } from '../../ocs/arrivals/whereabouts.ts';
import { rowsOf, rowType } from '../../ocs/rebuild/rebuild.ts';
import type { Ledger } from './ledger.ts';
import { plainUnit } from './stored-units.ts';
import { pricingOf } from './rebuilds.ts';
import type { ForcesTables } from './tables.ts';

/** Whether it is one counter that can be pooled or lost: not supply, a repl or a whole formation. */
export function isCounter(tables: ForcesTables, unit: Unit): boolean {
  return !unit.all && !['not-a-unit', 'by-counter'].includes(pricingOf(tables, unit).value.kind);
}

/** The types of the order of arrival, then the rows of the Rebuild Table that none of them is sure to take. */
export function counterTypes(tables: ForcesTables): { listed: string[]; others: string[] } {
  const { schedule } = tables.side;
  const units = Object.keys(schedule.types).map((type) => plainUnit(schedule, { type }));
  const taken = units.flatMap((unit) => {
    const answer = pricingOf(tables, unit).value;
    return answer.kind === 'no-row' ? [] : rowsOf(answer);
  });
  const others = tables.rebuild.rows.filter((row) => !taken.includes(row)).map(({ name }) => rowType(name));
  return {
    listed: units
      .flatMap((unit) => (isCounter(tables, unit) ? unit.type : []))
      .sort((a, b) => a.localeCompare(b, 'en')),
    others: others.filter((type) => !Object.hasOwn(schedule.types, type)),
  };
}

/** The counters of a formation that the schedule has in the game on the open turn. */
export function inGameNow({ campaign: { game, current }, tables }: Ledger, formation: Subject): Unit[] {
  return whereabouts(game, tables.side.schedule, formation, current.turn)
    .filter(({ status }) => status !== 'due' && status !== 'removed')
    .flatMap(({ units }) => units.filter(({ all }) => !all));
}
