import { chartsOf } from '../../data/charts.ts';
import type { Charts } from '../../ocs/charts/read-charts.ts';
import { useGame } from './GameContext.tsx';

/** The series charts, as the open campaign has corrected them. */
export const useCharts = (): Charts => chartsOf(useGame());
