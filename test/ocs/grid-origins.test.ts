import { expect, test } from 'vitest';
import { chartsOf } from '../../src/data/charts.ts';
import { capsGrid } from '../../src/ocs/caps/words.ts';
import { attritionGrid } from '../../src/ocs/charts/attrition-words.ts';
import { barrageGrid } from '../../src/ocs/charts/barrage-words.ts';
import { missionLossGrid } from '../../src/ocs/charts/flak-words.ts';
import { simpleGrid } from '../../src/ocs/charts/simple-words.ts';
import * as combat from '../../src/ocs/combat/grids.ts';
import { partOf, writtenGrid } from '../../src/ocs/corrections/written.ts';
import { rebuildGrid } from '../../src/ocs/rebuild/grid.ts';
import { statusGrid, stepGrid } from '../../src/ocs/steps/grids.ts';
import { allSteps } from '../../src/ocs/steps/step.ts';
import { combatGrid, movementGrid } from '../../src/ocs/terrain/grids.ts';
import { weatherGrid } from '../../src/ocs/weather/grids.ts';
import * as games from '../support/games.ts';

function gridsOf(game) {
  const { weather, reference } = game;
  const charts = chartsOf(game);
  return [
    ...weather.tables.map((table) => weatherGrid(weather, table)),
    ...allSteps(game).flatMap((step) => [
      stepGrid(game, step),
      step.status && statusGrid(game, step, step.status),
    ]),
    ...game.sides.flatMap((side) => {
      const { rebuilds } = reference.sides[side.id];
      return [side.caps && capsGrid(game, side, side.caps), rebuilds && rebuildGrid(rebuilds, '', side.id)];
    }),
    ...[movementGrid, combatGrid].map((draw) => draw(reference.terrain, weather.grounds)),
    ...[combat.combatGrid, combat.surpriseGrid].map((draw) => draw(charts.combatTable)),
    barrageGrid(charts.barrageTable),
    attritionGrid(charts.attritionTable),
    missionLossGrid(charts.flakTable),
    ...charts.simpleCharts.map(simpleGrid),
  ].filter(Boolean);
}

test.each(Object.entries(games))('every drawn row of %s is found where it is written', (_, game) => {
  const files = game.correctable.corrector().filesOf(game);
  const lost = gridsOf(game).flatMap(({ title, origin, columns, rows }) =>
    rows.flatMap(({ label, key = label, field }) => {
      const cells = field
        ? Object.values(partOf(files, { ...origin, ...field })[field.key])
        : writtenGrid(files, origin).rows.find(({ head }) => head === key)?.cells;
      return cells?.length % columns.length === 0 ? [] : `${title}: ${label}`;
    }),
  );
  expect(lost).toEqual([]);
});
