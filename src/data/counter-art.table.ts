import source from '../../tables/ocs/counter-art.yaml';
import { readCounterArt, type CounterArt } from '../ocs/arrivals/art.ts';

export const art: CounterArt = readCounterArt(source);
