import { expect, it } from 'vitest';
import { chartName, chartSummary, spentText } from '../../src/campaign/charts/words.ts';
import { chartRoll } from '../../src/campaign/charts/roll.ts';
import { logOf } from '../../src/campaign/log.ts';
import { spend, spentBy, spentOn } from '../../src/campaign/charts/spending.ts';
import { table } from './play.ts';

const turn = '1941-10-01';
const roll = (ordinal) => ({ type: 'chart', turn, chart: 'combat', ordinal, side: 'axis' });

it('adds up what each side spent, and lets a later figure replace an earlier one', () => {
  let current = { turn, events: [] };
  const pay = (ordinal, costs) => {
    current = { turn, events: [...current.events, ...spend(turn, roll(ordinal), costs)({ current })] };
    return current.events.length;
  };
  pay(0, { axis: 1.5, soviet: 0.5 });
  pay(1, { axis: 0.75 });
  expect(pay(1, { axis: 0.75 })).toBe(3);
  pay(0, { axis: 1 });
  expect([spentBy(current, 'axis'), spentBy(current, 'soviet'), spentOn(current, roll(1))]).toEqual([
    1.75, 0.5, 0.75,
  ]);
  expect(() => pay(0, { axis: 0.1 })).toThrow('quarters');
  expect([0, 0.75, 2, 2.25].map(spentText)).toEqual(['0 SP', '3T', '2 SP', '2 SP 1T']);
});

it('sums up a roll that was logged without a summary', () => {
  const event = {
    chart: 'combat',
    title: 'Combat (22 against 4, 6:1 on the Open line (5:1 column), AR 5 against 2)',
    result: 'Ao1/Do1. The attacker takes 1 option (lose a step or retreat a hex).',
  };
  expect([chartName(event), chartSummary(event)]).toEqual(['Combat', 'Ao1/Do1']);
});

it('does not number what was spent among the rolls', () => {
  const game = table();
  const { event } = chartRoll(game.state, 'barrage', (dice) => ({
    value: dice('barrage', 2),
    title: 'Barrage',
    inputs: {},
    result: 'DG',
    side: 'axis',
  }));
  game.on(() => () => [event]).on(spend, event, { axis: 1 });
  const { lines } = logOf(game.replay)[0];
  expect(lines.slice(-2).map((line) => [line.event.type, line.rollNumber])).toEqual([
    ['chart', 1],
    ['spend', undefined],
  ]);
});
