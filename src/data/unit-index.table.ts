import { indexUnits, type UnitIndex } from '../ocs/arrivals/unit-index.ts';
import { schedule } from './arrivals.table.ts';

// The round trip drops the fields that a unit does not have.
export const unitIndex = JSON.parse(JSON.stringify(indexUnits(schedule))) as UnitIndex;
