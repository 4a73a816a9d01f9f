import { describe, expect, it } from 'vitest';
import { branchCampaign, openCampaign, relateCampaigns, wholeTurns } from '../../src/campaign/file.ts';
import { ledgerOf } from '../../src/campaign/forces/ledger.ts';
import { campaignKind } from '../../src/campaign/kind.ts';
import { startCampaign } from '../../src/campaign/setup.ts';
import { resultOf } from '../../src/campaign/steps/slots.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { closeTurn, noteOf, writeNote } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { caseBlue } from '../support/games.ts';
import { DamagedJournal, formatJournal, readJournals } from '../../src/kernel/file.ts';
import { run, undoTo } from '../../src/kernel/replay.ts';
import { tables } from './forces/play-forces.ts';
import { fixture, rechained, refused } from '../kernel/file-support.ts';
import { slot } from './play.ts';

// It closes 29 Oct 1941 with event 14 and 1 Nov with event 25, and stands half-way through 5 Nov.
const text = fixture('campaign');
const [journal] = readJournals(text);
const stateOf = (one) => openCampaign(caseBlue, one).state;
const upTo = (n: number) => ({ ...journal, entries: journal.entries.slice(0, n) });

function after(from, ...commands) {
  const played = commands.reduce(
    (now, command) => run(campaignKind(caseBlue), now, command),
    openCampaign(caseBlue, from),
  );
  return { ...from, entries: played.entries };
}

describe('opening', () => {
  it('plays the committed campaign through', () => {
    const { records, current, seed } = stateOf(journal);
    expect(records.map((record) => resultOf(record, slot('axis', 'supply')))).toMatchObject([
      { how: 'reworked', status: 9, sp: 14, roll: { total: 9, typed: true } },
      { how: 'overruled', sp: 5 },
      { how: 'rolled', status: 9, sp: 14, roll: { total: 9, typed: false } },
    ]);
    expect(records[0].closed.applied.map(({ effect }) => effect)).toEqual(['arrive', 'remove']);
    expect(current).toMatchObject({ turn: '1941-11-05', settings: { last: '1941-11-15' } });
    expect(seed).toBe('format-1-second-seed');
  });

  it("refuses another game's journal", () => {
    const aid = readJournals(fixture('collection'))[1];
    expect(refused(() => openCampaign(caseBlue, aid)).code).toBe('no-campaign');
  });

  it('names the first bad event, even when a later one fails an earlier check', () => {
    const bad = rechained(rechained(journal, 15, { turn: '1942-01-01' }), 30, { sp: 'many' });
    expect(refused(() => openCampaign(caseBlue, bad)).message).toMatch(
      /^Event 15 \(weather\) makes no sense/,
    );
  });

  it('refuses a note past the limit', () => {
    const noted = (length: number) => rechained(journal, 13, { text: 'x'.repeat(length) });
    expect(noteOf(stateOf(noted(20_000)).records[0])).toHaveLength(20_000);
    expect(refused(() => stateOf(noted(20_001))).message).toMatch(/Event 13 \(note\).*20000/);
  });
});

describe('whole turns before damage', () => {
  const rescued = (work) => wholeTurns(caseBlue, refused(work) as DamagedJournal);
  const cutAt = (n: number) => rescued(() => readJournals(text.slice(0, text.indexOf(`{"n":${n},`) + 9)));

  it.each([2, 3, 14])('are none when event %i is the first bad one', (n) => {
    expect(cutAt(n)).toBeUndefined();
  });

  it.each([
    [15, 14, 1, '1941-10-29'],
    [22, 14, 1, '1941-10-29'],
    [25, 14, 1, '1941-10-29'],
    [26, 25, 2, '1941-11-01'],
    [30, 26, 2, '1941-11-01'],
  ])('with event %i bad, end at event %i', (n, end, count, last) => {
    expect(cutAt(n)).toEqual({ journal: upTo(end), count, last });
  });

  it('are found when the hashes hold but an event makes no sense', () => {
    const bad = rechained(journal, 20, { ground: 'lava' });
    expect(rescued(() => openCampaign(caseBlue, bad)).journal).toEqual(upTo(14));
  });

  it('leave out a turn whose end was undone', () => {
    const reopened = after(
      upTo(25),
      undoTo(25),
      writeNote('1941-11-01', 'one'),
      writeNote('1941-11-01', 'two'),
    );
    expect(rescued(() => readJournals(formatJournal(reopened).replace('"two"', '"too"'))).count).toBe(1);
  });
});

describe('how two copies relate', () => {
  const diverged = after(upTo(17), writeNote('1941-11-01', 'elsewhere'));
  const stranger = startCampaign(
    caseBlue,
    { first: '1941-10-29' },
    { lineage: 'other', seed: 'format-1-fixture-seed' },
  );

  it.each([
    [
      { ...journal, name: 'Renamed' },
      { is: 'same', shared: 30, turn: '1941-11-05' },
    ],
    [upTo(14), { is: 'older', shared: 14, turn: '1941-11-01' }],
    [after(journal, undoTo(30)), { is: 'newer', shared: 30, turn: '1941-11-05' }],
    [diverged, { is: 'diverged', shared: 17, turn: '1941-11-01' }],
    [stranger, { is: 'unrelated', shared: 0 }],
  ])('case %#', (one, relation) => {
    expect(relateCampaigns(caseBlue, one, journal)).toEqual(relation);
  });
});

describe('a branch', () => {
  const start = startCampaign(caseBlue, {}, { lineage: 'l', seed: 'parent' });
  const turns = caseBlue.turns.slice(0, 5);
  const played = (from, dates) =>
    after(from, ...dates.flatMap((turn) => [rollTheRest(turn), closeTurn(turn)]));
  const parent = played(start, turns);
  const branchAt = (turn: string, from = parent, seed?: string) =>
    branchCampaign(caseBlue, from, { turn, name: 'What if', lineage: 'own', seed });
  const rest = (seed?: string) => stateOf(played(branchAt(turns[2], parent, seed), turns.slice(2))).records;

  it('stands at the start of its turn, and rolls what its parent rolled', () => {
    const branch = branchAt(turns[2]);
    expect(stateOf(branch).current).toMatchObject({ turn: '1941-10-08', events: [] });
    expect(readJournals(formatJournal(branch))).toEqual([branch]);
    expect(rest()).toEqual(stateOf(parent).records);
  });

  it('with fresh dice keeps the past and changes the future', () => {
    const { records } = stateOf(parent);
    expect(rest('fresh').slice(0, 2)).toEqual(records.slice(0, 2));
    expect(rest('fresh').slice(2)).not.toEqual(records.slice(2));
  });

  it('can start from the first turn, but not from one to come', () => {
    expect(stateOf(branchAt(turns[0]))).toEqual(stateOf(start));
    expect(refused(() => branchAt('1942-01-01')).code).toBe('wrong-turn');
  });

  it('is unrelated to its parent, even with the same dice, and its undone steps stay undone', () => {
    const noted = after(start, writeNote(turns[0], 'Oops'), undoTo(start.entries.length + 1));
    const from = played(noted, turns);
    const branch = branchAt(turns[2], from);
    expect(relateCampaigns(caseBlue, from, branch).is).toBe('unrelated');
    expect(stateOf(branch).records.slice(0, 2)).toEqual(stateOf(from).records.slice(0, 2));
    expect(
      discrepancies(openCampaign(caseBlue, played(branchAt(turns[2], from, 'fresh'), [turns[2]]))),
    ).toEqual([]);
  });

  describe('and the records', () => {
    const books = (one) => ledgerOf(tables, stateOf(one));
    const pooled = (one) => books(one).pool.map(({ unit }) => unit.designation);
    const entry = (turn: string, act: string, id: string, designation: string) => () => [
      {
        type: 'forces',
        turn,
        act,
        set: 'gbii',
        pieces: [{ id, type: 'Inf Div', nation: 'german', designation }],
      },
    ];

    it('from the first turn, keeps the starting pool and dead pile, but no loss of the turn', () => {
      const [turn] = turns;
      const from = after(
        start,
        entry(turn, 'pool', 'f1.1', 'A'),
        entry(turn, 'loss', 'f2.1', 'Dead at start'),
        rollTheRest(turn),
        entry(turn, 'loss', 'f3.1', 'Killed'),
        entry(turn, 'pool', 'f4.1', 'B'),
        entry(turn, 'pool', 'f5.1', 'Mistake'),
        entry(turn, 'strike', 'f5.1', 'Mistake'),
        entry(turn, 'release', 'f1.1', 'A'),
        closeTurn(turn),
      );
      const branch = branchAt(turn, from);
      expect(pooled(branch)).toEqual(['A', 'B']);
      expect(books(branch).losses.map(({ unit }) => unit.designation)).toEqual(['Dead at start']);
      expect(resultOf(stateOf(branch).current, slot('axis', 'supply'))).toBeUndefined();
    });

    it('from a later turn, keeps what was in the pool then, under ids that no later entry takes', () => {
      const turn = turns[1];
      const from = after(
        played(start, [turns[0]]),
        entry(turn, 'loss', 'f1.1', 'Killed'),
        entry(turn, 'pool', 'f2.1', 'A'),
      );
      const branch = after(
        branchAt(turn, from),
        entry(turn, 'pool', 'f2.1', 'B'),
        entry(turn, 'strike', 'f2.1', 'B'),
      );
      expect([pooled(branch), books(branch).losses]).toEqual([['A'], []]);
    });
  });

  it('keeps a note that was added later to an earlier turn', () => {
    const noted = after(parent, writeNote(turns[0], 'In hindsight'), writeNote(turns[3], 'Later'));
    const branch = branchAt(turns[2], noted);
    expect(stateOf(branch).records.map(noteOf)).toEqual(['In hindsight', '', '']);
  });
});
