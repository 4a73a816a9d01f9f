// The file that the app exports and the command line keeps: one journal, or a collection of them.
import * as v from 'valibot';
import { InputError } from './errors.ts';
import { checkEventCount, journalTexts, parseFileText, type FileText } from './file-text.ts';
import { LIMITS } from './limits.ts';
import { entryHash, headOf, MAX_NAME_LENGTH, type Entry, type Journal } from './journal.ts';
import { entriesOf, tapsOf } from './order.ts';
import { issueText } from './issue-text.ts';
import { unicodeEscape, withoutDirection } from './text.ts';

const APP = 'adjutant';
const COLLECTION = 'collection';

/** Turns a file of one format into the next. It may reshape the envelope, but never an event. */
export type Upgrade = (file: Readonly<Record<string, unknown>>) => Record<string, unknown>;

/** The first turns format 1 into 2, and so on. The format that we write is the one after the last. */
const UPGRADES: readonly Upgrade[] = [(file) => file];

const FILE_FORMAT = UPGRADES.length + 1;

function headerOf(journal: Journal): object {
  return { kind: journal.kind, name: journal.name, count: journal.entries.length, head: headOf(journal) };
}

/** JSON in pure ASCII, which an editor or a mail program can save in any code page. */
const asciiJson = (value: object): string => JSON.stringify(value).replace(/[\u007f-\uffff]/g, unicodeEscape);

/** One event to a line, so that the file can be read and compared by eye. */
function journalFields(journal: Journal): string[] {
  return [
    `${asciiJson(headerOf(journal)).slice(1, -1)},"events":[\n`,
    ...journal.entries.map((entry, i) => (i > 0 ? ',\n' : '') + asciiJson(entry)),
    '\n]\n',
  ];
}

const OPENING = `{"app":"${APP}","format":${FILE_FORMAT},`;

/** A file's text in pieces. A `Blob` takes them as they are, which saves a copy of the whole. */
export function journalPieces(journal: Journal): string[] {
  return [OPENING, ...journalFields(journal), '}\n'];
}

export function collectionPieces(journals: readonly Journal[]): string[] {
  return [
    `${OPENING}"kind":"${COLLECTION}","count":${journals.length},"journals":[\n`,
    ...journals.flatMap((journal, i) => [i > 0 ? ',\n{' : '{', ...journalFields(journal), '}']),
    '\n]\n}\n',
  ];
}

/** A file's text. It throws rather than give one that is too big to be read again. */
export function formatJournal(journal: Journal): string {
  checkEventCount(journal.entries.length);
  const text = journalPieces(journal).join('');
  if (text.length <= LIMITS.bytes) return text;
  throw new InputError(
    'too-big',
    `The file would pass the limit of ${LIMITS.bytes / 1e6} MB, so it was not written.`,
  );
}

/** A journal that is not whole. */
export class DamagedJournal extends InputError {
  /** Its entries from before the damage. The last tap may have lost some of its events. */
  readonly sound: Journal;
  /** The same without that last tap: what can be kept of a journal of any kind. */
  readonly intact: Journal;

  constructor(message: string, sound: Journal) {
    super('damaged', message);
    const last = sound.entries.at(-1)?.tap;
    this.sound = sound;
    this.intact = { ...sound, entries: sound.entries.filter(({ tap }) => tap !== last) };
  }
}

/** An export of all that is not whole. Its message is that of the first fault. */
export class DamagedCollection extends InputError {
  readonly whole: readonly Journal[];
  /** One for each journal that is not whole, and one for those that are missing. */
  readonly faults: readonly InputError[];

  constructor(whole: readonly Journal[], faults: readonly [InputError, ...InputError[]]) {
    super(faults[0].code, faults[0].message);
    this.whole = whole;
    this.faults = faults;
  }
}

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const envelopeSchema = v.looseObject({ app: v.literal(APP), format: count });
const journalSchema = v.object({
  kind: v.string(),
  name: v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty('it is empty'),
    v.maxLength(MAX_NAME_LENGTH, `it is over the limit of ${MAX_NAME_LENGTH} characters`),
  ),
  count,
  head: v.string(),
  events: v.array(v.unknown()),
});
const collectionSchema = v.object({
  count: v.number(),
  journals: v.pipe(v.array(v.unknown()), v.maxLength(LIMITS.journals, `the limit is ${LIMITS.journals}`)),
});
const entrySchema = v.object({
  n: count,
  tap: count,
  was: v.optional(count),
  after: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
  seat: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH))),
  event: v.looseObject({ type: v.string() }),
  hash: v.string(),
});

function shaped<Schema extends v.GenericSchema>(
  schema: Schema,
  { value, fault }: FileText,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  if (fault) throw new InputError('damaged', `${fault}, and too little of it can be read.`);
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

/** How many entries, from the first, stand where a merge would put them. */
function inOrder(entries: readonly Entry[]): number {
  if (!entries.some(({ after, was }) => after ?? was)) return entries.length;
  const ordered = entriesOf(tapsOf(entries));
  const stray = entries.findIndex(({ hash }, i) => hash !== ordered[i]?.hash);
  return stray < 0 ? entries.length : stray;
}

function readJournal(text: FileText, inCollection: boolean): Journal {
  const { kind, name, count, head, events } = shaped(journalSchema, text);
  const entries: Entry[] = [];
  const journal = { kind, name: withoutDirection(name).trim() || name, entries };
  const damaged = (message: string): DamagedJournal =>
    new DamagedJournal(inCollection ? `In "${journal.name}": ${message}` : message, journal);
  for (const entry of events) {
    const fault = faultOf(entry, entries.at(-1));
    if (fault) throw damaged(fault);
    entries.push(entry as Entry);
  }
  const sound = inOrder(entries);
  if (sound < entries.length) {
    entries.length = sound;
    throw damaged(`Event ${sound + 1} is out of order, or follows a step that is missing.`);
  }
  if (entries.length < count) {
    const cause = text.fault ?? 'The end of the journal is lost';
    throw damaged(`${cause}: event ${entries.length + 1} of ${count} and all after it cannot be read.`);
  }
  if (entries.length > count || headOf(journal) !== head) {
    throw damaged(`The journal should end at event ${count} with the hash in "head", but does not.`);
  }
  if (!v.is(v.object({ type: v.literal('begin'), kind: v.literal(kind) }), entries[0]?.event)) {
    throw new InputError('bad-file', 'The file is damaged: its "kind" is not the one that event 1 begins.');
  }
  // Every event is there, so the fault lies after the last.
  if (text.fault && !inCollection) throw damaged(`${text.fault}, after its last event.`);
  return journal;
}

/** Throws what reading this journal's file would, without the memory that its text takes. */
export function checkJournal(journal: Journal): void {
  checkEventCount(journal.entries.length);
  readJournal({ value: { ...headerOf(journal), events: journal.entries } }, false);
}

const labelSchema = v.object({ name: v.string(), head: v.string() });
const labelOf = ({ value }: FileText): string => (v.is(labelSchema, value) ? value.head + value.name : '');

function readCollection(text: FileText, content: string): Journal[] {
  const { count, journals } = shaped(collectionSchema, text);
  const before = journals.map((value) => ({ ...text, value }));
  const seen = new Set(before.map(labelOf));
  const beyond = text.fault ? journalTexts(content).filter((one) => !seen.has(labelOf(one))) : [];
  const whole: Journal[] = [];
  const faults: InputError[] = [];
  for (const one of [...before, ...beyond.filter(labelOf)]) {
    try {
      whole.push(readJournal(one, true));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
    }
  }
  const cause = text.fault ?? 'The file is damaged';
  const met = whole.length + faults.length;
  if (met !== count) {
    faults.push(
      new InputError('damaged', `${cause}: it should hold ${count} journals, and ${met} were found.`),
    );
  }
  const [first = text.fault && new InputError('damaged', `${cause}, after its last event.`), ...others] =
    faults;
  if (first) throw new DamagedCollection(whole, [first, ...others]);
  return whole;
}

function upgraded(text: FileText, upgrades: readonly Upgrade[]): Record<string, unknown> {
  if (!text.fault && !v.is(v.object({ app: v.literal(APP) }), text.value)) {
    throw new InputError('foreign-file', 'This is not an Adjutant file.');
  }
  const file = shaped(envelopeSchema, text);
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
export function readJournals(content: string, upgrades = UPGRADES): Journal[] {
  const text = parseFileText(content);
  const value = upgraded(text, upgrades);
  return value['kind'] === COLLECTION
    ? readCollection({ ...text, value }, content)
    : [readJournal({ ...text, value }, false)];
}
