import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { onTestFinished } from 'vitest';
import { InputError } from '../../src/kernel/errors.ts';
import { beginJournal, type JournalKind } from '../../src/kernel/journal.ts';
import { replay, run } from '../../src/kernel/replay.ts';
import { openDatabase } from '../../src/storage/database.ts';

/** The smallest kind of journal: a list of words. */
export const words: JournalKind<{ type: 'word'; word: string }, string[]> = {
  id: 'words',
  noun: 'list',
  eventSchema: v.object({ type: v.literal('word'), word: v.string() }),
  fold: (entries) => entries.map(({ event }) => event.word),
  label: ({ word }) => word,
};

/** Adds a word once. Nothing can follow `end`. */
export const say = (word: string) => (state: string[]) => {
  if (state.includes(word)) return [];
  if (state.includes('end')) throw new InputError('over', 'The list has ended.');
  return [{ type: 'word' as const, word }];
};

export function listOf(said: string[], name = 'List') {
  const start = beginJournal(words, name, { lineage: 'lineage', seed: 'seed' }, []);
  const played = said.reduce((before, word) => run(words, before, say(word)), replay(words, start.entries));
  return { ...start, entries: played.entries };
}

export const numbered = (count: number) => Array.from({ length: count }, (_, i) => `word ${i}`);

let databases = 0;

export const freshName = () => `test-${++databases}`;

/** A connection. Two of one name are two tabs. */
export function connect(name = freshName(), upgrades?) {
  const db = openDatabase(name, upgrades);
  onTestFinished(() => db.close());
  return db;
}
