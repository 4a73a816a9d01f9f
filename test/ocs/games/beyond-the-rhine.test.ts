import { describe, expect, it } from 'vitest';
import { beyondTheRhine as game } from '../../support/games.ts';
import {
  covers,
  engine,
  expectCalendar,
  replsFor,
  rowFor,
  rowOn,
  stateFor,
  subsets,
  TOTALS,
  transcribed,
} from './transcribed.ts';

const copy = transcribed('beyond-the-rhine');
const { roll, weather, caps } = engine(game);
const TWO_DICE = TOTALS['2d6'];
/** It shifts nobody's supply. */
const PLAIN = { ground: 'dry', flight: 'limited' };

it('has the calendar', () => expectCalendar(game, copy));

it('gives the ground and the flight of every roll on every turn', () => {
  const [grounds, flights] = ['Ground', 'Flight'].map((name) => copy.table(name));
  for (const turn of copy.turns) {
    const row = rowOn(grounds, turn);
    const dice = TOTALS['1d6'].flatMap((die) => TWO_DICE.map((total) => [die, total]));
    expect(dice.map(([die, total]) => weather({ turn }, die, total))).toEqual(
      dice.map(([die, total]) => ({
        result: {
          ground: stateFor(grounds, row, die),
          flight: stateFor(flights, rowOn(flights, turn), total),
        },
        thrown: row.includes('Auto') ? ['flight'] : ['ground', 'flight'],
      })),
    );
  }
});

const ALLIED = {
  facts: ['antwerpen', 'antwerpen-both', 'rotterdam', 'amsterdam', 'north-flank', 'alpine-redoubt'],
  shifts: copy.table('Allied shifts'),
  holding: (has, { ground }) => ({
    'One Antwerpen': has('antwerpen') && !has('antwerpen-both'),
    'Both Antwerpen': has('antwerpen-both'),
    Rotterdam: has('rotterdam'),
    Amsterdam: has('amsterdam'),
    Collapse: has('north-flank'),
    Alpine: has('alpine-redoubt'),
    Mud: ground === 'mud',
    Snow: ground === 'snow',
  }),
};

const GERMAN = {
  facts: ['ruhr', 'saar', 'broadfront', 'broadfront-ended', 'clarion'],
  shifts: copy.table('German shifts'),
  holding: (has, { flight }) => ({
    'Whole Ruhr': has('ruhr'),
    'Whole Saar': has('saar'),
    'Allied Broadfront': has('broadfront') || has('broadfront-ended'),
    'No Flight': flight === 'none',
    'Normal Flight': flight === 'normal',
  }),
};

const WEATHERS = ['dry', 'mud', 'snow'].flatMap((ground) =>
  ['none', 'limited', 'normal'].map((flight) => ({ ground, flight })),
);

describe.each([
  ['German', 'german/supply', GERMAN, 1],
  ['American', 'allies/american-supply', ALLIED, 1],
  ['Commonwealth', 'allies/commonwealth-supply', ALLIED, 2],
])('%s supply', (whose, step, { facts: all, shifts, holding }, column) => {
  const table = copy.table(`${whose} supply`);
  const baseOn = (turn) => Number(rowOn(copy.table(`${whose} base`), turn)[1]);
  const heads = table.columns.slice(1);
  const spAt = (status, total) =>
    Number(
      rowFor(table, total)[
        Math.max(
          0,
          heads.findIndex((head) => covers(head, status)),
        )
      ],
    );

  it('has every cell, with a status beyond the table on its end column', () => {
    for (let status = 0; status <= 15; status++) {
      expect(TWO_DICE.map((total) => roll(step, '1944-09-05', total, { status, weather: PLAIN }).sp)).toEqual(
        TWO_DICE.map((total) => spAt(status, total)),
      );
    }
  });

  it('has the base status of every turn', () => {
    expect(copy.turns.map((turn) => roll(step, turn, 7, { weather: PLAIN }).status)).toEqual(
      copy.turns.map(baseOn),
    );
  });

  it.each(['1944-09-05', '1945-01-01'])('is shifted by every mix of facts and weather on %s', (turn) => {
    for (const facts of subsets(all)) {
      const expected = WEATHERS.map((now) => {
        const holds = Object.entries(holding((id) => facts.includes(id), now)).filter(([, on]) => on);
        // The negative shifts come first, and stop at the first column.
        const status = holds
          .map(([start]) => Number(shifts.rows.find(([label]) => label.startsWith(start))[column]))
          .sort((a, b) => a - b)
          .reduce((a, b) => Math.max(Number(heads[0]), a + b), facts.includes('clarion') ? 6 : baseOn(turn));
        return { status, sp: spAt(status, 7) };
      });
      expect(WEATHERS.map((now) => roll(step, turn, 7, { facts, weather: now }))).toMatchObject(expected);
    }
  });
});

it('takes the negative shifts first, which stop at the lowest column', () => {
  // 5 - 2 for Mud - 4 for events stops at column 2; Rotterdam then gives 3.
  const now = {
    facts: ['rotterdam'],
    shifts: { 'american-supply': -4 },
    weather: { ...PLAIN, ground: 'mud' },
  };
  expect(roll('allies/american-supply', '1944-09-05', 7, now)).toMatchObject({ status: 3, sp: 4 });
  expect(roll('allies/commonwealth-supply', '1944-09-05', 7, now).status).toBe(6 - 2 + 1);
});

it('does not roll supply before the weather', () => {
  expect(() => roll('german/supply', '1944-09-05', 7)).toThrow('settle the weather first');
});

describe('repls', () => {
  it('are German: -1 each for 1945, for the Ruhr and the Saar in 1945, and for the end of Broadfront', () => {
    const table = copy.table('German repls');
    for (const turn of ['1944-09-05', '1944-12-29', '1945-01-01', '1945-04-29']) {
      for (const facts of subsets(GERMAN.facts)) {
        const late = turn > '1945';
        const less = [
          late,
          late && facts.includes('ruhr'),
          late && facts.includes('saar'),
          facts.includes('broadfront-ended'),
        ].filter(Boolean).length;
        expect(TWO_DICE.map((total) => roll('german/repls', turn, total, { facts }).gives)).toEqual(
          TWO_DICE.map((total) => replsFor(table, total - less, (cell) => (cell === 'Y' ? 1 : Number(cell)))),
        );
      }
    }
  });

  it.each([
    ['American', 1],
    ['Commonwealth', 0],
  ])(
    'are %s: +%d in 1945, a starred Pax one less in winter, and a Bridge Check on a plus',
    (whose, bonus) => {
      const table = copy.table(`${whose} repls`);
      for (const turn of copy.turns) {
        const winter = turn >= '1944-11-01' && turn <= '1945-03-29';
        const expected = TWO_DICE.map((total) => (turn > '1945' ? total + bonus : total)).map((total) => ({
          ...replsFor(table, total, (cell) => parseInt(cell) - (winter && cell.endsWith('*') ? 1 : 0)),
          ...(rowFor(table, total).includes('1+') && { 'Bridge Check marker': 1 }),
        }));
        expect(
          TWO_DICE.map((total) => roll(`allies/${whose.toLowerCase()}-repls`, turn, total).gives),
        ).toEqual(expected);
      }
    },
  );
});

it.each([
  ['allies', 'Allied caps'],
  ['german', 'German caps'],
])('has the %s caps of every turn', (side, name) => {
  expect(copy.turns.map((turn) => caps(side, turn))).toEqual(
    copy.turns.map((turn) =>
      rowOn(copy.table(name), turn)
        .slice(1)
        .map((cell) => Number(cell) || 0),
    ),
  );
});

it('shows the Rhine rolls', () => {
  const { rows } = game.reference.tables.find(({ id }) => id === 'rhine-rolls');
  expect(rows.map(({ label, cells }) => [label, ...cells])).toEqual(copy.table('Rhine rolls').rows);
});
