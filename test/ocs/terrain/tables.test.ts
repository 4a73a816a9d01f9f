import { describe, expect, test } from 'vitest';
import { attackMultiplier, combatEffects } from '../../../src/ocs/terrain/combat-effects.ts';
import { moveCost } from '../../../src/ocs/terrain/movement.ts';
import { COMBAT, MOVEMENT, reaching } from './printed.ts';
import { at, tables } from './support.ts';

describe('movement', () => {
  test('has the printed rows and no others', () => {
    expect(MOVEMENT).toHaveLength(21);
    expect(Object.entries(tables.movement.rows).map((row) => row.flat())).toEqual(MOVEMENT);
  });

  test.each(MOVEMENT)('%s costs what is printed, in each weather that reaches it', (row, ...cells) => {
    for (const { name, weather } of reaching(row)) {
      const block = { 'lt-mud': 3, mud: 6 }[weather] ?? 0;
      (['track', 'truck', 'leg'] as const).forEach((mobility, i) => {
        const [axis, soviet = axis] = cells[block + i]!.split('—');
        const cost = (side: string, supply = false) =>
          moveCost(...at(name, weather), { mobility, side, supply });
        const where = `${name}, ${weather}, ${mobility}`;
        expect([cost('axis').value.printed, cost('soviet').value.printed], where).toEqual([axis, soviet]);
        expect(cost('axis').cell?.row, where).toBe(row);
        expect(cost('axis', true).value.printed, `${where}, supply`).toBe(cells[i]);
      });
    }
  });

  test.each(['village', 'minor city', 'major city'])('a %s adds nothing to its hex', (name) => {
    const { value, readings } = moveCost(...at(name, 'mud'), { mobility: 'truck', side: 'axis' });
    expect([value.printed, readings]).toEqual(['ne', [36]]);
  });
});

describe('combat', () => {
  test('has the printed rows and no others', () => {
    expect(COMBAT).toHaveLength(21);
    expect(Object.entries(tables.combat.rows).map((row) => row.flat())).toEqual(COMBAT);
  });

  const LINE_IDS = {
    Open: 'open',
    Close: 'close',
    'Very Close': 'very-close',
    'Extremely Close': 'extremely-close',
  };
  // Each form of cell: attack, defence, road only.
  const MEANINGS = {
    x1: ['1', '1', false],
    'x1/2': ['1/2', '1/2', false],
    'x1/3': ['1/3', '1/3', false],
    'x1/2*': ['1/2', '1/2', true],
    'x1/3*': ['1/3', '1/3', true],
    '[x2]': ['2', '1', false],
    '[x1/2]': ['1/2', '1', false],
    '[x1/3]': ['1/3', '1', false],
    '[x1/4]': ['1/4', '1', false],
    '[x1/2*]': ['1/2', '1', true],
    '[x1/4]*': ['1/4', '1', true],
    P: [undefined, undefined, false],
  };

  test.each(COMBAT)('%s does what is printed, in each weather that reaches it', (row, line, ...cells) => {
    for (const { name, weather } of reaching(row)) {
      const { value, cell } = combatEffects(...at(name, weather));
      const effects = [value.armor, value.mech, value.other];
      expect(cell?.row, `${name}, ${weather}`).toBe(row);
      expect(value.line).toBe(LINE_IDS[line as keyof typeof LINE_IDS] ?? null);
      expect(effects.map((e) => [e.attack?.toFraction(), e.defence?.toFraction(), e.roadOnly])).toEqual(
        cells.map((printed) => MEANINGS[printed as keyof typeof MEANINGS]),
      );
    }
  });

  test.each([
    ['volga', 'other', [undefined, '1/4', '1/4']],
    ['swamp', 'mech', [undefined, '1/2', undefined]],
    ['major river', 'armor', [undefined, '1/4', undefined]],
    ['major river', 'mech', ['1/3', '1/3', '1/3']],
    ['railroad', 'armor', ['1', '1', '1']],
  ] as const)('%s, %s: across country, by road and by pontoon', (name, unit, expected) => {
    const effect = combatEffects(...at(name, 'dry')).value[unit];
    const ways = ['cross-country', 'road', 'pontoon'] as const;
    expect(ways.map((way) => attackMultiplier(tables, effect, way)?.toFraction())).toEqual(expected);
  });
});
