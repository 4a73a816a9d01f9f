import { connect, freshName, listOf, say, words } from './support.ts';
import { Dexie } from 'dexie';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replay } from '../../src/kernel/replay.ts';
import { conflict } from '../../src/storage/failure.ts';
import { addJournal, readJournal } from '../../src/storage/journals.ts';
import { binJournal, renameJournal } from '../../src/storage/manage.ts';
import { Session } from '../../src/storage/session.ts';

/** Two tabs on one list. While `disk.full`, the first tab's writes fail after its pages are put. */
async function twoTabs() {
  const name = freshName();
  const [db, otherDb] = [connect(name), connect(name)];
  const id = await addJournal(db, listOf([]));
  const disk = { full: false };
  db.journals.hook('updating', () => {
    if (disk.full) throw new DOMException('', 'QuotaExceededError');
  });
  const stored = async () => replay(words, (await readJournal(otherDb, id)).entries).state;
  const [one, other] = [await Session.open(db, words, id), await Session.open(otherDb, words, id)];
  return { db, otherDb, id, one, other, disk, stored };
}

const shown = (session) => session.snapshot.replay.state;
const watch = (session) => onTestFinished(session.watch(() => undefined));

test('a draft is stored only once something is done in it', async () => {
  const db = connect();
  const draft = Session.draft(db, words, listOf([]));
  await draft.dispatch(() => []);
  expect(await db.journals.count()).toBe(0);
  await draft.dispatch(say('a'));
  expect((await readJournal(db, draft.snapshot.journal.id)).entries).toEqual(listOf(['a']).entries);
});

test('whatever two tabs do at once, no step is lost or doubled', async () => {
  const taps = fc.array(fc.tuple(fc.boolean(), fc.constantFrom('a', 'b', 'c', 'd', 'e')), { maxLength: 10 });
  const property = fc.asyncProperty(taps, async (all) => {
    const { one, other, stored } = await twoTabs();
    await Promise.all(all.map(([first, word]) => (first ? one : other).dispatch(say(word))));
    expect((await stored()).sort()).toEqual([...new Set(all.map(([, word]) => word))].sort());
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a step that the other tab has made impossible is refused aloud', async () => {
  const { one, other, stored } = await twoTabs();
  await other.dispatch(say('end'));
  await expect(one.dispatch(say('late'))).rejects.toThrow('The list has ended');
  expect([shown(one), await stored()]).toEqual([['end'], ['end']]);
});

test("a watching tab follows the other's steps and renaming", async () => {
  const { one, other, otherDb, id } = await twoTabs();
  watch(one);
  await other.dispatch(say('a'));
  await vi.waitFor(() => expect(shown(one)).toEqual(['a']));
  await renameJournal(otherDb, id, 'Renamed');
  await vi.waitFor(() => expect(one.snapshot.journal.name).toBe('Renamed'));
  expect(one.snapshot.unsaved).toBeUndefined();
});

test('on a full disk steps stay in memory, nothing is half written, and a retry stores them', async () => {
  const { one, disk, stored } = await twoTabs();
  disk.full = true;
  await one.dispatch(say('a'));
  await one.dispatch(say('b'));
  await one.retry();
  expect(one.snapshot.unsaved).toMatchObject({
    steps: 2,
    cause: { message: expect.stringMatching(/is full/) },
  });
  expect([shown(one), await stored()]).toEqual([['a', 'b'], []]);
  disk.full = false;
  await one.retry();
  expect([one.snapshot.unsaved, await stored()]).toEqual([undefined, ['a', 'b']]);
});

test('a failure is heard of even after the screen has stopped watching', async () => {
  const { one, disk } = await twoTabs();
  const listener = vi.fn();
  disk.full = true;
  const stop = one.watch(listener);
  const done = one.dispatch(say('a'));
  stop();
  await done;
  expect(listener.mock.lastCall[0].unsaved.steps).toBe(1);
});

test("unsaved steps are neither merged with another tab's nor dropped, until discarded", async () => {
  const { one, other, disk, stored } = await twoTabs();
  disk.full = true;
  await one.dispatch(say('mine'));
  await other.dispatch(say('theirs'));
  disk.full = false;
  await one.dispatch(say('more'));
  expect(one.snapshot.unsaved).toEqual({ steps: 2, cause: conflict() });
  expect([shown(one), await stored()]).toEqual([['mine', 'more'], ['theirs']]);
  await one.discard();
  expect([one.snapshot.unsaved, shown(one)]).toEqual([undefined, ['theirs']]);
});

test('an unsaved step that the other tab has taken too counts as saved', async () => {
  const { one, other, disk } = await twoTabs();
  disk.full = true;
  await one.dispatch(say('a'));
  await other.dispatch(say('a'));
  await other.dispatch(say('b'));
  await one.retry();
  expect([one.snapshot.unsaved, shown(one)]).toEqual([undefined, ['a', 'b']]);
});

test('unsaved steps of which the other tab has taken only the first are no conflict', async () => {
  const { one, other, disk, stored } = await twoTabs();
  disk.full = true;
  await one.dispatch(say('a'));
  await one.dispatch(say('b'));
  await other.dispatch(say('a'));
  disk.full = false;
  await one.retry();
  expect([one.snapshot.unsaved, await stored()]).toEqual([undefined, ['a', 'b']]);
});

test('a step in a journal that another tab has binned brings it back', async () => {
  const { one, otherDb, id } = await twoTabs();
  await binJournal(otherDb, id);
  await one.dispatch(say('a'));
  expect(await otherDb.journals.get(id)).toMatchObject({ count: 2, binnedAt: undefined });
});

test('when the database is deleted, the open journal says so and can be stored again', async () => {
  const { db, one, stored } = await twoTabs();
  vi.spyOn(console, 'warn').mockReturnValue();
  watch(one);
  await one.dispatch(say('a'));
  await Dexie.delete(db.name);
  await vi.waitFor(() => expect(one.snapshot.unsaved?.cause).toMatchObject({ code: 'gone' }));
  await one.retry();
  expect([one.snapshot.unsaved, await stored()]).toEqual([undefined, ['a']]);
});
