import { describe, expect, it } from 'vitest';
import { branchCampaign, openCampaign } from '../../src/campaign/file.ts';
import { lineWords, logOf } from '../../src/campaign/log.ts';
import { changeFacts } from '../../src/campaign/situation.ts';
import { resultOf } from '../../src/campaign/steps/slots.ts';
import { eventsOf } from '../../src/campaign/state.ts';
import { rollSlot, rollTheRest } from '../../src/campaign/steps/roll.ts';
import { closeTurn, noteOf, writeNote } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { rollDice } from '../../src/kernel/dice.ts';
import { formatJournal, readJournals } from '../../src/kernel/file.ts';
import { dismiss, merge, useInstead } from '../../src/kernel/merge.ts';
import { relate } from '../../src/kernel/relation.ts';
import { redoTo, undoable } from '../../src/kernel/replay.ts';
import { fixture, refused } from '../kernel/file-support.ts';
import { caseBlue } from '../support/games.ts';
import { kind, slot } from './play.ts';
import { begun, combat, device, typed } from './seats.ts';

const FIRST = '1942-06-05';
const supply = slot('axis', 'supply');
const pair = (from = begun()) => [device('Anna', from), device('Boris', from)];
const types = ({ events }) => events.map(({ type }) => type);
const supplyRoll = (one) => resultOf(one.state.records[0], supply)?.roll.total;
const faces = ({ rolls }) => rolls[0].roll.faces;

describe('two seats at once', () => {
  it('keep an evening of combats, a note and a loss in a turn that the other has ended', () => {
    const [anna, boris] = pair();
    for (let i = 0; i < 4; i++) anna.on(rollTheRest).on(closeTurn);
    const pieces = [{ id: 'b1', type: 'Inf Div', nation: 'german' }];
    boris.do(combat).do(combat).do(combat).on(writeNote, 'Kharkov');
    boris.do(() => [{ type: 'forces', turn: FIRST, act: 'loss', pieces }]);
    expect(anna.takeIn(boris)).toMatchObject({ added: { length: 5 }, setAside: [] });
    expect(types(anna.state.records[0]).slice(-6)).toEqual([
      'close',
      'chart',
      'chart',
      'chart',
      'note',
      'forces',
    ]);
    expect(anna.takeIn(boris).added).toEqual([]);
    expect(relate(boris.journal, anna.journal).is).toBe('older');
    boris.takeIn(anna);
    expect(formatJournal(boris.journal)).toBe(formatJournal(anna.journal));
    expect(discrepancies(anna.replay)).toEqual([]);
  });

  it('roll a chart under the released key for the founder, and under their own for the others', () => {
    const [founder, anna] = [device('').do(combat), device('Anna').do(combat)];
    anna.takeIn(founder);
    const rolled = eventsOf(anna.do(combat).state.current, 'chart');
    const expected = (seat, ordinal) =>
      rollDice('seats', [FIRST, seat, '', 'chart:combat:Dice', ordinal], 6).faces;
    expect(rolled.filter(({ seat }) => !seat).map(faces)).toEqual([expected('', 0)]);
    expect(rolled.filter(({ seat }) => seat).map(faces)).toEqual([expected('Anna', 0), expected('Anna', 1)]);
  });

  it('settle a step alike as one, though one rolled it alone and the other with the rest', () => {
    const [anna, boris] = pair();
    anna.on(rollSlot, supply).do(combat);
    boris.on(rollTheRest);
    const alone = types(boris.state.current);
    expect(anna.takeIn(boris).setAside).toEqual([]);
    expect(types(anna.state.current).sort()).toEqual([...alone, 'chart'].sort());
    expect(logOf(anna.replay)[0].lines.filter(({ event }) => event.type === 'supply')).toHaveLength(1);
  });

  it('keep the words of both in a note', () => {
    const [anna, boris] = pair(device('').on(writeNote, 'Start').journal);
    anna.on(writeNote, 'Start\nA').do(combat).do(combat);
    boris.on(writeNote, 'Start\nB').on(writeNote, 'Start\nB\nC');
    expect(anna.takeIn(boris).setAside).toEqual([]);
    expect(noteOf(anna.state.current)).toBe('Start\nA\nB\nC');
    boris.takeIn(anna);
    anna.on(writeNote, 'Start\nA\nB\nC\nD').do(combat);
    anna.takeIn(boris.on(writeNote, 'Start\nA\nB\nC\nE'));
    expect(noteOf(anna.state.current)).toBe('Start\nA\nB\nC\nD\nE');
  });

  describe('count two losses as two', () => {
    const loss = (piece) => () => [
      {
        type: 'forces',
        turn: FIRST,
        act: 'loss',
        pieces: [{ id: 'f1.1', type: 'Inf Div', nation: 'german', ...piece }],
      },
    ];
    const pieces = (one) => eventsOf(one.state.current, 'forces').map((event) => event.pieces[0]);

    it('off one counter', () => {
      const [anna, boris] = pair(device('').do(loss({ steps: 1, reduced: true })).journal);
      anna.do(loss({ steps: 2, reduced: true })).takeIn(boris.do(loss({ steps: 2, reduced: true })));
      expect(pieces(anna).at(-1)).toMatchObject({ id: 'f1.1', steps: 3 });
    });

    it('of two counters that two copies gave one id', () => {
      const one = device('').do(loss({ designation: '62' }));
      one.takeIn(device('').do(loss({ designation: '79' })));
      expect(new Set(pieces(one).map(({ id }) => id)).size).toBe(2);
    });
  });

  it('set aside a roll that was made under facts that the other has changed', () => {
    const [anna, boris] = pair();
    anna.on(changeFacts, caseBlue.sides[0], (facts) => ({ ...facts, status: 3 })).do(combat);
    expect(anna.takeIn(boris.on(rollSlot, supply)).setAside).toMatchObject([
      { seat: 'Boris', why: "It clashes with Anna's situation." },
    ]);
  });
});

describe('a clash', () => {
  function clash() {
    const [anna, boris] = pair();
    anna
      .on(rollSlot, supply, { supply: [typed(6, 6)] })
      .do(combat)
      .do(combat);
    boris.on(rollSlot, supply, { supply: [typed(1, 1)] }).on(closeTurn);
    return { anna, boris, aside: anna.takeIn(boris).setAside };
  }

  it('goes to the longer line, and the log says whose work is set aside and why', () => {
    const { anna, aside } = clash();
    expect(supplyRoll(anna)).toBe(12);
    expect(aside).toMatchObject([
      {
        seat: 'Boris',
        what: expect.stringMatching(/supply/i),
        why: expect.stringMatching(/clashes with Anna's/),
      },
      { seat: 'Boris', what: 'end of turn' },
    ]);
    const line = logOf(anna.replay)[0].lines.find(({ setAside }) => setAside);
    expect(lineWords(caseBlue, line).details.slice(-2)).toEqual(['By Boris', `Set aside. ${aside[0].why}`]);
  });

  it.each([0, 1])('can go the other way, with all that rests on it (%i)', (which) => {
    const { anna, boris, aside } = clash();
    boris.takeIn(anna.do(useInstead(kind, aside[which].id)));
    expect([supplyRoll(boris), boris.state.records.length, boris.replay.setAside]).toEqual([2, 2, []]);
    expect(eventsOf(boris.state.records[0], 'chart')).toHaveLength(2);
    expect(useInstead(kind, aside[which].id)(boris.state, boris.replay)).toEqual([]);
  });

  it('can be dismissed while the other plays on', () => {
    const { anna, boris, aside } = clash();
    boris.takeIn(anna);
    for (const { id } of aside) boris.do(dismiss(id));
    anna.on(closeTurn).takeIn(boris);
    expect([supplyRoll(anna), anna.state.records.length, anna.replay.setAside]).toEqual([12, 2, []]);
  });
});

describe('undo', () => {
  it("takes back the seat's own tap, and leaves another's later one", () => {
    const [anna, boris] = pair();
    boris.takeIn(anna.on(rollSlot, supply));
    anna.takeIn(boris.do(combat));
    expect(undoable(anna.replay)).toHaveLength(1);
    expect(types(anna.undo().state.current)).toEqual(['setup', 'chart']);
  });

  it("asks before it takes another's work, which a redo gives back", () => {
    const [anna, boris] = pair();
    boris.takeIn(anna.on(closeTurn));
    anna.takeIn(boris.do(combat));
    expect(refused(() => anna.undo())).toMatchObject({
      code: 'others-work',
      message: "That would also set aside Boris's combat roll.",
    });
    expect(anna.undo(true).replay.setAside).toHaveLength(1);
    expect(types(anna.do(redoTo(anna.replay.undone[0].id)).state.current)).toEqual(['chart']);
  });
});

describe('copies that release 1 played on', () => {
  const [a, b] = ['copy-a', 'copy-b'].map((name) => readJournals(fixture(name))[0]);
  const undone = ({ checked, standing, setAside }) =>
    checked
      .filter(({ tap, event }) => event.turn && ![...standing, ...setAside].some((one) => one.tap === tap))
      .map(({ hash }) => hash);

  it('merge only when asked', () => {
    expect(refused(() => merge(kind, a, b)).code).toBe('diverged');
    expect(merge(kind, readJournals(fixture('copy-base'))[0], a).journal.entries).toEqual(a.entries);
  });

  it('keep every event and hash, each undo meaning what it did on its own chain', () => {
    const { journal, replay } = merge(kind, a, b, { asked: true });
    expect(merge(kind, b, a, { asked: true }).journal.entries).toEqual(journal.entries);
    const [read] = readJournals(formatJournal(journal));
    for (const { event, hash } of [...a.entries, ...b.entries]) {
      expect(read.entries).toContainEqual(expect.objectContaining({ event, hash }));
    }
    expect(new Set(undone(replay))).toEqual(
      new Set([a, b].flatMap((one) => undone(openCampaign(caseBlue, one)))),
    );
    expect(discrepancies(replay)).toEqual([]);
  });

  it('never take in a what-if', () => {
    const named = { ...b, name: `${a.name} (what if)` };
    expect(refused(() => merge(kind, a, named, { asked: true })).code).toBe('what-if');
    const reseeded = device('', a).do(() => [{ type: 'reseed', seed: 'fresh' }]).journal;
    expect(refused(() => merge(kind, a, reseeded, { asked: true })).code).toBe('what-if');
  });
});

it('a what-if of a merged campaign has its past, and is another campaign', () => {
  const [anna, boris] = pair();
  anna.on(rollTheRest).on(closeTurn).on(rollTheRest).takeIn(boris.do(combat));
  const branch = branchCampaign(caseBlue, anna.journal, {
    turn: anna.state.current.turn,
    name: 'Idea',
    lineage: 'own',
  });
  const opened = openCampaign(caseBlue, readJournals(formatJournal(branch))[0]);
  expect(opened.state.records.map(({ events }) => events)).toEqual([anna.state.records[0].events, []]);
  expect(discrepancies(opened)).toEqual([]);
  expect(refused(() => merge(kind, anna.journal, branch)).code).toBe('other-campaign');
});
