import source from '../../tables/case-blue/axis/counter-art.yaml';
import { readCounterArt, type CounterArt } from '../ocs/arrivals/art.ts';
import { schedule } from './arrivals.table.ts';

export const art: CounterArt = readCounterArt(source, schedule);
