import { connect, freshName, listOf } from './support.ts';
import { expect, test } from 'vitest';
import { formatJournal } from '../../src/kernel/file.ts';
import { readJournal } from '../../src/storage/journals.ts';
import { importJournals, keepBeside } from '../../src/storage/manage.ts';

const beside = { seat: 'Anna', link: 'the link', notes: { first: 'A feint' } };
const [short, long] = [listOf(['a'], 'Don'), listOf(['a', 'b'], 'Don')];

async function stored() {
  const db = connect(freshName());
  const [row] = await importJournals(db, [{ journal: short }]);
  await keepBeside(db, row.id, () => beside);
  return { db, row };
}

test('a merge keeps its row and what lies beside it, none of which reaches a file', async () => {
  const { db, row } = await stored();
  await importJournals(db, [{ journal: long, joins: row }]);
  expect(await db.journals.toArray()).toMatchObject([{ id: row.id, count: long.entries.length, ...beside }]);
  expect(formatJournal(await readJournal(db, row.id))).toBe(formatJournal(long));
});

test('a replacement inherits what lay beside the one that it bins, which loses its link', async () => {
  const { db, row } = await stored();
  expect(await importJournals(db, [{ journal: long, replaces: row }])).toMatchObject([beside]);
  expect((await db.journals.get(row.id)).link).toBeUndefined();
});

test('a merge into a journal that has changed, or two into one, stores nothing', async () => {
  const { db, row } = await stored();
  const joining = { journal: long, joins: row };
  await expect(importJournals(db, [{ ...joining, joins: { ...row, head: 'old' } }])).rejects.toThrow(
    /changed/,
  );
  await expect(importJournals(db, [joining, joining])).rejects.toThrow(/one at a time/);
  expect((await readJournal(db, row.id)).entries).toEqual(short.entries);
});
