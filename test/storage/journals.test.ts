import { connect, listOf, numbered } from './support.ts';
import { Dexie } from 'dexie';
import { describe, expect, test } from 'vitest';
import { headOf } from '../../src/kernel/journal.ts';
import { DamagedJournal, formatJournal, readJournals } from '../../src/kernel/file.ts';
import { storageError } from '../../src/storage/failure.ts';
import { addJournal, listJournals, readJournal, storeEntries } from '../../src/storage/journals.ts';
import {
  binJournal,
  emptyBin,
  importJournals,
  markBackedUp,
  renameJournal,
  restoreJournal,
} from '../../src/storage/manage.ts';
import { readEvenIfDamaged } from '../../src/storage/read-damaged.ts';

test.each([1, 99, 100, 101, 200, 250])('%i entries read back as they were written', async (count) => {
  const db = connect();
  const journal = listOf(numbered(count - 1));
  const id = await addJournal(db, journal);
  expect(await readJournal(db, id)).toEqual({ ...journal, id });
  expect(await readEvenIfDamaged(db, id)).toEqual({ ...journal, id });
});

test('appending crosses a page, and is refused once the end has moved', async () => {
  const db = connect();
  const id = await addJournal(db, listOf(numbered(98)));
  const longer = { ...listOf(numbered(103)), id };
  expect(await storeEntries(db, longer, listOf(numbered(98)).entries)).toBe(true);
  expect(
    await storeEntries(db, { ...listOf([...numbered(98), 'late']), id }, listOf(numbered(98)).entries),
  ).toBe(false);
  expect(await readJournal(db, id)).toEqual(longer);
});

test('a name is checked, and a rename of what is gone says so', async () => {
  const db = connect();
  const id = await addJournal(db, listOf([]));
  await renameJournal(db, id, '  Ärger  ');
  await expect(renameJournal(db, id, ' ')).rejects.toThrow('Give it a name');
  await expect(renameJournal(db, 'nobody', 'x')).rejects.toThrow('no longer stored');
  expect((await listJournals(db)).map(({ name }) => name)).toEqual(['Ärger']);
});

describe('two journals never share a name', () => {
  const names = async (db) =>
    (await listJournals(db)).flatMap(({ name, binnedAt }) => (binnedAt ? [] : name)).sort();

  test('when they are added or imported, whatever the case or spacing', async () => {
    const db = connect();
    await addJournal(db, listOf([], 'Big game'));
    await addJournal(db, listOf([], 'big  game'));
    await importJournals(db, [{ journal: listOf(['a'], 'Twin') }, { journal: listOf(['b'], 'Twin') }]);
    expect(await names(db)).toEqual(['Big game', 'Twin', 'Twin (2)', 'big  game (2)']);
  });

  test('when one is renamed', async () => {
    const db = connect();
    await addJournal(db, listOf([], 'One'));
    const id = await addJournal(db, listOf([], 'Two'));
    await expect(renameJournal(db, id, 'ONE')).rejects.toThrow('There is already');
    await renameJournal(db, id, 'TWO');
    expect(await names(db)).toEqual(['One', 'TWO']);
  });

  test('when one leaves the bin, by being brought back or played on', async () => {
    const db = connect();
    const ids = [];
    while (ids.length < 2) {
      ids.push(await addJournal(db, listOf([])));
      await binJournal(db, ids.at(-1));
    }
    await addJournal(db, listOf([]));
    await restoreJournal(db, ids[0]);
    await storeEntries(db, { ...listOf(['a']), id: ids[1] }, listOf([]).entries);
    expect(await names(db)).toEqual(['List', 'List (2)', 'List (from the bin)']);
  });
});

test('a change made under a clock that ran years ahead does not head the list', async () => {
  const db = connect();
  const id = await addJournal(db, listOf([], 'Ahead'));
  await db.journals.update(id, { changedAt: Date.now() + 3e11 });
  await addJournal(db, listOf([], 'Latest'));
  expect((await listJournals(db)).map(({ name }) => name)).toEqual(['Latest', 'Ahead']);
});

test('emptying the bin erases only what was named and still lies in it', async () => {
  const db = connect();
  const ids = await Promise.all(
    ['erased', 'restored', 'unnamed'].map((name) => addJournal(db, listOf(['a'], name))),
  );
  for (const id of ids) await binJournal(db, id);
  await restoreJournal(db, ids[1]);
  await emptyBin(db, ids.slice(0, 2));
  expect((await listJournals(db)).map(({ name }) => name).sort()).toEqual(['restored', 'unnamed']);
  expect(await db.pages.count()).toBe(2);
});

test('a backup counts only if it holds what is stored', async () => {
  const db = connect();
  const id = await addJournal(db, listOf(['a']));
  await markBackedUp(db, [{ ...listOf(['b']), id }]);
  expect((await db.journals.get(id)).backup).toBeUndefined();
  await markBackedUp(db, [{ ...listOf(['a']), id }]);
  expect((await db.journals.get(id)).backup.count).toBe(2);
});

describe('an import', () => {
  const old = listOf(['a'], 'Old');

  test('moves what it replaces to the bin, whole', async () => {
    const db = connect();
    const id = await addJournal(db, old);
    const [added] = await importJournals(db, [
      { journal: listOf(['a', 'b']), replaces: await db.journals.get(id) },
    ]);
    expect((await db.journals.get(id)).binnedAt).toBeTypeOf('number');
    expect((await readJournal(db, id)).entries).toEqual(old.entries);
    expect(await db.journals.get(added.id)).toMatchObject({
      count: 3,
      backup: { count: 3 },
      binnedAt: undefined,
    });
  });

  test('stores nothing if its last part fails', async () => {
    const db = connect();
    const id = await addJournal(db, old);
    await storeEntries(db, { ...listOf(['a', 'meanwhile']), id }, old.entries);
    const before = [await db.journals.toArray(), await db.pages.toArray()];
    const replaces = { id, name: 'Old', head: headOf(old) };
    const imports = [{ journal: listOf(['x']) }, { journal: listOf(['a', 'b']), replaces }];
    await expect(importJournals(db, imports)).rejects.toThrow('"Old" has changed meanwhile');
    expect([await db.journals.toArray(), await db.pages.toArray()]).toEqual(before);
  });
});

describe('a damaged journal of 250 entries', () => {
  const journal = listOf(numbered(249));
  const rewrite = (change) => (db, id) =>
    db.pages.update([id, 1], (page) => void (page.entries = change(page.entries)));
  const cut = rewrite((text) => text.slice(0, text.indexOf('{"n":151') + 20));

  test.each([
    ['a page cut short', cut, 150],
    ['a page of rubbish', rewrite(() => '\0\0\0'), 100],
    ['a page of nulls', rewrite(() => '[null]'), 100],
    ['a lost page', (db, id) => db.pages.delete([id, 1]), 100],
    ['a lost last page', (db, id) => db.pages.delete([id, 2]), 200],
  ])('with %s does not open, and its export gives up what precedes', async (_, damage, sound) => {
    const db = connect();
    const id = await addJournal(db, journal);
    await damage(db, id);
    await expect(readJournal(db, id)).rejects.toThrow('"List" is damaged');
    const error = await readEvenIfDamaged(db, id)
      .then(formatJournal)
      .then(readJournals)
      .catch((cause) => cause);
    expect(error).toBeInstanceOf(DamagedJournal);
    expect(error.sound.entries).toEqual(journal.entries.slice(0, sound));
  });

  test('keeps in its export the unreadable text, and the pages after it', async () => {
    const db = connect();
    const id = await addJournal(db, journal);
    await rewrite(() => 'scrambled')(db, id);
    const text = formatJournal(await readEvenIfDamaged(db, id));
    expect(text).toContain('scrambled');
    expect(text).toContain('word 248');
  });
});

test('a full disk is named, however Dexie wraps it', () => {
  const quota = new DOMException('', 'QuotaExceededError');
  expect(storageError(quota).message).toMatch(/storage is full/);
  expect(storageError(new Dexie.AbortError('aborted', quota)).message).toMatch(/storage is full/);
  expect(storageError(new Dexie.AbortError('aborted')).message).toMatch(/may be full/);
  expect(storageError(new Error('odd')).message).toContain('odd');
});
