import { describe, expect, it } from 'vitest';
import { unitRules } from '../../../src/data/charts.table.ts';
import { unitsText } from '../../../src/ocs/combat/unit-notation.ts';
import { partText } from '../../../src/ocs/combat/unit-words.ts';
import { units, weigh } from './support.ts';

const FOOT = '4.ar3';
const picks = (weighed) => weighed.attackers.stacks.map(({ chosen }) => chosen.terrain.id);

describe("the rulebook's examples", () => {
  it('weighs the full combat at 17 against 10, with AR 5 against 2', () => {
    const weighed = weigh(
      ['4.ar5_6.ar5.armor', { units: '8.ar4.mech', hexside: 'minor-river' }],
      '20.ar3.heavy.dg',
    );
    expect(weighed).toMatchObject({ each: ['4', '9', '4'], attack: '17', defence: '10' });
    expect(weighed.engagement.combat).toMatchObject({ attackerAr: 5, defenderAr: 2, line: 'open' });
  });

  it('weighs the overrun after the hip shoot at 21 against 3.5', () => {
    expect(weigh(['6.ar5.armor_8.ar5.mech'], '7.ar3.heavy.dg', { overrun: true })).toMatchObject({
      attack: '21',
      defence: '7/2',
    });
  });

  it('makes a quarter of two halvings', () => expect(weigh(['1.ar3.dg.oos'], FOOT).attack).toBe('1/4'));

  it('lets Light anti-tank check Light attackers alone, and Heavy check both', () => {
    const attackers = ['1.ar3.armor_1.ar3.mech'];
    expect(weigh(attackers, FOOT).each).toEqual(['2', '2']);
    expect(weigh(attackers, '4.ar3.mech').each).toEqual(['2', '3/2']);
    expect(weigh(attackers, `${FOOT}_1.ar3.heavy`).each).toEqual(['3/2', '3/2']);
  });

  it('lets the defender of a city pick the hex against two stacks and the river against a third', () => {
    const stacks = ['minor-city', 'minor-city', 'minor-river'].map((pick) => ({
      units: FOOT,
      hexside: 'minor-river',
      pick,
    }));
    const weighed = weigh(stacks, FOOT, { hex: ['minor-city'] });
    expect(weighed.each).toEqual(['4', '4', '2']);
    expect(weighed.engagement.combat.line).toBe('very-close');
  });

  it('halves a division in attack after one loss, and in defence after half its steps', () => {
    const both = (unit) => weigh([unit], unit);
    expect(both('14.ar3.steps3.lost1')).toMatchObject({ attack: '7', defence: '14' });
    expect(both('14.ar3.steps3.lost2')).toMatchObject({ attack: '7', defence: '7' });
    expect(both('20.ar3.steps4.lost2')).toMatchObject({ attack: '10', defence: '10' });
  });

  it('rounds a proportional loss at once', () => {
    const unit = '11.ar3.steps3.lost1';
    expect(weigh([unit], unit, { proportional: true })).toMatchObject({ attack: '7', defence: '7' });
  });

  it('charges 3T for three steps, and 1T to a battalion', () => {
    const { attackers, defenders } = weigh([`${FOOT}_${FOOT}_${FOOT}`], '2.ar3.half');
    expect([attackers.payment.spent, defenders.payment.spent]).toEqual([3, 1]);
  });

  it('pays one of three units from 1T, but wastes 1T on a division', () => {
    expect(weigh([`${FOOT}_${FOOT}_${FOOT}`], FOOT, { tokens: 1 }).attackers.payment).toEqual({
      spent: 1,
      wasted: 0,
      sources: ['tokens', 'stocks', 'stocks'],
    });
    const division = weigh(['14.ar3.steps3'], FOOT, { tokens: 1 });
    expect(division.attackers.payment).toEqual({ spent: 1, wasted: 1, sources: ['stocks'] });
    expect(partText(division.parts[0])).toContain('mark it Low');
  });
});

describe('mistakes of other aids', () => {
  it('never multiplies hex and hexside', () => {
    const crossing = (pick, hex) =>
      weigh([{ units: '6.ar5.armor', hexside: 'minor-river', pick }], FOOT, { hex }).attack;
    expect(crossing(null, ['open'])).toBe('3');
    expect(crossing('open', ['open'])).toBe('12');
    expect(crossing(null, ['major-city'])).toBe('2');
  });

  it('allows no attack without combat supply', () => {
    expect(weigh(['4.ar3.exhausted'], FOOT, { tokens: 0 })).toMatchObject({
      engagement: null,
      bars: ['no-combat-supply'],
    });
    const partly = weigh(['9.ar5.exhausted.lead_4.ar3.low'], FOOT, { tokens: 0 });
    expect(partly.attack).toBe('4');
    expect(partly.engagement.combat.attackerAr).toBe(3);
  });
});

describe('terrain', () => {
  it('suggests the worst feature for each stack on its own', () => {
    const stacks = ['6.ar5.armor', FOOT].map((text) => ({ units: text, hexside: 'minor-river' }));
    expect(picks(weigh(stacks, FOOT, { hex: ['major-city'] }))).toEqual(['major-city', 'minor-river']);
  });

  it('suggests the terrain that gives the lowest column, which need not be the hardest line', () => {
    const pick = (defenders, hex) => weigh(['12.ar3'], defenders, { hex }).defenders.suggested.terrain.id;
    expect(pick(FOOT, ['open', 'minor-city'])).toBe('minor-city');
    // 12 against 6 is the fifth Close column; against 2 it is 6:1, the fifth Extremely Close one.
    expect(pick('6.ar3.armor', ['major-city', 'village'])).toBe('village');
  });

  it('gives a defender x1 for a bracketed multiplier, and the multiplier otherwise', () => {
    const defence = (unit, hex) => weigh([FOOT], unit, { hex: [hex] }).defence;
    expect([defence('6.ar3.armor', 'open'), defence('6.ar3.mech', 'major-city')]).toEqual(['6', '6']);
    expect(defence('7.ar3.armor', 'major-city')).toBe('7/3');
  });

  it('follows the weather', () => {
    const river = (weather) => weigh([{ units: FOOT, hexside: 'minor-river' }], FOOT, { weather }).attack;
    expect([river('mud'), river('mod-freeze')]).toEqual(['2', '4']);
    const line = (weather) => weigh([FOOT], FOOT, { hex: ['swamp'], weather }).engagement.combat.line;
    expect([line('dry'), line('deep-freeze')]).toEqual(['very-close', 'close']);
    expect(() => weigh([FOOT], FOOT, { hex: ['small-lake'] })).toThrow('no unit can defend there');
  });

  it('needs a road for starred terrain, whatever the defender picks, and allows no overrun by it', () => {
    const stack = { units: `8.ar5.armor_${FOOT}`, hexside: 'major-river', pick: 'open' };
    expect(weigh([stack], FOOT).bars).toEqual(['road-only', undefined]);
    const byRoad = { ...stack, approach: 'road', pick: null };
    expect(weigh([byRoad], FOOT).each).toEqual(['2', '2']);
    expect(weigh([byRoad], FOOT, { overrun: true }).bars[0]).toBe('overrun-road');
  });

  it('crosses prohibited terrain at a bridge for x1/4, and marks that reading', () => {
    const stack = { units: FOOT, hexside: 'volga-class-river' };
    expect(weigh([stack], FOOT)).toMatchObject({ bars: ['prohibited'], doubts: [] });
    expect(weigh([{ ...stack, approach: 'pontoon' }], FOOT)).toMatchObject({
      attack: '1',
      doubts: ['prohibited-crossing'],
    });
  });

  it('counts a hedgehog as Heavy anti-tank, which touches x2 alone', () => {
    expect(weigh(['6.ar5.armor'], FOOT, { hedgehog: 1 }).attack).toBe('9');
    expect(weigh(['6.ar5.armor'], FOOT, { hedgehog: 1, hex: ['hills'] }).attack).toBe('6');
  });
});

describe('modes and supply', () => {
  it('keeps Reserve and Strat out of an attack, and DG out of an overrun', () => {
    expect(weigh(['4.ar3.reserve_4.ar3.strat_4.ar3.dg'], FOOT).bars).toEqual(['mode', 'mode', undefined]);
    expect(weigh(['4.ar3.dg'], FOOT, { overrun: true }).bars).toEqual(['overrun-mode']);
  });

  it.each([
    ['8.ar4.reserve', '4', 4],
    ['8.ar4.strat', '0', 0],
    ['8.ar0.dg', '4', -1],
    ['8.ar4.oos', '4', 4],
    ['8.ar4_1.ar2.lead', '9', 2],
  ])('defends %s at %s with AR %d', (defenders, defence, defenderAr) => {
    expect(weigh([FOOT], defenders)).toMatchObject({ defence, engagement: { combat: { defenderAr } } });
  });

  it('halves a defender with no combat supply, on top of Out of Supply', () => {
    expect(weigh([FOOT], '8.ar4.oos', { defenceSupply: 'none' }).defence).toBe('2');
    expect(weigh([FOOT], '8.ar4.low_2.ar4.exhausted', { defenceSupply: 'stocks' }).defence).toBe('9');
  });

  it('charges for the steps that are left, of the units that attack', () => {
    const { attackers, defenders } = weigh(['20.ar4.steps4.lost1_4.ar3.reserve'], `${FOOT}_1.ar3.quarter`);
    expect([attackers.payment.spent, defenders.payment.spent]).toEqual([3, 2]);
  });

  it('knows who could exploit', () => {
    const best = (stacks, more) => weigh(stacks, FOOT, more).engagement.exploitAr;
    expect(best(['4.ar5.dg_4.ar3', '4.ar2'])).toBe(3);
    expect([
      best([FOOT, FOOT, FOOT]),
      best([FOOT], { overrun: true }),
      best([FOOT], { noExploit: true }),
    ]).toEqual([null, null, null]);
  });
});

describe('units as text', () => {
  it('writes what it reads', () => {
    const text = '14.ar4.steps3.lost1.dg.oos.low.lead_6.ar5.mech.heavy.half_0.ar0.armor.quarter.exhausted';
    expect(unitsText(unitRules, units(text))).toBe(text);
  });

  it.each([
    ['ar3', 'needs a strength'],
    ['4.ar9', 'action rating from 0 to 5'],
    ['4.ar3.steps2.lost2', 'losses from 0 to 1'],
    ['4.ar3.tank', '"tank" means nothing'],
    ['4.ar3.armor.light', 'cannot have anti-tank level light'],
  ])('refuses %s', (text, cause) => expect(() => units(text)).toThrow(cause));
});
