import { describe, expect, it } from 'vitest';
import { kind } from '../../../src/aids/pbdyo/kind.ts';
import { equip, giveCapability, record } from '../../../src/aids/pbdyo/rules/commands.ts';
import type { RosterEvent, Slot } from '../../../src/aids/pbdyo/rules/events.ts';
import { sheetFacts, sheetParts } from '../../../src/aids/pbdyo/words/sheet.ts';
import { InputError } from '../../../src/kernel/errors.ts';
import { run } from '../../../src/kernel/replay.ts';
import { build, buy, module, open, options, own, side, tables } from './support.ts';

const slot: Slot = { column: 'rifle', place: 'start', group: 'I3', variant: 0 };
const three: RosterEvent = { type: 'buy', slot, count: 3 };
const start = open(own('russian-1945', 'rifle'), three);

describe('commands', () => {
  it('do nothing when repeated', () => {
    for (const command of [
      record(tables, { ...three, count: 4 }),
      record(tables, module('rifle', 3, 5)),
      record(tables, options({ balance: 5 })),
      record(tables, { type: 'class', counter: '5-2-7', class: 'line' }),
      record(tables, side('tac-2', 'russian')),
      giveCapability(slot, 2),
      equip(slot, 1, { capability: true }),
    ]) {
      const once = run(kind, start, command);
      expect(once).not.toBe(start);
      expect(run(kind, once, command)).toBe(once);
    }
  });

  it('keep the extras of the copies that remain', () => {
    const armed = run(kind, start, giveCapability(slot, 2));
    const after = [1, 2].reduce(
      (before, count) => run(kind, before, record(tables, { ...three, count })),
      armed,
    );
    expect(after.state!.lines[0]!.copies).toEqual([{ capability: true }, {}]);
  });

  it.each<[RosterEvent, string]>([
    [side('tac-9', 'german'), 'Unknown scenario "tac-9"'],
    [own('russian-1945', []), 'at least one division column'],
    [own('russian-1945', 'rifle', { san: [4, 2] }), 'The highest SAN (2) is below the lowest (4).'],
    [own('russian-1945', 'rifle', { budget: 40.2 }), 'whole or half points'],
    [own('russian-1945', 'rifle', { date: '1941' }), 'does not cover 1941'],
    [{ ...three, slot: { ...slot, group: 'I99' } }, 'Unknown group "I99"'],
    [{ ...three, slot: { ...slot, variant: 1 } }, 'I3 has no variant 2.'],
    [{ ...three, slot: { ...slot, column: 'tank' } }, 'does not buy on the column "tank"'],
    [{ ...three, slot: { ...slot, place: 4 } }, 'no reinforcement module for turn 4'],
    [{ ...three, count: -1 }, 'count'],
    [module('rifle', 3, 2.3), 'so 2.3 will not do'],
    [{ type: 'fortify', site: { item: 'pillbox' }, count: 1 }, 'three values'],
  ])('refuse bad input %#', (event, message) => {
    const act = () => run(kind, start, record(tables, event));
    expect(act).toThrow(InputError);
    expect(act).toThrow(message);
  });

  it('need terms first', () => expect(() => open(three)).toThrow('Choose a scenario'));
});

it('new terms keep purchases only on the same list and column', () => {
  const kept = (terms: RosterEvent) => run(kind, start, record(tables, terms)).state!.lines.length;
  expect(
    [
      own('russian-1945', 'rifle', { budget: 9 }),
      own('russian-1945', 'tank'),
      own('polish-1945', 'rifle'),
    ].map(kept),
  ).toEqual([1, 0, 0]);
});

it('a module takes its purchases with it', () => {
  const force = build(
    side('tac-4', 'polish'),
    module('rifle', 4, 5),
    buy(1, 'I1'),
    buy(2, 'I2', { place: 4 }),
    { type: 'drop-module', column: 'rifle', turn: 4 },
  );
  expect([force.roster.lines.length, force.left.value]).toEqual([1, 33]);
});

it('the sheet totals counters, and says what is unknown', () => {
  const force = build(
    side('tac-4', 'polish'),
    options({ san: 1 }),
    buy(1, 'O1', {}, { registered: 1 }),
    buy(5, 'I1'),
  );
  const [first, weapons] = sheetParts(force);
  expect(sheetFacts(force)).toContain('ELR 3 · SAN 3 · 6 turns');
  expect(first!.rows.map(({ name, value }) => [name, value])).toEqual([
    ['5 × I1 Rifle Platoon', '10 SPP'],
    ['1 × O1 Light Art. OBA', '6 SPP'],
    ['Leaders', 'Unknown'],
  ]);
  expect(first!.rows[0]!.details).toContain('15\u00a0×\u00a04-4-7');
  expect(first!.rows[1]!.details).toContain('Normal ammunition · Radio or phone · 1 pre-registered hex');
  expect(weapons!.rows.map(({ value }) => value)).toEqual([2, 1]);
});

it('every variant of every row can be bought on every column, and each point is accounted for', () => {
  for (const list of tables.lists) {
    for (const column of list.columns) {
      const variants = list.groups.flatMap(({ id, variants }) =>
        variants.map((_, variant) => buy(1, id, { variant })),
      );
      const force = build(own(list.id, column.id), ...variants);
      const rows = sheetParts(force)[0]!.rows.slice(0, variants.length);
      expect(rows.reduce((total, { value }) => total + parseFloat(String(value)), 0)).toBe(
        500 - force.left.value,
      );
      expect(JSON.stringify([rows, force.complaints])).not.toMatch(/undefined|NaN/);
    }
  }
});
