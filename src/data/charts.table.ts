import { readCharts } from '../ocs/charts/read-charts.ts';
import { seriesFiles } from './series-files.table.ts';

export const { combatTable, unitRules, barrageTable, attritionTable, flakTable, airBaseTable, simpleCharts } =
  readCharts(seriesFiles);
