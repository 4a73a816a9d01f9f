// The JSON files beside this are the fan transcriptions' figures in their own layout, copied apart from `tables/`.
// These helpers read them with no code of the engine's. The transcribers are credited in each game's `game.yaml`.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { capsFor } from '../../../src/ocs/caps/caps.ts';
import { rollStep } from '../../../src/ocs/steps/outcome.ts';
import { allSteps, rollCount } from '../../../src/ocs/steps/step.ts';
import { rollWeather } from '../../../src/ocs/weather/roll.ts';
import { playOn } from '../../support/dice.ts';

export const TOTALS = { '1d6': [1, 2, 3, 4, 5, 6], '2d6': [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] };

export function transcribed(id) {
  const copy = JSON.parse(readFileSync(new URL(`${id}.json`, import.meta.url), 'utf8'));
  const { first, last, days, februaryEndsOn } = copy.calendar;
  const turns = [];
  for (let day = new Date(first); day <= new Date(last); day = new Date(+day + 86_400_000)) {
    const skipped = day.getUTCMonth() === 1 && day.getUTCDate() > februaryEndsOn;
    if (days.includes(day.getUTCDate()) && !skipped) turns.push(day.toISOString().slice(0, 10));
  }
  /** The table whose name starts so, of that side and in force on that turn. */
  const table = (name, side, turn) =>
    copy.tables.find(
      (one) => one.name.startsWith(name) && (!side || one.side === side) && (!turn || inPeriod(one, turn)),
    );
  return { ...copy, turns, table };
}

const inPeriod = ({ period }, turn) => !period || (turn >= period[0] && turn <= period[1]);

export function covers(label, n) {
  const [low, high = low] = (label.match(/\d+/g) ?? []).map(Number);
  if (/less/.test(label)) return n <= low;
  return /more|\+/.test(label) ? n >= low : label === 'Auto' || (n >= low && n <= high);
}

/** The cells of the row for a roll. */
export const rowFor = ({ rows }, roll) => rows.find(([label]) => covers(label, roll)).slice(1);

/** The last row that has begun by this turn. */
export const rowOn = ({ columns, rows }, turn) =>
  rows.findLast((row) => row[columns.indexOf('from')] <= turn);

/** The head of the weather column that holds a total. Its states start at column `start`. */
export const stateFor = ({ columns }, row, total, start = 2) =>
  columns.find((_, i) => i >= start && covers(row[i], total)).toLowerCase();

/** Every choice of some of these. */
export const subsets = (all) => all.reduce((sets, one) => sets.flatMap((set) => [set, [...set, one]]), [[]]);

const situation = (turn, more) => ({
  turn,
  maps: { map: 'full' },
  facts: [],
  rail: {},
  options: [],
  ...more,
});

/** The engine's side of each comparison. A step is named as `axis/supply`. */
export function engine(game) {
  const stepNamed = (name) => allSteps(game).find(({ id, side }) => (side ? `${side}/${id}` : id) === name);
  const due = (name, turn, more) => rollCount(game, stepNamed(name), situation(turn, more));
  function roll(name, turn, total, more) {
    const step = stepNamed(name);
    const { result } = playOn(() => rollStep(game, step, situation(turn, more)), { [step.id]: total });
    const given = step.awards.filter(({ id }) => result.points[id]);
    return {
      ...result,
      gives: Object.fromEntries(given.map(({ id, name: head }) => [head, result.points[id]])),
    };
  }
  return {
    due,
    roll,
    weather: (sky, ground, flight) =>
      playOn(() => rollWeather(game, { zone: 'map', ...sky }), { ground, flight }),
    caps(side, turn) {
      const { rail, shipping } = capsFor(
        game,
        game.sides.find(({ id }) => id === side),
        situation(turn),
      );
      return [rail[0].cap, shipping];
    },
    /** An extra roll is due on the table's turns alone, takes its dice, and gives its words. */
    expectExtra(name, table, more) {
      expect(game.turns.filter((turn) => due(name, turn, more))).toEqual(
        game.turns.filter((turn) => inPeriod(table, turn)),
      );
      expect(stepNamed(name).dice).toEqual({ count: parseInt(table.dice) });
      const totals = TOTALS[table.dice];
      expect(totals.map((total) => roll(name, table.period?.[0] ?? game.turns[0], total, more).text)).toEqual(
        totals.map((total) => rowFor(table, total)[0]),
      );
    },
  };
}

/** What a repl row gives, by the heads of its columns. `count` reads one cell. */
export const replsFor = (table, roll, count = Number) =>
  Object.fromEntries(
    rowFor(table, roll)
      .map((cell, i) => [table.columns[i + 1], count(cell)])
      .filter(([, points]) => points),
  );

export function expectCalendar(game, copy) {
  expect(copy.turns).toHaveLength(copy.calendar.turns);
  expect(game.turns).toEqual(copy.turns);
  const turnsOf = ({ first, last }) => game.turns.filter((turn) => turn >= first && turn <= last).length;
  expect(
    game.scenarios.map((one) => [
      one.id,
      one.first,
      one.last,
      turnsOf(one),
      one.firstPlayer,
      one.setsUpFirst,
    ]),
  ).toEqual(
    copy.scenarios.map((one) => [
      one.id,
      one.first,
      one.last,
      one.turns,
      one.firstPlayer?.toLowerCase(),
      one.setsUpFirst?.toLowerCase(),
    ]),
  );
}
