import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findUnit } from '../../../src/ocs/arrivals/search.ts';
import { priceOf, rebuildFor } from '../../../src/ocs/rebuild/rebuild.ts';
import { costText, rebuildWords } from '../../../src/ocs/rebuild/words.ts';
import { beyondTheRhine, smolensk } from '../../support/games.ts';

const LINES = readFileSync(new URL('transcribed.txt', import.meta.url), 'utf8')
  .split('\n')
  .map((line) => line.split(' | '));

function spoken(name, cost) {
  if (name.startsWith('Air')) return 'air repls only';
  const each = name.endsWith(' step') ? ' a step' : '';
  return (
    cost.replace(/(\d)x/g, '$1').replace('per step', 'a step').replace('per RE', 'an RE') + each
  ).toLowerCase();
}

test.each([
  ['smolensk axis', smolensk.reference.sides.axis, 26],
  ['smolensk soviet', smolensk.reference.sides.soviet, 24],
  ['beyond-the-rhine german', beyondTheRhine.reference.sides.german, 43],
  ['beyond-the-rhine german', beyondTheRhine.reference.sides.allies, 43],
])('%s has every row of the transcription', (whose, { rebuilds }, count) => {
  const printed = LINES.filter(([key]) => key === whose).map(([, name, cost]) => [name, spoken(name, cost)]);
  expect(printed).toHaveLength(count);
  expect(rebuilds.rows.map((row) => [row.name, costText(row).toLowerCase()])).toEqual(printed);
});

test('a price for each RE is multiplied', () => {
  const row = beyondTheRhine.reference.sides.allies.rebuilds.rows.find(
    ({ name }) => name === 'Infantry unit',
  );
  expect(priceOf(row, 3)).toEqual({ pax: 6, eq: 0 });
});

test.each([
  [0, 'Sec Div (286)', '1 Pax a step'],
  [0, '19 Krd', 'Special (1.6c)'],
  [1, 'Tk Div (101)', '1 Eq + 1 Pax a step'],
  [1, 'Abn Bde (214)', '3 Pax'],
  [1, 'Mtr Div (69)', 'Not on the table'],
])('a unit of side %i is priced by its own table: %s', (n, name, cost) => {
  const { id, schedule } = smolensk.sides[n];
  const { value } = rebuildFor(smolensk.reference.sides[id].rebuilds, findUnit(schedule, name).units[0]);
  expect(rebuildWords(value).result).toBe(cost);
});
