import { connect, freshName } from './support.ts';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCampaign } from '../../src/campaign/file.ts';
import { gameSourceOf } from '../../src/campaign/kind.ts';
import { startCampaign } from '../../src/campaign/setup.ts';
import { eventsOf } from '../../src/campaign/state.ts';
import { noteOf } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { fetchGameFiles } from '../../src/data/on-demand.ts';
import { verifyFile } from '../../src/index.ts';
import { collectionPieces, formatJournal, readJournals } from '../../src/kernel/file.ts';
import { headOf } from '../../src/kernel/journal.ts';
import { loadOwnGame } from '../../src/ocs/load-game.ts';
import { Session } from '../../src/storage/session.ts';
import { kind } from '../campaign/play.ts';
import { combat } from '../campaign/seats.ts';
import { storeFixture } from '../fixtures/format-1/database.ts';
import { refused } from '../kernel/file-support.ts';
import { caseBlue } from '../support/games.ts';

// On the second turn the founder typed 11 for supply, undid a combat and ended the turn. Meanwhile Anna fought two
// combats, and Boris typed 3 for supply and wrote a note. Boris's taps came last, so the journal has two ends.
const read = (name: string) =>
  readFileSync(new URL(`../fixtures/format-2/${name}.json`, import.meta.url), 'utf8');
const text = read('three-seats');
const [journal] = readJournals(text);

test('a file of format 2 opens, verifies, and is written again as it was', () => {
  const opened = openCampaign(caseBlue, journal);
  const second = opened.state.records[1];
  expect(eventsOf(second, 'supply').map(({ roll }) => roll.total)).toEqual([11]);
  expect(eventsOf(second, 'chart').map(({ seat }) => seat)).toEqual(['Anna', 'Anna']);
  expect(noteOf(second)).toBe('Оскол crossed');
  expect(opened.setAside).toMatchObject([{ seat: 'Boris', code: 'clash' }]);
  expect(discrepancies(opened)).toEqual([]);
  expect(formatJournal(journal)).toBe(text);
});

// Written by the app: the sample with a corrected supply row and the sequence of play, an own game, and a campaign of it.
test('"Export all" of format 2 verifies, with its correction and its own game', () => {
  const all = read('export-all');
  const { journals, warnings } = verifyFile(all);
  expect(journals.map(({ kind, name }) => `${kind}: ${name}`)).toEqual([
    'campaign: Desert from 15 Nov 1942',
    'campaign: Sample campaign',
    'game: Desert',
  ]);
  expect(warnings).toEqual([]);
  const { game } = openCampaign(caseBlue, readJournals(all)[1]).state;
  const [supply] = game.sides[0].steps;
  expect(supply.rows.find(({ label }) => label === '6-8').cells.at(-1)).toBe('22');
});

test.each([
  ['another seat', text.replace('"seat":"Boris"', '"seat":"Anna"'), /Event 20 was edited/],
  ['another number', text.replace('"was":8', '"was":9'), /Event 15 was edited/],
  ['another parent', text.replace('"after":["', '"after":["0'), /Event 15 was edited/],
])('%s in a line is damage', (_, content, message) => {
  expect(refused(() => readJournals(content)).message).toMatch(message);
});

test('a tap that is moved up to win its clash is damage', () => {
  const { entries } = journal;
  const moved = [...entries.slice(0, 7), ...entries.slice(19), ...entries.slice(7, 14)].map((entry, i) => {
    const shift = i + 1 - entry.n;
    const parent = entry.n === 8 && { after: [entries[6].hash] };
    return { ...entry, n: i + 1, tap: entry.tap + shift, was: entry.was ?? entry.n, ...parent };
  });
  expect(refused(() => readJournals(formatJournal({ ...journal, entries: moved }))).message).toMatch(
    /Event 8 is out of order/,
  );
});

test('a database of format 2 opens, and its seat plays on from both ends', async () => {
  const [dump, name] = [JSON.parse(read('database')), freshName()];
  await storeFixture({ ...dump, name });
  const session = await Session.open(connect(name), kind, dump.stores.journals.rows[0].id);
  expect(session.snapshot.journal.entries).toEqual(journal.entries);
  await session.dispatch(combat);
  const { journal: now, unsaved } = session.snapshot;
  expect(unsaved).toBeUndefined();
  expect(now.entries.at(-1)).toMatchObject({ seat: 'Anna', after: { length: 2 }, hash: headOf(now) });
});

test("a player's own game, as large as the largest that ships, travels in a file and in an export of all", async () => {
  const files = await fetchGameFiles('case-blue');
  const own = startCampaign(loadOwnGame(files), {}, { lineage: 'own', seed: 'own' });
  for (const content of [formatJournal(own), collectionPieces([own, own]).join('')]) {
    expect(gameSourceOf(readJournals(content)[0]).tables).toEqual(files);
  }
});
