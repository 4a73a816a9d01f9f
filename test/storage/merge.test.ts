import { connect, freshName, listOf, numbered, say, words } from './support.ts';
import { expect, onTestFinished, test, vi } from 'vitest';
import { merge } from '../../src/kernel/merge.ts';
import { replay, run } from '../../src/kernel/replay.ts';
import { addJournal, readJournal } from '../../src/storage/journals.ts';
import { takeSeat } from '../../src/storage/manage.ts';
import { Session } from '../../src/storage/session.ts';

const kind = { ...words, basis: () => ({}) };
const shared = numbered(95);
const own = (mark: string, count: number) => numbered(count).map((word) => mark + word);

function fileOf(seat: string, said: string[]) {
  const start = listOf(shared);
  const { entries } = said.reduce(
    (now, word) => run(kind, now, say(word)),
    replay(kind, start.entries, seat),
  );
  return { ...start, entries };
}

async function twoTabs() {
  const name = freshName();
  const db = connect(name);
  const id = await addJournal(db, fileOf('', own('here', 10)));
  const [one, other] = [await Session.open(db, kind, id), await Session.open(connect(name), kind, id)];
  const stored = async () => replay(kind, (await readJournal(db, id)).entries).state;
  const takeIn = (file) => one.takeIn((journal) => merge(kind, journal, file));
  return { db, id, one, other, stored, takeIn };
}

test('a merge that moves stored taps across pages is stored whole, and a watching tab follows', async () => {
  const { other, stored, takeIn } = await twoTabs();
  onTestFinished(other.watch(() => undefined));
  expect((await takeIn(fileOf('Anna', own('there', 120)))).added).toHaveLength(120);
  await takeIn(fileOf('Boris', own('between', 20)));
  const all = [...shared, ...own('there', 120), ...own('between', 20), ...own('here', 10)];
  expect(await stored()).toEqual(all);
  await vi.waitFor(() => expect(other.snapshot.replay.state).toEqual(all));
});

test('neither a merge nor a step is lost when the tab that makes it is behind', async () => {
  const { other, stored, takeIn } = await twoTabs();
  await other.dispatch(say('before'));
  await takeIn(fileOf('Anna', own('there', 20)));
  await other.dispatch(say('after'));
  expect(await stored()).toEqual([...shared, ...own('there', 20), ...own('here', 10), 'before', 'after']);
  expect(other.snapshot.unsaved).toBeUndefined();
});

test('a merge that cannot be stored changes nothing', async () => {
  const { db, one, takeIn } = await twoTabs();
  const before = one.snapshot;
  db.journals.hook('updating', () => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(takeIn(fileOf('Anna', ['a']))).rejects.toThrow('is full');
  expect(one.snapshot).toBe(before);
});

test('taps carry the seat that was taken, in any tab', async () => {
  const { db, id, other } = await twoTabs();
  onTestFinished(other.watch(() => undefined));
  await takeSeat(db, id, ' Anna ');
  await vi.waitFor(() => expect(other.snapshot.replay.seat).toBe('Anna'));
  await other.dispatch(say('mine'));
  expect((await readJournal(db, id)).entries.at(-1).seat).toBe('Anna');
});
