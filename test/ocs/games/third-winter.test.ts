import { describe, expect, it } from 'vitest';
import { thirdWinter as game } from '../../support/games.ts';
import { engine, expectCalendar, rowFor, rowOn, stateFor, TOTALS, transcribed } from './transcribed.ts';

const copy = transcribed('third-winter');
const { due, roll, weather, caps, expectExtra } = engine(game);
const TWO_DICE = TOTALS['2d6'];
const EVERY_ROLL = TOTALS['1d6'].flatMap((die) => TWO_DICE.map((total) => [die, total]));

it('has the calendar, with no 29 February, and the two scenarios', () => {
  expectCalendar(game, copy);
  expect(game.turns[game.turns.indexOf('1944-02-26') + 1]).toBe('1944-03-01');
});

it('gives the ground by the date, and the flight by the ground', () => {
  const [grounds, flights] = ['Ground', 'Flight'].map((name) => copy.table(name));
  for (const turn of copy.turns) {
    expect(EVERY_ROLL.map(([die, total]) => weather({ turn }, die, total).result)).toEqual(
      EVERY_ROLL.map(([die, total]) => {
        const ground = stateFor(grounds, rowOn(grounds, turn), die);
        const row = flights.rows.find(([label]) => label.toLowerCase() === ground);
        return { ground, flight: stateFor(flights, row, total, 1) };
      }),
    );
  }
});

describe('a scenario', () => {
  const turnsOf = ({ first, last }) => copy.turns.filter((turn) => turn >= first && turn <= last);
  const [scorpion, kirovograd] = copy.scenarios.map(turnsOf);
  const opening = { result: { ground: 'freeze', flight: 'limited' }, thrown: [] };

  it('8 freezes on at most 6, 5, 4, 3, 2, 1 and 0 after its first turn, and has its own flight in a Freeze', () => {
    expect(weather({ turn: scorpion[0], scenario: '8' })).toEqual(opening);
    const inFreeze = (total) => (total <= 5 ? 'none' : total <= 9 ? 'limited' : 'normal');
    scorpion.slice(1).forEach((turn, i) => {
      expect(EVERY_ROLL.map(([die, total]) => weather({ turn, scenario: '8' }, die, total).result)).toEqual(
        EVERY_ROLL.map(([die, total]) =>
          die <= 6 - i ? { ground: 'freeze', flight: inFreeze(total) } : { ground: 'thaw', flight: 'none' },
        ),
      );
    });
  });

  it('9 has one weather throughout', () => {
    for (const turn of kirovograd) expect(weather({ turn, scenario: '9' })).toEqual(opening);
  });

  it.each(['8', '9'])("%s does without the campaign's supply and event check", (scenario) => {
    const steps = ['soviet/supply', 'axis/supply', 'event-check', 'axis/repls'];
    expect(steps.map((step) => due(step, '1944-01-26', { scenario }))).toEqual([0, 0, 0, 1]);
  });
});

it('gives Soviet supply at +1 in 1944, a 13 being read as a 12', () => {
  for (const turn of copy.turns) {
    const table = copy.table('Supply', 'Soviet', turn);
    expect(TWO_DICE.map((total) => roll('soviet/supply', turn, total).sp)).toEqual(
      TWO_DICE.map((total) => Number(rowFor(table, turn > '1944' ? Math.min(12, total + 1) : total))),
    );
  }
});

it('splits Axis supply between its two destinations', () => {
  for (const turn of copy.turns) {
    expect(TWO_DICE.map((total) => roll('axis/supply', turn, total))).toMatchObject(
      TWO_DICE.map((total) => rowFor(copy.table('Supply', 'Axis'), total).map(Number)).map(
        ([cities, bases]) => ({
          sp: cities + bases,
          gives: { Cities: cities, 'Airbase/HQ': bases },
        }),
      ),
    );
  }
});

/** Reads `2 Pax, 2x AR3 + AR4 EQ, 2 Air, SR`. */
const pointsIn = (text) =>
  Object.fromEntries(
    [...text.matchAll(/(?:(\d)x? )?(Pax|Air|Ally|SR|AR\d)/g)].map(([, count = 1, kind]) => [
      kind.startsWith('AR') ? `${kind} Eq` : kind,
      Number(count),
    ]),
  );

describe.each(copy.sides)('the %s side', (side) => {
  const id = side.toLowerCase();

  it('gets its repls, with no modifier', () => {
    for (const turn of copy.turns) {
      expect(TWO_DICE.map((total) => roll(`${id}/repls`, turn, total).gives)).toEqual(
        TWO_DICE.map((total) => pointsIn(rowFor(copy.table('Replacements', side), total)[0])),
      );
    }
  });

  it('has its special table', () => expectExtra(`${id}/special-repls`, copy.table('Special', side)));

  it('is given no cap', () => expect(caps(id, '1943-09-26')).toEqual([null, null]));
});

it('checks for a random event', () => expectExtra('event-check', copy.table('Random event')));

it('rolls panzer losses', () => expectExtra('axis/panzer-losses', copy.table('Panzer losses')));

it('rolls for Rumanian collapse once the Soviets are at Iasi, for the last time on 1-3', () => {
  const step = 'axis/rumanian-collapse';
  expectExtra(step, copy.table('Rumanian'), { facts: ['iasi'] });
  expect(due(step, '1944-04-01')).toBe(0);
  expect(TOTALS['1d6'].filter((die) => roll(step, '1944-04-01', die).final)).toEqual([1, 2, 3]);
});
