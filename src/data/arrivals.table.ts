/// <reference types="vite/client" />
import vocabulary from '../../tables/case-blue/axis/vocabulary.yaml';
import type { TableSource } from '../kernel/table.ts';
import type { Schedule } from '../ocs/arrivals/schedule.ts';
import { readSchedule } from '../ocs/arrivals/schema.ts';
import { game } from './game.table.ts';

const months = import.meta.glob<TableSource>('../../tables/case-blue/axis/arrivals/*.yaml', {
  eager: true,
  import: 'default',
});

export const schedule: Schedule = readSchedule(vocabulary, Object.values(months), game);
