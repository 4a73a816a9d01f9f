// The file that the app exports and the command line keeps: one journal, or a collection of them.
import * as v from 'valibot';
import { InputError } from './errors.ts';
import { decodeFile, LIMITS, parseFileText } from './file-text.ts';
import { checkName, entryHash, type Entry, type Journal } from './journal.ts';
import { issueText } from './table.ts';

const APP = 'adjutant';
const COLLECTION = 'collection';

/** Turns a file of one format into the next. It may reshape the envelope, but never an event. */
export type Upgrade = (file: Readonly<Record<string, unknown>>) => Record<string, unknown>;

/** The first turns format 1 into 2, and so on. The format that we write is the one after the last. */
const UPGRADES: readonly Upgrade[] = [];

export const FILE_FORMAT = UPGRADES.length + 1;

function journalFields({ kind, name, entries }: Journal): string {
  const head = JSON.stringify({ kind, name, count: entries.length, head: entries.at(-1)?.hash ?? '' });
  return `${head.slice(1, -1)},"events":[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`;
}

const OPENING = `{"app":"${APP}","format":${FILE_FORMAT},`;

/** One event to a line, so that the file can be read and compared by eye. */
export function formatJournal(journal: Journal): string {
  return `${OPENING}${journalFields(journal)}}\n`;
}

export function formatCollection(journals: readonly Journal[]): string {
  const items = journals.map((journal) => `{${journalFields(journal)}}`).join(',\n');
  return `${OPENING}"kind":"${COLLECTION}","journals":[\n${items}\n]\n}\n`;
}

/** A journal that is not whole. `intact` holds its taps from before the damage. */
export class DamagedJournal extends InputError {
  readonly intact: Journal;

  constructor(message: string, intact: Journal) {
    super('damaged', message);
    this.intact = intact;
  }
}

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const envelopeSchema = v.looseObject({ app: v.literal(APP), format: count });
const journalSchema = v.object({
  kind: v.string(),
  name: v.string(),
  count,
  head: v.string(),
  events: v.array(v.unknown()),
});
const collectionSchema = v.object({ journals: v.pipe(v.array(v.unknown()), v.maxLength(LIMITS.journals)) });
const entrySchema = v.object({
  n: count,
  tap: count,
  event: v.looseObject({ type: v.string() }),
  hash: v.string(),
});

function shaped<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  throw new InputError('bad-file', `The file is damaged: ${issueText(result.issues).slice(0, 200)}.`);
}

/** What is wrong with an entry that should follow `before`, if anything. */
function faultOf(entry: unknown, before: Entry | undefined): string | undefined {
  const n = (before?.n ?? 0) + 1;
  if (!v.is(entrySchema, entry)) return `Event ${n} is not a journal entry.`;
  if (entry.n !== n) return `Event ${n} is missing or out of order: event ${entry.n} stands in its place.`;
  if (entry.tap !== n && entry.tap !== before?.tap) return `Event ${n} belongs to no step.`;
  try {
    // Hashed as read, before any schema has stripped a field.
    if (entryHash(before?.hash ?? '', entry) === entry.hash) return undefined;
  } catch {
    // It holds something that canonical JSON cannot, such as a number out of range.
  }
  return `Event ${n} was edited or damaged: it does not match its hash.`;
}

function readJournal(value: unknown, cut: boolean): Journal {
  const { kind, name, count, head, events } = shaped(journalSchema, value);
  if (events.length > LIMITS.events) {
    throw new InputError('too-big', `The file holds ${events.length} events; the limit is ${LIMITS.events}.`);
  }
  const entries: Entry[] = [];
  const journal = { kind, name: checkName(name), entries };
  const damaged = (message: string): DamagedJournal =>
    // The last tap before the damage may have lost some of its events, so it goes too.
    new DamagedJournal(message, {
      ...journal,
      entries: entries.filter(({ tap }) => tap !== entries.at(-1)?.tap),
    });
  for (const entry of events) {
    const fault = faultOf(entry, entries.at(-1));
    if (fault) throw damaged(fault);
    const { n, tap, event, hash } = entry as Entry;
    entries.push({ n, tap, event, hash });
  }
  if (entries.length < count) {
    const cause = cut ? 'The file is cut off' : 'The end of the journal is lost';
    throw damaged(`${cause}: event ${entries.length + 1} of ${count} and all after it are missing.`);
  }
  if (entries.length > count || entries.at(-1)?.hash !== head) {
    throw damaged(`The journal should end at event ${count} with the hash in "head", but does not.`);
  }
  return journal;
}

function upgraded(value: unknown, cut: boolean, upgrades: readonly Upgrade[]): Record<string, unknown> {
  if (!v.is(v.object({ app: v.literal(APP) }), value)) {
    throw cut
      ? new InputError('damaged', 'The file is cut off, and too little of it is left to read.')
      : new InputError('foreign-file', 'This is not an Adjutant file.');
  }
  const file = shaped(envelopeSchema, value);
  if (file.format > upgrades.length + 1) {
    const formats = `It has format ${file.format}, and this one reads up to ${upgrades.length + 1}`;
    throw new InputError(
      'newer-format',
      `The file is from a newer Adjutant. ${formats}: update, then try again.`,
    );
  }
  return upgrades
    .slice(file.format - 1)
    .reduce<Record<string, unknown>>((older, upgrade) => upgrade(older), file);
}

/** Reads a file whole, checking every hash, or throws an `InputError` that names the cause. */
export function readJournals(content: Uint8Array | string, upgrades = UPGRADES): Journal[] {
  const { value, cut } = parseFileText(typeof content === 'string' ? content : decodeFile(content));
  const file = upgraded(value, cut, upgrades);
  const journals =
    file['kind'] === COLLECTION
      ? shaped(collectionSchema, file).journals.map((journal) => readJournal(journal, cut))
      : [readJournal(file, cut)];
  if (cut) throw new InputError('damaged', 'The file is cut off before its end.');
  return journals;
}
