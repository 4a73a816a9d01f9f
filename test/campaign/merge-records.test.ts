import { describe, expect, it } from 'vitest';
import { allowanceOn, settleAllowance, spendAllowance } from '../../src/campaign/allowances/allowances.ts';
import { correct } from '../../src/campaign/corrections/commands.ts';
import { inForce } from '../../src/campaign/corrections/in-force.ts';
import { lineMarks, logOf } from '../../src/campaign/log.ts';
import { spend, spentBy } from '../../src/campaign/charts/spending.ts';
import { eventsOf } from '../../src/campaign/state.ts';
import { rollSlot } from '../../src/campaign/steps/roll.ts';
import { addToTracker, dropTracker, startTrackers, trackersOn } from '../../src/campaign/own/trackers.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { useInstead } from '../../src/kernel/merge.ts';
import { refused } from '../kernel/file-support.ts';
import { caseBlue } from '../support/games.ts';
import { kind, slot } from './play.ts';
import { begun, combat, device, typed } from './seats.ts';

const pair = (from = begun()) => [device('Anna', from), device('Boris', from)];
const marks = (one) => logOf(one.replay)[0].lines.slice(1).map(lineMarks);
const seats = ({ setAside }) => setAside.map(({ seat }) => seat);

describe('a count', () => {
  const vp = (one) => trackersOn(one.state, one.state.current)[0]?.value;
  const start = (one, value) => one.on(startTrackers, [{ name: 'VP', value }]);

  it('that both start alike, on different turns, has the changes of both', () => {
    const [anna, boris] = pair();
    start(anna.on(closeTurn), 3).on(addToTracker, 'VP', 1);
    start(boris, 3).on(addToTracker, 'VP', 1);
    expect([seats(anna.takeIn(boris)), vp(anna)]).toEqual([[], 5]);
  });

  it('shows a start from another figure, and a change after its end, as set aside', () => {
    const [anna, boris] = pair();
    expect(seats(start(anna, 3).do(combat).takeIn(start(boris, 7)))).toEqual(['Boris']);
    boris.takeIn(anna);
    anna.on(dropTracker, 'VP').do(combat);
    expect(seats(anna.takeIn(boris.on(addToTracker, 'VP', 1)))).toEqual(['Boris']);
  });

  it("asks before the undo of its start takes another's change", () => {
    const [anna, boris] = pair();
    boris.takeIn(start(anna, 0));
    anna.takeIn(boris.on(addToTracker, 'VP', 1));
    expect(refused(() => anna.undo()).code).toBe('others-work');
  });
});

describe('an allowance', () => {
  const soviet = caseBlue.sides[1];
  const [partisans] = soviet.figures;
  const monthEnd = () => pair(begun('team', { first: '1942-11-29', sides: ['soviet'] }));

  it('counts two uses as two', () => {
    const [anna, boris] = monthEnd().map((one) => one.on(spendAllowance, soviet, partisans));
    expect(seats(anna.takeIn(boris))).toEqual([]);
    expect(allowanceOn(anna.state, anna.state.current, soviet, partisans).left).toBe(4);
  });

  it.each([0, 1])('is not both used and given up for Pax (%i)', (longer) => {
    const both = monthEnd();
    both[0].on(spendAllowance, soviet, partisans);
    both[1].on(settleAllowance, soviet, partisans, 3);
    both[longer].do(combat);
    expect(seats(both[0].takeIn(both[1]))).toEqual([['Boris', 'Anna'][longer]]);
  });
});

it('two corrections of one cell clash, and of two cells both stand', () => {
  const cell = (column, value) => [{ op: 'cell', table: 'axis/supply', row: '6-8', column, value }];
  const [anna, boris] = pair();
  anna.on(correct, cell('12', '20')).do(combat).do(combat);
  boris.on(correct, cell('10', '14')).on(correct, cell('12', '21'));
  expect(seats(anna.takeIn(boris))).toEqual(['Boris']);
  expect(inForce(anna.state.current).map(({ edits }) => edits[0].value)).toEqual(['20', '14']);
});

it('one seat on two copies keeps both combats and their costs, and the log marks the same dice', () => {
  const [one, other] = ['Kharkov', 'Rostov'].map((place) => {
    const copy = device('').do((state) => [{ ...combat(state)[0], place }]);
    return copy.on(spend, eventsOf(copy.state.current, 'chart')[0], { axis: 2 });
  });
  expect(seats(one.takeIn(other))).toEqual([]);
  expect(spentBy(one.state.current, 'axis')).toBe(4);
  expect(
    marks(one.do(combat))
      .flat()
      .filter((mark) => mark.startsWith('The same dice')),
  ).toEqual([expect.stringContaining('as roll 1')]);
});

it('the log says who undid a step', () => {
  const [anna, boris] = pair();
  anna.on(rollSlot, slot('axis', 'supply'), { supply: [typed(6, 6)] }).do(combat);
  const [aside] = boris.on(rollSlot, slot('axis', 'supply'), { supply: [typed(1, 1)] }).takeIn(anna).setAside;
  expect(marks(boris.do(useInstead(kind, aside.id)))).toEqual([
    ['By Anna', 'Undone by Boris'],
    ['By Anna'],
    ['By Boris'],
  ]);
});

it('a combat roll that two dice cannot show is refused', () => {
  const rolls = [{ label: 'combat', roll: { faces: [], total: 13, typed: true } }];
  expect(() => device('Anna').do((state) => [{ ...combat(state)[0], rolls }])).toThrow('cannot show 13');
});
