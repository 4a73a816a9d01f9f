import { describe, expect, it } from 'vitest';
import { readCampaign, verifyFile, writeCampaign } from '../../src/index.ts';
import { LIMITS } from '../../src/kernel/limits.ts';
import {
  collectionPieces,
  formatJournal,
  readJournals,
  type DamagedCollection,
} from '../../src/kernel/file.ts';
import { chainTap } from '../../src/kernel/journal.ts';
import { fixture, refused } from './file-support.ts';

const text = fixture('campaign');
const [journal] = readJournals(text);

describe('a damaged export of all', () => {
  const three = ['One', 'Two', 'Three'].map((name) => ({ ...journal, name }));
  const all = collectionPieces(three).join('');
  const within = (name: string, from: string, to: string) => {
    const at = all.indexOf(`"name":"${name}"`);
    return all.slice(0, at) + all.slice(at).replace(from, to);
  };

  it.each([
    ['its last 900 bytes cut off', all.slice(0, -900), ['One', 'Two'], /^In "Three": The file is cut off/],
    [
      'a cut between journals',
      all.slice(0, all.indexOf('"Three"')),
      ['One', 'Two'],
      /hold 3 journals, and 2/,
    ],
    ['only its brackets cut off', all.slice(0, -4), ['One', 'Two', 'Three'], /after its last event/],
    ['an edit in the first', within('One', '"sp":13', '"sp":31'), ['Two', 'Three'], /^In "One": Event 5/],
    [
      'a garbled first event',
      within('One', '"n":1,', '"n":1,,'),
      ['Two', 'Three'],
      /not valid JSON: it should hold 3 journals, and 2/,
    ],
    [
      'a lost quote in the second',
      within('Two', '"n":17', 'n":17'),
      ['One', 'Three'],
      /^In "Two": .*event 17/,
    ],
  ])('with %s still gives every whole journal', (_, content, names, message) => {
    const error = refused(() => readJournals(content)) as DamagedCollection;
    expect(error.whole).toEqual(three.filter(({ name }) => names.includes(name)));
    expect(error.faults.map((fault) => fault.message)).toEqual([expect.stringMatching(message)]);
  });

  it('tells the command line what an import would keep', () => {
    expect(refused(() => verifyFile(all.slice(0, -900))).message).toMatch(
      /keep the 2 whole journals and the \d whole turns? before it/,
    );
  });
});

describe('a file in a mail', () => {
  const letter = 'Dear Hans, the "game" {at last}, with {"braces": [ of my own.\n'.repeat(40);
  const signature = '\n-- \nKarl :-} "Sent from my phone {\n';

  it.each([
    ['a signature below', text + signature],
    ['a long letter above', letter + text],
    ['both, and CRLF', (letter + text + signature).replaceAll('\n', '\r\n')],
    ['the fence of a chat', `\`\`\`json\n${text}\`\`\``],
    ['the quoting of a reply', `Karl wrote:\n${text.replace(/^/gm, '> ')}`],
    ['quoting, and indents', JSON.stringify(JSON.parse(text), null, 2).replace(/^/gm, '>> ')],
  ])('is read with %s', (_, content) => {
    expect(readJournals(content)).toEqual([journal]);
  });

  it('is still seen to be cut off', () => {
    const cut = letter + text.slice(0, text.indexOf('{"n":21')) + '\n-- \nKarl';
    expect(refused(() => readJournals(cut)).message).toMatch(/cut off: event 21 of 30/);
  });

  it('is refused if there are two, as either may be the one meant', () => {
    expect(refused(() => readJournals(`${text}\nYou wrote:\n${text}`)).message).toMatch(/more than one/);
  });
});

describe('code pages', () => {
  it('reads the dashes, quotes and euro of Windows-1252, in a name and in a note', () => {
    const typed = 'Tuesday’s – game, “5 €”';
    const entries = journal.entries.slice(0, 2);
    const note = chainTap(entries, [{ type: 'note', turn: '1941-10-29', text: typed }]);
    const file = {
      ...JSON.parse(formatJournal({ ...journal, entries: [...entries, ...note] })),
      name: typed,
    };
    const bytes = JSON.stringify(file).replaceAll(typed, 'Tuesday\x92s \x96 game, \x935 \x80\x94');
    const { name, events } = readCampaign(Buffer.from(bytes, 'latin1'));
    expect([name, events[2].event]).toEqual([typed, note[0].event]);
  });

  it('writes only ASCII, which any of them holds', () => {
    const campaign = { ...readCampaign(text), name: 'Тула 🎲' };
    expect(writeCampaign(campaign)).toMatch(/^[\n -~]+$/);
    expect(readCampaign(writeCampaign(campaign))).toEqual(campaign);
  });
});

describe('the limits', () => {
  it('let a journal fill up, and take no event more', () => {
    const nearly = Array(LIMITS.events - 2).fill(journal.entries[1]);
    const events = (count: number) => Array(count).fill({ type: 'note' });
    expect(chainTap(nearly, events(2)).at(-1).n).toBe(LIMITS.events);
    expect(refused(() => chainTap(nearly, events(3))).message).toMatch(/full: the limit is 200000/);
  });

  it('keep a file that is too big from being written', () => {
    const entry = { ...journal.entries[1], event: { type: 'note', text: 'x'.repeat(LIMITS.bytes / 100) } };
    expect(refused(() => formatJournal({ ...journal, entries: Array(100).fill(entry) })).code).toBe(
      'too-big',
    );
  });

  it.each(['{},', '0,', '[[]],'])('refuse millions of %s before they are parsed', (value) => {
    const packed = text.replace('{', `{"x":[${value.repeat(2_000_000)}0],`);
    expect(refused(() => readJournals(packed)).message).toMatch(/packed with over a million/);
  });
});
