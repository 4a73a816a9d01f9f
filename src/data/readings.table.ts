import source from '../../tables/case-blue/readings.yaml';
import type { Reading } from '../ocs/readings/readings.ts';
import { readReadings } from '../ocs/readings/schema.ts';

export const readings: readonly Reading[] = readReadings(source);
