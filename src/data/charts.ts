import type { Charts } from '../ocs/charts/read-charts.ts';
import type { Game } from '../ocs/game.ts';
import {
  airBaseTable,
  attritionTable,
  barrageTable,
  combatTable,
  flakTable,
  simpleCharts,
  unitRules,
} from './charts.table.ts';

const printed = {
  combatTable,
  unitRules,
  barrageTable,
  attritionTable,
  flakTable,
  airBaseTable,
  simpleCharts,
};

/** The series charts that a game is played by. */
export const chartsOf = (game: Game): Charts => game.charts ?? printed;
