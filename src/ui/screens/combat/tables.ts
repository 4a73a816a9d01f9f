import { chartsOf } from '../../../data/charts.ts';
import type { Grid } from '../../../kernel/explain.ts';
import type { Provenance } from '../../../kernel/table.ts';
import { attritionGrid } from '../../../ocs/charts/attrition-words.ts';
import { barrageGrid } from '../../../ocs/charts/barrage-words.ts';
import { flakGrid, missionLossGrid } from '../../../ocs/charts/flak-words.ts';
import { refitGrid } from '../../../ocs/charts/refit-words.ts';
import { simpleGrid } from '../../../ocs/charts/simple-words.ts';
import { combatGrid, surpriseGrid } from '../../../ocs/combat/grids.ts';
import type { PrintedTable, TableOffer } from '../../game/printed-table.ts';

function printed({ id, source, confidence }: Provenance & { id: string }, grid: () => Grid): PrintedTable {
  return { id, group: 'Series charts', source, confidence, grid };
}

export const tables: TableOffer = (game) => {
  const { airBaseTable, attritionTable, barrageTable, combatTable, flakTable, simpleCharts } = chartsOf(game);
  return [
    printed(combatTable, () => combatGrid(combatTable)),
    printed({ ...combatTable.surprise, id: 'surprise' }, () => surpriseGrid(combatTable)),
    printed(barrageTable, () => barrageGrid(barrageTable)),
    printed(attritionTable, () => attritionGrid(attritionTable)),
    printed(flakTable, () => flakGrid(flakTable)),
    printed(flakTable.missionLoss, () => missionLossGrid(flakTable)),
    ...simpleCharts.map((chart) => printed(chart, () => simpleGrid(chart))),
    printed({ ...airBaseTable, id: 'refit' }, () => refitGrid(airBaseTable, game.weather.grounds)),
  ];
};
