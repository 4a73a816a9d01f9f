import { flakChart } from './flak-words.ts';
import type { Charts } from './read-charts.ts';
import type { Chart } from './sheet.ts';
import { simpleChart } from './simple-words.ts';

/** The charts that need no desk of their own. */
export const formCharts = ({ flakTable, airBaseTable, simpleCharts, unitRules }: Charts): Chart[] => [
  flakChart(flakTable, airBaseTable),
  ...simpleCharts.map((chart) => simpleChart(chart, unitRules.supply.tokensPerSp)),
];
