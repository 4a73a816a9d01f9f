import { describe, expect, it } from 'vitest';
import { chartRoll } from '../../src/campaign/charts/roll.ts';
import { openCampaign } from '../../src/campaign/file.ts';
import { settleOneTime } from '../../src/campaign/weather/one-time.ts';
import { rollInitiative } from '../../src/campaign/sequence.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { caseBlue } from '../support/games.ts';
import { readJournals } from '../../src/kernel/file.ts';
import { fixture, rechained } from '../kernel/file-support.ts';
import { table } from './play.ts';

const [journal] = readJournals(fixture('campaign'));
const found = (one, tables = caseBlue) => discrepancies(openCampaign(tables, one));
const places = (one, tables = caseBlue) => found(one, tables).map(({ n, cause }) => [n, cause]);

function corrected(change) {
  const tables = structuredClone({ ...caseBlue, correctable: undefined });
  change(tables);
  return tables;
}

describe('checking a campaign again', () => {
  it('finds nothing in typed, reworked, overruled and undone steps, or across fresh dice', () => {
    expect(found(journal)).toEqual([]);
  });

  it('looks for each kind of roll under the key that it is rolled from', () => {
    const game = table({ first: '1941-12-22', maps: 'gbii,cb' }).on(rollInitiative).on(rollTheRest);
    const chart = (dice) => ({ value: dice('Die', 2), title: 'Dice', inputs: {}, result: '' });
    for (let i = 0; i < 2; i++) game.do((state) => [chartRoll(state, 'dice', chart).event]);
    game.on(settleOneTime, 'north', 'frostbite', { count: 6 }).playTo('1942-01-12');
    const events = game.on(rollTheRest).replay.entries.map(({ event }) => event);
    expect(events.some(({ dice }) => dice?.length > 1)).toBe(true);
    expect(events.some(({ groundRoll }) => groundRoll)).toBe(true);
    expect(events.find(({ type }) => type === 'one-time').roll.faces).toHaveLength(6);
    expect(discrepancies(game.replay)).toEqual([]);
  });

  it('checks the first-player roll against the seed', () => {
    const [other] = readJournals(fixture('collection'));
    expect(found(other)).toEqual([]);
    expect(places(rechained(other, 1, { seed: 'another' }))).toEqual([[4, 'seed']]);
  });

  it('names the supply rolls that a corrected cell would change, but no overruled one', () => {
    // Row 9-10, status 9.
    const tables = corrected(({ sides }) => (sides[0].steps[0].rows[3].cells[8] = '15'));
    expect(places(journal, tables)).toEqual([
      [7, 'tables'],
      [30, 'tables'],
    ]);
    expect(found(journal, tables)[1].message).toMatch(
      /^Event 30 \(5 Nov 1941, Supply\) records "14 SP.*today's tables give "15 SP/,
    );
  });

  it('sees a corrected rail cap and a corrected order of arrival at the end of a turn', () => {
    const cap = corrected(({ sides }) => (sides[0].caps.rows.cb[0] = 1));
    expect(places(journal, cap)).toEqual([
      [14, 'tables'],
      [25, 'tables'],
    ]);
    const arrival = corrected(({ sides }) => sides[0].schedule.turns['1941-10-29'].splice(0));
    expect(places(journal, arrival)).toEqual([[14, 'tables']]);
  });

  it.each([
    ['weather', 28, { flight: 'limited' }],
    ['repls', 22, { points: { pax: 3 } }],
    ['a one-time roll', 16, { hits: 0 }],
  ])('sees %s that the dice do not give', (_, n, change) => {
    expect(places(rechained(journal, n, change))).toEqual([[n, 'tables']]);
  });

  it.each([
    ['supply', 30, { roll: { faces: [5, 4], total: 9, typed: false } }],
    ['weather', 28, { flightRoll: { faces: [6], total: 6, typed: false } }],
    ['repls', 22, { roll: { faces: [2, 2], total: 4, typed: false } }],
    ['a one-time roll', 16, { roll: { faces: [1, 1, 1, 1, 6, 6], total: 16, typed: false } }],
    ['a chart', 24, { rolls: [{ label: 'Initiative', roll: { faces: [6, 6], total: 12, typed: false } }] }],
  ])('sees dice for %s that the seed does not give', (_, n, change) => {
    expect(places(rechained(journal, n, change))).toEqual([[n, 'seed']]);
  });
});
