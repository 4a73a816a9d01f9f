import { expect, it } from 'vitest';
import { chartRoll } from '../../src/campaign/charts/roll.ts';
import { correct, retract } from '../../src/campaign/corrections/commands.ts';
import { chartsOf } from '../../src/data/charts.ts';
import { chartDiscrepancies } from '../../src/library/verify-charts.ts';
import { attritionSheet } from '../../src/ocs/charts/attrition-words.ts';
import { parseStacks } from '../../src/ocs/charts/attrition.ts';
import { barrageChart } from '../../src/ocs/charts/barrage-words.ts';
import { diceSheet } from '../../src/ocs/charts/dice-words.ts';
import { readAnswers } from '../../src/ocs/charts/fields.ts';
import { formCharts } from '../../src/ocs/charts/form-charts.ts';
import { playSheet } from '../../src/ui/screens/combat/play-sheet.ts';
import { caseBlue } from '../support/games.ts';
import { device, typed } from './seats.ts';

const { attritionTable, barrageTable, combatTable } = chartsOf(caseBlue);
const charts = [barrageChart(barrageTable, combatTable.maxHedgehog), ...formCharts(chartsOf(caseBlue))];
const scene = { sides: { attacker: 'axis', defender: 'soviet' } };

it.each(charts)('a roll on $id checks out as the app logs it, and not with another result', (chart) => {
  const [honest, forger] = [device('Anna'), device('Boris')];
  for (const text of [undefined, '1', '3']) {
    const answers = readAnswers(chart.fields, () => text);
    const sheet = chart.sheet(answers);
    if (!sheet.procedure) continue;
    const rolled = (state) =>
      chartRoll(state, chart.id, (dice) => playSheet(sheet, answers.values, scene, [], dice)).event;
    honest.do((state) => [rolled(state)]);
    forger.do((state) => [{ ...rolled(state), summary: 'Victory' }]);
  }
  expect(honest.replay.standing.length).toBeGreaterThan(1);
  expect(chartDiscrepancies(honest.replay)).toEqual([]);
  expect(chartDiscrepancies(forger.replay)).toHaveLength(honest.replay.standing.length - 1);
});

const attrition = (stacks: string) =>
  ['attrition', { stacks }, attritionSheet(attritionTable, parseStacks(attritionTable, stacks))] as const;

it.each([
  attrition('2/3'),
  attrition('0/5+ 4/1 3/2'),
  ['dice', { label: 'Frost', dice: 3 }, diceSheet('Frost', 3)] as const,
])('a roll of %s for %j is worked out again', (id, inputs, sheet) => {
  const faults = (change: object) => {
    const player = device('Anna');
    player.do((state) => [
      { ...chartRoll(state, id, (dice) => playSheet(sheet, inputs, scene, [], dice)).event, ...change },
    ]);
    return chartDiscrepancies(player.replay).map(({ message }) => message);
  };
  expect(faults({})).toEqual([]);
  expect(faults({ summary: 'Victory' })).toEqual([expect.stringContaining('records another result')]);
  expect(faults({ inputs: {} })).toEqual([expect.stringContaining('cannot be worked out again')]);
});

it('a roll on a correction checks out after that is changed again, or taken back, in the same turn', () => {
  const player = device('Anna');
  for (const value of [2, 4]) {
    player.on(correct, [{ op: 'cell', table: 'series/attrition', row: '7', column: '3', value }]);
    const table = chartsOf(player.state.game).attritionTable;
    const sheet = attritionSheet(table, parseStacks(table, '3/4'));
    player.do((state) => [
      chartRoll(state, 'attrition', (dice) => playSheet(sheet, { stacks: '3/4' }, scene, [typed(3, 4)], dice))
        .event,
    ]);
  }
  for (const { event } of player.state.current.corrections.toReversed()) player.on(retract, event.id);
  expect(player.state.current.events.flatMap(({ summary }) => summary ?? [])).toEqual([
    'AR 3, 4 steps · 2 steps lost',
    'AR 3, 4 steps · Every step lost',
  ]);
  expect(chartDiscrepancies(player.replay)).toEqual([]);
});
