import airBaseCapture from '../../tables/ocs/air-base-capture.yaml';
import airBase from '../../tables/ocs/air-base.yaml';
import airCombat from '../../tables/ocs/air-combat.yaml';
import airDrop from '../../tables/ocs/air-drop.yaml';
import attrition from '../../tables/ocs/attrition.yaml';
import barrage from '../../tables/ocs/barrage.yaml';
import breakout from '../../tables/ocs/breakout.yaml';
import capture from '../../tables/ocs/capture.yaml';
import dumpBlowing from '../../tables/ocs/dump-blowing.yaml';
import facility from '../../tables/ocs/facility.yaml';
import flak from '../../tables/ocs/flak.yaml';
import type { AttritionTable } from '../ocs/charts/attrition.ts';
import type { BarrageTable } from '../ocs/charts/barrage.ts';
import type { FlakTable } from '../ocs/charts/flak.ts';
import type { AirBaseTable } from '../ocs/charts/refit.ts';
import { readAirBases, readAttrition, readBarrage, readFlak } from '../ocs/charts/schema.ts';
import { readSimpleChart } from '../ocs/charts/simple-schema.ts';
import type { SimpleChart } from '../ocs/charts/simple.ts';

export const barrageTable: BarrageTable = readBarrage(barrage);
export const attritionTable: AttritionTable = readAttrition(attrition);
export const flakTable: FlakTable = readFlak(flak);
export const airBaseTable: AirBaseTable = readAirBases(airBase);
export const simpleCharts: readonly SimpleChart[] = [
  airCombat,
  facility,
  capture,
  dumpBlowing,
  breakout,
  airDrop,
  airBaseCapture,
].map(readSimpleChart);
