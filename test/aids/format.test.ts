// Files that the app exported. Their bytes never change: every later version must open them to the same state.
import { expect, it } from 'vitest';
import { kind as panzer } from '../../src/aids/panzer-gruppe/kind.ts';
import { kind as pbdyo } from '../../src/aids/pbdyo/kind.ts';
import { assess } from '../../src/aids/pbdyo/rules/force.ts';
import { kind as star } from '../../src/aids/star/kind.ts';
import { situationOf } from '../../src/aids/star/rules/setup.ts';
import { tallyOf } from '../../src/aids/star/rules/victory.ts';
import { tables } from '../../src/aids/star/star.table.ts';
import { kind as tank } from '../../src/aids/tank-house-rules/kind.ts';
import { readJournals } from '../../src/kernel/file.ts';
import type { AnyEvent, JournalKind } from '../../src/kernel/journal.ts';
import { replay } from '../../src/kernel/replay.ts';
import { fixture } from '../kernel/file-support.ts';

function open<E extends AnyEvent, S>(kind: JournalKind<E, S>): S {
  const [journal] = readJournals(fixture(`aid-${kind.id}`));
  expect(journal?.kind).toBe(kind.id);
  return replay(kind, journal!.entries).state;
}

it('opens a Panzer Gruppe battle', () => {
  const { units, combats, day } = open(panzer);
  expect([...units.values()].map(({ sp, link }) => `${sp} ${link}`)).toEqual(['5 full', '5 full', '1 none']);
  expect(combats.map(({ outcome }) => outcome.victory)).toEqual(['Tactical victory']);
  expect(combats[0]?.dice.map(({ roll }) => roll.total)).toEqual([4, 1, 3]);
  expect(day).toBe(1);
});

it('opens a PBDYO roster', () => {
  const { left, modules, problems } = assess(open(pbdyo)!);
  // 35 less four platoons (8), OBA (5), a module (7), ELR (7), SAN (1) and eight trenches (6).
  expect(left.value).toBe(1);
  expect(modules).toMatchObject([{ turn: 4, points: 7, left: 0 }]);
  expect(problems).toEqual([]);
});

it('opens a STAR match', () => {
  const match = open(star);
  const situation = situationOf(tables, match)!;
  expect(situation.scenario.name).toBe('Assault');
  // The attacker has the reroll chit, and the defender holds an objective of 20 points.
  expect(tallyOf(tables.victory, situation, match, 'axis').value).toBe(10);
  expect(tallyOf(tables.victory, situation, match, 'allied').value).toBe(100);
});

it('opens the rolls of a tank game', () => {
  expect(open(tank)).toMatchObject([
    { type: 'turret', dice: [{ roll: { total: 9, typed: true } }], outcome: { location: 'TS', angle: 30 } },
    { type: 'scatter', dice: [{ roll: { typed: false } }], outcome: { hexes: 2 } },
    { type: 'panic', outcome: { value: { result: 'fire', buttonsUp: true } } },
  ]);
});
