import { connect, freshName, listOf } from './support.ts';
import { expect, test, vi } from 'vitest';
import { kind as star } from '../../src/aids/star/kind.ts';
import { campaignKind } from '../../src/campaign/kind.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { noteOf } from '../../src/campaign/turn.ts';
import { caseBlue } from '../support/games.ts';
import { formatJournal, readJournals } from '../../src/kernel/file.ts';
import { isOutdated, type Upgrade } from '../../src/storage/database.ts';
import { addJournal, listJournals, readJournal } from '../../src/storage/journals.ts';
import { Session } from '../../src/storage/session.ts';
import { fixture, storeFixture } from '../fixtures/format-1/database.ts';

const { journals, pages } = fixture.stores;
const idOf = (name: string) => journals.rows.find((row) => row.name === name).id;
const tuesdays = (db) => Session.open(db, campaignKind(caseBlue), idOf('Tuesdays'));

async function formatOne() {
  const name = freshName();
  await storeFixture({ ...fixture, name });
  return name;
}

const step = (format: number, ran = []): Upgrade => ({ run: async () => ran.push(format) });

/** What a later format might do: a new field, and an index on it. */
const toThree: Upgrade = {
  stores: { journals: 'id, sortName' },
  run: (transaction) =>
    transaction
      .table('journals')
      .toCollection()
      .modify((row) => void (row.sortName = row.name.toLowerCase())),
};

test('a database of format 1 opens, with every hash whole, and play goes on', async () => {
  const db = connect(await formatOne());
  const rows = await listJournals(db);
  expect(rows.map(({ name, binnedAt }) => [name, binnedAt !== undefined])).toEqual([
    ['Match 1', false],
    ['False start', true],
    ['Tuesdays', false],
  ]);
  for (const { id, count } of rows) {
    expect(readJournals(formatJournal(await readJournal(db, id)))[0].entries).toHaveLength(count);
  }
  expect((await Session.open(db, star, idOf('Match 1'))).snapshot.replay.state.agreedAxis).toBe(0);
  const session = await tuesdays(db);
  const { records, current } = session.snapshot.replay.state;
  expect([records.length, current.turn]).toEqual([25, '1941-12-22']);
  expect(noteOf(records[1])).toBe('Vyazma: Kessel geschlossen. Вязьма');
  await session.dispatch(rollTheRest(current.turn));
  expect((await tuesdays(db)).snapshot.replay.state.current.events).not.toEqual([]);
});

test('what is written today is laid out as the fixture is', async () => {
  const [old, fresh] = [connect(await formatOne()), connect()];
  const id = await addJournal(fresh, await readJournal(old, idOf('Tuesdays')));
  const { backup, ...row } = journals.rows.find(({ name }) => name === 'Tuesdays');
  const time = expect.any(Number);
  expect(backup).toEqual({ at: time, count: 57 });
  expect(await fresh.journals.toArray()).toEqual([
    { ...row, id, format: 2, createdAt: time, changedAt: time },
  ]);
  expect(await fresh.pages.toArray()).toEqual(
    pages.rows.filter(({ journal }) => journal === row.id).map((page) => ({ ...page, journal: id })),
  );
});

test('upgrades run in order from the stored format, once each, and rewrite no event', async () => {
  const name = await formatOne();
  const ran = [];
  const three = connect(name, [step(2), toThree]);
  expect((await three.journals.orderBy('sortName').keys()).join()).toBe('false start,match 1,tuesdays');
  three.close();
  const five = connect(
    name,
    [2, 3, 4, 5].map((format) => step(format, ran)),
  );
  expect((await tuesdays(five)).snapshot.replay.state.current.turn).toBe('1941-12-22');
  expect(ran).toEqual([4, 5]);
  expect(await five.pages.toArray()).toEqual(pages.rows);
  await addJournal(five, listOf([]));
  expect((await listJournals(five)).map(({ format }) => format)).toEqual([5, 5, 5, 5]);
});

test('an upgrade that fails part-way leaves format 1 as it was', async () => {
  const name = await formatOne();
  const failing: Upgrade = {
    run: async (transaction) => {
      await transaction.table('pages').clear();
      throw new Error('Out of power');
    },
  };
  await expect(connect(name, [toThree, failing]).open()).rejects.toThrow('Out of power');
  const db = connect(name, []);
  expect([await db.journals.toArray(), await db.pages.toArray()]).toEqual([journals.rows, pages.rows]);
  expect(isOutdated(db)).toBe(false);
});

test('an old tab lets an upgrade through, then writes nothing and keeps its step', async () => {
  vi.spyOn(console, 'warn').mockReturnValue();
  const name = await formatOne();
  const old = connect(name);
  const session = await tuesdays(old);
  const newer = connect(name, [step(2), toThree]);
  await newer.open();
  await session.dispatch(rollTheRest('1941-12-22'));
  expect(session.snapshot.unsaved).toMatchObject({ steps: 1, cause: { code: 'newer-format' } });
  await expect(tuesdays(old)).rejects.toThrow('saved by a newer Adjutant');
  expect(await newer.pages.toArray()).toEqual(pages.rows);
});
