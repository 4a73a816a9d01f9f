import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../src/ocs/corrections/apply.ts';
import { loadGame } from '../../../src/ocs/load-game.ts';
import { pasteTable } from '../../../src/ocs/paste/paste.ts';
import { weatherRow } from '../../../src/ocs/weather/roll.ts';
import { editedFiles } from '../../support/game-files.ts';
import { caseBlue } from '../../support/games.ts';

const files = editedFiles('case-blue', (all) => {
  for (const name of Object.keys(all))
    if (/arrivals|vocabulary|rebuild-types|repl-uses/.test(name)) delete all[name];
  all.game.scenarios = [];
});
const paste = (file, text, more = {}) => pasteTable(files, caseBlue, { file, ...more }, text);

const WEATHER = 'Dry\tLt Mud\tMud\tLt Frze\tMod Frze\tDp Frze\tLimited\tNormal\n';
const REPLS = 'Roll,Fighter,Other Air,Pax,Eq,Truck,Emergency\n';

describe('a range that a spreadsheet has made into a date', () => {
  const dates = [
    '3-Jan',
    '03-Jan',
    'Jan-03',
    'Jan 3',
    '3 Jan',
    '01. Mrz',
    '1-mars',
    '3-Jan-26',
    '1/3',
    '1/3/2026',
    '01/03/26',
    '01.03.2026',
    '01.03.',
    '01-03',
    '2026-01-03',
    '2026-01-03 00:00:00',
    'January 3, 2026',
    '46025',
    '1月3日',
  ];
  it.each(dates)('is named in a cell: %s', (date) => {
    const text = `${WEATHER}Oct 12-19\t${date}\t4-6\t-\t-\t-\t-\t1\t2-6`;
    expect(() => paste('weather', text)).toThrow(`row Oct 12-19, column Dry: "${date}" looks like a date`);
    expect(() => paste('weather', text.replaceAll('\t', ' '))).toThrow(/looks like a date|has \d+ cells/);
  });
  it.each(dates)('is named as a roll: %s', (date) => {
    expect(() => paste('axis/supply', `Roll\t11\t12\n${date}\t4\t5\n6-8\t15\t18`)).toThrow(
      `Line 2: "${date}" looks like a date`,
    );
  });
  it.each(['12-Oct-19', 'Oct-12', '10/12/2019'])('is named as a row of the weather: %s', (date) => {
    expect(() => paste('weather', `${WEATHER}${date}\t1-3\t4-6\t-\t-\t-\t-\t1\t2-6`)).toThrow(
      'looks like a date',
    );
  });
  it('is named as a terrain cost', () => {
    expect(() => paste('terrain-movement', 'Terrain\tNormal Leg\nSecondary Road\t2-Jan')).toThrow(
      'looks like a date',
    );
  });
});

it.each([
  [
    'weather',
    `${WEATHER}Oct 12-19\t1-3\t5-6\t-\t-\t-\t-\t1\t2-6`,
    'Weather: row Oct 12-19: there is a gap: nothing covers 4',
  ],
  ['weather', `${WEATHER}Oct 12-19\t1-4\t4-6\t-\t-\t-\t-\t1\t2-6`, '1-4 and 4-6 overlap at 4'],
  ['weather', `${WEATHER}Oct 12-19\t1-4\t5-8\t-\t-\t-\t-\t1\t2-6`, '1d6 cannot roll 5-8'],
  ['weather', `${WEATHER}Oct 12-15\t1-4\t5-6\t-\t-\t-\t-\t1\t2-6`, '19 Oct 1941 has no weather row'],
  ['weather', `${WEATHER}Oct 12-19 1-4 5-6 - - - 1 2-6`, 'row Oct 12-19 has 7 cells for 8 columns'],
  ['weather', 'Dry,Snow\nOct 12-19,1-4,5-6', '"Snow" is no head for this table'],
  ['axis/repls', `${REPLS}7,1,-,2,-,,`, 'row 7 has 4 cells for 6 columns'],
  ['axis/repls', `${REPLS}7,1,-,two,-,-,-`, 'row 7, column Pax: "two" is not a number'],
  ['axis/repls', `${REPLS}7,1,-,2,-,-,-\n7,1,-,3,-,-,-`, 'Line 3: row 7 is there twice'],
  ['axis/repls', `6,1,-,2,-,-,-\n${REPLS}7,1,-,3,-,-,-`, 'Line 1: this row stands above the heads'],
  ['axis/repls', `${REPLS}seven,1,-,2,-,-,-`, '"seven" is not a roll'],
  ['axis/repls', 'Roll,Pax\n7-8,3', 'Row 7-8 is new, so it needs every column'],
  ['axis/repls', '7,1,-,2,-,-,-', 'No table was found. Paste a line of heads (Fighter,'],
  [
    'axis/supply',
    '6-8 2 3 4 5 6 8 10 11 12 13 15 18 21\n9-10 2 3 5 6 7 9 12 13 14 15 17 20 24',
    'No table was found',
  ],
  ['axis/supply', 'Roll;12\n6-8;1.000', 'is not a number'],
  [
    'terrain-combat',
    'Combat Line Armor Mech Other\nRough Very Close x1 x1',
    'row Rough has 3 cells for 4 columns',
  ],
  ['rebuild', 'Aerosan\t1x Eq\nAlert Bn\tfree', '"Alert Bn free" has no cost'],
  ['weather', ' \n', 'There is nothing to read'],
  ['weather', 'x'.repeat(30_001), '30000 characters at most'],
  ['weather', 'x\n'.repeat(301), '300 lines at most'],
])('names what is wrong with a pasted %s (%#)', (file, text, cause) => {
  expect(() => paste(file, text)).toThrow(cause);
});

it('takes empty cells for dashes where the paste has no dash', () => {
  expect(paste('axis/repls', `${REPLS}7,1,,3,,,`).changed).toEqual([
    { row: '7', column: 'Pax', from: '2', to: '3' },
  ]);
});

it('takes neither a title nor a short row for the heads', () => {
  expect(paste('axis/supply', 'Table 3\nRoll 12\n6-8 20').changed).toEqual([
    { row: '6-8', column: '12', from: '18', to: '20' },
  ]);
  expect(() => paste('axis/supply', '10 11 12\n2 8 9\n3 9 10 11')).toThrow('row 2 has 2 cells for 3 columns');
});

it('lists a title and a note as left out', () => {
  expect(paste('axis/repls', 'German Repls\nEq Pax\n7 1 2\nRoll once for all maps.')).toMatchObject({
    changed: [{ row: '7', column: 'Eq', from: '0', to: '1' }],
    leftOut: [
      { line: 1, text: 'German Repls' },
      { line: 4, text: 'Roll once for all maps.' },
    ],
  });
});

it('lets rows with other bands take the place of those that they overlap', () => {
  const { after } = paste('axis/repls', `${REPLS}3 or less,0,0,0,0,-1,0\n10-11,2,1,2,1,0,0`);
  expect(after.rows.map(({ label }) => label)).toEqual([
    '3 or less',
    '4',
    '5',
    '6',
    '7',
    '8',
    '9',
    '10-11',
    '12 or more',
  ]);
});

it('gives a zone its own bands of dates, and leaves the rest to the game’s table', () => {
  const game = loadGame(
    paste('weather', 'Dry Light Mud\n1-15 Oct Auto -\n19 Oct to 5 Nov 1-5 6', { zone: 'south' }).files,
  );
  const label = (turn, zone, part = 'ground') => weatherRow(game, { turn, zone }, part).row.label;
  expect(label('1941-10-22', 'south')).toBe('Oct 19-Nov 5');
  expect(label('1941-10-22', 'north')).toBe('Oct 22-29');
  expect(label('1941-10-22', 'south', 'flight')).toBe('Oct 22-29');
  expect(label('1941-11-08', 'south')).toBe('Nov 1-8');
});

it.each([
  ['axis/repls', `${REPLS}3 or less,0,0,0,0,-1,0\n7,1,0,3,0,0,0`, {}],
  ['axis/supply', 'Jan 43+\nGBII 5', { part: 'status' }],
  ['weather', 'Limited Normal\nOct 1-8 1-2 3-6', { zone: 'south' }],
  ['terrain-movement', 'Normal Track,Normal Truck\nHills,2,3', {}],
  ['rebuild', 'aerosan 2 eq\nSki Bn 1 pax', {}],
])('gives a campaign the same %s by its edits', (file, text, more) => {
  const pasted = paste(file, text, more);
  expect(pasted.files).not.toEqual(files);
  expect(applyEdits(files, pasted.edits)).toEqual(pasted.files);
});
