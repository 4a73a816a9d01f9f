import type { Grid } from '../../kernel/explain.ts';
import { listText } from '../../kernel/text.ts';
import type { Ground } from '../weather/weather.ts';
import { refitCapacity, type AirBase, type AirBaseTable } from './refit.ts';

export const capacityText = (base: AirBase, ground: Pick<Ground, 'halfRefit'>): string =>
  String(refitCapacity(base, ground)).replace(/0?\.5$/, '½');

export const HALF_REFIT_DOUBT =
  'The game halves the refit rate in this weather. The series rules say that weather never forbids a refit, but half is no ban, so it is applied. No source says how a half rounds: agree on that for air strips.';

export function refitGrid(table: AirBaseTable, grounds: readonly Ground[]): Grid {
  const cold = listText(grounds.filter(({ halfRefit }) => halfRefit).map(({ name }) => name));
  return {
    title: 'Refit capacity',
    corner: 'Base',
    origin: { table: 'series/air-base', byRow: true },
    columns: ['Refits', ...(cold ? [`In ${cold}`] : []), 'Most active'],
    rows: table.bases.map((base, i) => ({
      label: base.name,
      cells: [
        ...(cold ? [false, true] : [false]).map((halfRefit) => capacityText(base, { halfRefit })),
        String(base.active),
      ],
      figures: [
        { label: 'Refits', text: String(base.refits), path: ['bases', i, 'refits'] },
        { label: 'Most active', text: String(base.active), path: ['bases', i, 'active'] },
      ],
    })),
    notes: [
      `Each base that refits pays ${table.refitCost}T. None can in an enemy ZOC that is not negated.`,
      ...(cold ? [`The half rate in ${cold} is the game's, and is unconfirmed.`] : []),
    ],
  };
}
