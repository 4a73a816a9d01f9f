import { describe, expect, it } from 'vitest';
import { combatTable } from '../../../src/data/charts.table.ts';
import { battleSheet } from '../../../src/ocs/combat/battle-words.ts';
import { openCombat } from '../../../src/ocs/combat/combat.ts';
import { quickEngagement } from '../../../src/ocs/combat/weigh.ts';
import { combatSheet, combatVerdict } from '../../../src/ocs/combat/words.ts';
import { battleTables, combat, fought, result, terrainTables, weigh } from './support.ts';
import { smolensk } from '../../support/games.ts';

it('heads the odds with the column that is used: on the Open line, 6:1 is 5:1', () => {
  const sheet = combatSheet(combatTable, quickEngagement(combat(6, 1)));
  expect(sheet.headline).toBe('5:1');
  expect(sheet.details[0]).toContain('6 against 1 is 6:1');
});

it('warns of an overrun from several hexes', () => {
  const warning = (stacks, overrun) => battleSheet(battleTables, weigh(stacks, '4.ar3', { overrun })).warning;
  expect(warning(['4.ar3', '4.ar3', '4.ar3'], true)).toMatch(/one stack .* 3 hexes/);
  expect(warning(['4.ar3', '4.ar3'], false)).toBeUndefined();
  expect(warning(['4.ar3', '4.ar3.dg'], true)).toBeUndefined();
});

describe('the rules that a result sets off', () => {
  const reminders = (code, engagement) =>
    combatVerdict(openCombat(combatTable, engagement.combat), engagement, {
      ...fought(combat(1, 1), 7, 7),
      result: result(code),
    }).reminders ?? [];
  const rules = (code, engagement) => reminders(code, engagement).map((text) => /\d+\.\d+\w?/.exec(text)[0]);
  const quick = (overrun = false) => quickEngagement(combat(3, 1, { overrun }), terrainTables);

  it('leave out one game’s own rule in another game, and in one without terrain', () => {
    for (const terrain of [smolensk.reference.terrain, undefined])
      expect(rules('Ao1/Do1', quickEngagement(combat(3, 1), terrain))).toEqual(['5.7d', '9.12e', '9.12g']);
  });

  it('are the marker, the retreat, the advance and the NKVD, where each can apply', () => {
    expect(rules('Ao1/Do1', quick())).toEqual(['5.7d', '9.12e', '9.12g', '3.5i']);
    expect(rules('AL2/-', quick())).toEqual([]);
  });

  it('make the advance compulsory after an overrun alone', () => {
    expect(reminders('Ao1/Do1', quick(true)).join()).toContain('must advance');
    expect(reminders('Ao1/Do1', quick()).join()).toContain('may advance');
  });

  it('follow the counters', () => {
    const against = (defenders) => weigh(['9.ar3.steps3'], defenders).engagement;
    expect(rules('Ao1/Do1', against('4.ar3.reserve'))).toContain('5.7d');
    expect(rules('Ao1/Do1', against('4.ar3'))).not.toContain('5.7d');
    expect(rules('Ae3/DL2o2DG', against('4.ar3.reserve'))).toEqual(['9.12g']);
  });
});
