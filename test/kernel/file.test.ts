import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeFile } from '../../src/kernel/decode.ts';
import { InputError } from '../../src/kernel/errors.ts';
import { checkFileSize } from '../../src/kernel/file-text.ts';
import { LIMITS } from '../../src/kernel/limits.ts';
import {
  DamagedCollection,
  DamagedJournal,
  collectionPieces,
  formatJournal,
  readJournals,
} from '../../src/kernel/file.ts';
import { chainTap } from '../../src/kernel/journal.ts';
import { fixture, refused, reversedKeys } from './file-support.ts';

const text = fixture('campaign');
const collection = fixture('collection');
const [journal] = readJournals(text);
const lines = text.split('\n');
const readFile = (content) => readJournals(typeof content === 'string' ? content : decodeFile(content));
const refusal = (content) => refused(() => readFile(content));
const ascii = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
const escaped = (content: string) => content.replace(/[\u0080-\uffff]/g, ascii);
const rewritten = (content: string) => escaped(content).replace('"format":1', '"format":2');
const edited = (change: object) => JSON.stringify({ ...JSON.parse(text), ...change });

describe('format 1', () => {
  it('opens the committed files, and writes them again, every entry the same but in ASCII', () => {
    expect(journal).toMatchObject({ kind: 'campaign', name: 'Tuesday evenings', entries: { length: 30 } });
    expect(formatJournal(journal)).toBe(rewritten(text));
    expect(readJournals(collection).map(({ kind }) => kind)).toEqual(['campaign', 'some-aid']);
    expect(collectionPieces(readJournals(collection)).join('')).toBe(rewritten(collection));
  });

  it('hashes as the documentation says', () => {
    const canonical = `{"event":{"tap":8,"type":"undo"},"n":9,"previous":"${journal.entries[7].hash}","tap":9}`;
    expect(journal.entries[8].hash).toBe(createHash('sha256').update(canonical).digest('hex'));
  });

  it('keeps the name outside the chain', () => {
    expect(readJournals(edited({ name: 'Renamed' }))).toEqual([{ ...journal, name: 'Renamed' }]);
  });
});

describe('files as people save them', () => {
  const utf16 = (content: string) => Buffer.from(content, 'utf16le');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['a byte-order mark, read as text', `\ufeff${text}`],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['UTF-16 from Notepad', utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 with no mark', utf16(text)],
    ['big-endian UTF-16 with no mark', utf16(text).swap16()],
    ['tabs for indents', JSON.stringify(JSON.parse(text), null, '\t')],
    ['one line', JSON.stringify(JSON.parse(text))],
    ['keys reordered', JSON.stringify(reversedKeys(JSON.parse(text)), null, 2)],
    ['other scripts escaped', escaped(text)],
    ['blank lines around it', `\n\n${text}\n \n`],
  ])('reads %s', (_, content) => {
    const [read] = readFile(content);
    expect(read).toEqual(journal);
    expect(read.entries[12].event).toMatchObject({ text: 'Straße nach Тула blocked.\n明日 🎲' });
  });

  it("reads Notepad's ANSI", () => {
    const named = { ...readJournals(collection)[0], name: 'Edelweiß' };
    expect(readFile(Buffer.from(formatJournal(named).replace('\\u00df', 'ß'), 'latin1'))).toEqual([named]);
  });
});

describe('files that are refused', () => {
  it.each([
    ['an empty file', ' \n', 'empty-file', /empty/],
    ['prose', 'Dear Hans,', 'foreign-file', /not an Adjutant file/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'foreign-file', /not an Adjutant file/],
    ["another program's JSON", '{"name":"x","events":[]}', 'foreign-file', /not an Adjutant file/],
    ['a newer format', edited({ format: 3, events: 'reshaped' }), 'newer-format', /format 3.*up to 2/],
    ['no format', edited({ format: undefined }), 'bad-file', /format/],
    ['another kind than it began as', edited({ kind: 'star' }), 'bad-file', /"kind"/],
    ['an empty name', edited({ name: ' ' }), 'bad-file', /name: it is empty/],
    ['a wrong head', edited({ head: 'f00' }), 'damaged', /"head"/],
    ['a lower count', edited({ count: 29 }), 'damaged', /should end at event 29/],
    ['a cut in the first line', text.slice(0, 60), 'damaged', /cut off, and too little/],
    ['a cut after the last event', text.slice(0, -3), 'damaged', /cut off, after its last event/],
    [
      'a collection less one journal',
      collection.replace(/,\n\{"kind":"some-aid".*\]\n\}\n\]/s, ']'),
      'damaged',
      /hold 2 journals, and 1/,
    ],
    [
      'a damaged journal in a collection',
      collection.replace('"setup"}', '"set"}'),
      'damaged',
      /^In "Another game": Event 2/,
    ],
  ])('%s', (_, content, code, message) => {
    expect(refusal(content)).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it.each([
    ['an edited result', text.replace('"sp":13', '"sp":31'), 5, /Event 5 was edited/],
    ['an added field', text.replace('"type":"undo"', '"x":1,"type":"undo"'), 9, /Event 9 was edited/],
    ['a number out of range', text.replace('"sp":13', '"sp":1e999'), 5, /Event 5 was edited/],
    ['a missing event', lines.toSpliced(7, 1).join('\n'), 7, /Event 7 is missing/],
    ['a doubled event', lines.toSpliced(7, 0, lines[6]).join('\n'), 7, /Event 7 is missing or out of order/],
    ['a lost tail', edited({ events: journal.entries.slice(0, 20) }), 21, /lost: event 21 of 30/],
    ['a cut', text.slice(0, text.indexOf('{"n":21') + 40), 21, /cut off: event 21 of 30/],
    [
      'a cut inside a letter',
      Buffer.from(text).subarray(0, Buffer.from(text).indexOf('明') + 1),
      13,
      /cut off: event 13/,
    ],
    ['a garbled line', text.replace('"n":17,', '"n":17,,'), 17, /not valid JSON: event 17 of 30/],
    [
      'a lost quote',
      text.replace('"n":17', 'n":17').replaceAll('\n', '\r\n'),
      17,
      /not valid JSON: event 17/,
    ],
  ])('names the first bad event of %s, and keeps those before it', (_, content, n, message) => {
    const error = refusal(content) as DamagedJournal;
    expect(error.message).toMatch(message);
    expect(error.sound.entries).toEqual(journal.entries.slice(0, n - 1));
  });

  it('leaves a tap that may be incomplete out of what is intact', () => {
    // Events 20 to 22 are one tap.
    const error = refusal(text.slice(0, text.indexOf('{"n":22'))) as DamagedJournal;
    expect(error.intact.entries).toEqual(journal.entries.slice(0, 19));
  });
});

describe('limits', () => {
  it('takes a file at the size limit and refuses one byte more', () => {
    expect(() => checkFileSize(LIMITS.bytes)).not.toThrow();
    expect(refusal(new Uint8Array(LIMITS.bytes + 1)).message).toMatch(/limit is 100 MB/);
  });

  it('refuses too many events before it looks at any', () => {
    const events = (count: number) => edited({ events: Array(count).fill({}) });
    expect(refusal(events(LIMITS.events + 1)).code).toBe('too-big');
    expect(refusal(events(LIMITS.events)).message).toBe('Event 1 is not a journal entry.');
  });

  it('refuses too many journals', () => {
    const journals = Array(LIMITS.journals + 1).fill(0);
    expect(refusal(edited({ kind: 'collection', journals })).message).toMatch(/journals: the limit is 10000/);
  });

  it('refuses deep nesting, but not brackets in a note', () => {
    const nested = (depth: number) => text.replace('{', `{"x":${'['.repeat(depth)}${']'.repeat(depth)},`);
    expect(readJournals(nested(LIMITS.nesting - 1))).toEqual([journal]);
    expect(refusal(nested(LIMITS.nesting)).code).toBe('too-deep');
    const note = chainTap(journal.entries, [{ type: 'note', text: '"events":[{\\'.repeat(99) }]);
    const longer = { ...journal, entries: [...journal.entries, ...note] };
    expect(readJournals(formatJournal(longer))).toEqual([longer]);
  });

  it('refuses a name that is too long', () => {
    expect(readJournals(edited({ name: 'n'.repeat(200) }))).toHaveLength(1);
    expect(refusal(edited({ name: 'n'.repeat(201) })).message).toMatch(/limit of 200/);
  });
});

describe('upgrades', () => {
  // Two formats to come: the second calls the name a title, and the third takes that back.
  const upgrades = [
    ({ name, ...file }) => ({ ...file, title: `${name}, 2` }),
    ({ title, ...file }) => ({ ...file, name: `${title}, 3` }),
  ];

  it.each([
    [text, 'Tuesday evenings, 2, 3'],
    [edited({ format: 2, name: undefined, title: 'Second' }), 'Second, 3'],
    [edited({ format: 3 }), 'Tuesday evenings'],
  ])('runs the steps from the format of the file on, in order (%#)', (content, name) => {
    expect(readJournals(content, upgrades)).toEqual([{ ...journal, name }]);
  });

  it('still refuses the format after the last, and a step that rewrites an event', () => {
    expect(refused(() => readJournals(edited({ format: 4 }), upgrades)).message).toMatch(/up to 3/);
    const rewrite = (file) => JSON.parse(JSON.stringify(file).replace('"sp":13', '"sp":14'));
    expect(refused(() => readJournals(text, [rewrite])).message).toMatch(/Event 5 was edited/);
  });
});

describe('random damage', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[]",:\\019-e. \n')));
  const blow = fc.record({
    // The envelope is short, so half of the blows are aimed at it.
    at: fc.noBias(fc.oneof(fc.nat(160), fc.nat(20_000))),
    remove: fc.constantFrom(0, 1, 1, 1, 2, 40, 700, Infinity),
    insert: fc.array(byte, { maxLength: 2 }),
  });
  const withoutName = ({ kind, entries }) => ({ kind, entries });

  it.each([
    ['a campaign', text],
    ['a collection', collection],
  ])('%s is refused with a cause or read correctly', (_, original) => {
    const whole = readJournals(original);
    const outcomes = new Set<string>();
    fc.assert(
      fc.property(fc.array(blow, { minLength: 1, maxLength: 2 }), (blows) => {
        let bytes = Buffer.from(original);
        for (const { at, remove, insert } of blows) {
          const place = at % (bytes.length + 1);
          bytes = Buffer.concat([
            bytes.subarray(0, place),
            Buffer.from(insert),
            bytes.subarray(place + remove),
          ]);
        }
        try {
          // The name is outside the chain, so damage to it alone cannot show.
          expect(readFile(bytes).map(withoutName)).toEqual(whole.map(withoutName));
          outcomes.add('read');
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          outcomes.add(error.code);
          for (const one of error instanceof DamagedCollection ? error.whole : []) {
            expect(whole.map(withoutName)).toContainEqual(withoutName(one));
          }
          for (const fault of error instanceof DamagedCollection ? error.faults : [error]) {
            if (!(fault instanceof DamagedJournal)) continue;
            const kept = fault.sound.entries;
            expect(whole.map(({ entries }) => entries.slice(0, kept.length))).toContainEqual(kept);
          }
        }
      }),
      { numRuns: 600 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'damaged', 'bad-file', 'foreign-file']));
  });
});
