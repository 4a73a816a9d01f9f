import { schedule } from '../../../data/arrivals.table.ts';
import { indexUnits, type UnitIndex } from '../../../ocs/arrivals/search.ts';

let index: UnitIndex | undefined;

/** Built on first use, so that the turn's entries are drawn without waiting for it. */
export const unitIndex = (): UnitIndex => (index ??= indexUnits(schedule));
