// From the text of a file, as people really pass it on, to JSON.
import { found, InputError } from './errors.ts';
import { LIMITS } from './limits.ts';

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.bytes) return;
  throw new InputError(
    'too-big',
    `The file has ${Math.ceil(bytes / 1e6)} MB; the limit is ${LIMITS.bytes / 1e6} MB.`,
  );
}

export function checkEventCount(events: number): void {
  if (events <= LIMITS.events) return;
  throw new InputError('too-big', `The file has a journal of over ${LIMITS.events} events, the limit.`);
}

/** Each value costs memory to parse. Past the first million, a real file has one in about 15 characters. */
function checkDensity(values: number, characters: number): void {
  if (values <= 1_000_000 + characters / 6) return;
  throw new InputError(
    'too-big',
    'The file is packed with over a million tiny values, as no Adjutant file is.',
  );
}

/** Where an event ends or a collection's list begins, and the brackets that would close the file there. */
interface Mark {
  readonly at: number;
  readonly closing: string;
}

/** Walks the brackets to the `end` of the first object, if it has one, and refuses what is past the limits. */
function scan(text: string): { end?: number; marks: Mark[] } {
  const marks: Mark[] = [];
  let closing = '';
  // The list of events that we are in: its depth, and how many marks there were before it.
  let list: { depth: number; from: number } | undefined;
  let key = '';
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      const start = at + 1;
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
      key = at - start <= 'journals'.length ? text.slice(start, at) : '';
    } else if (char === ',') checkDensity(++values, at);
    else if (char === '{' || char === '[') {
      values++;
      closing = (char === '{' ? '}' : ']') + closing;
      if (closing.length > LIMITS.nesting) {
        throw new InputError(
          'too-deep',
          `The file is nested more than ${LIMITS.nesting} deep, as no Adjutant file is.`,
        );
      }
      if (char === '[' && key === 'journals' && closing.length === 2) marks.push({ at, closing });
      if (char === '[' && key === 'events') list ??= { depth: closing.length, from: marks.length };
    } else if (char === '}' || char === ']') {
      closing = closing.slice(1);
      if (closing === '') return { end: at + 1, marks };
      if (list && closing.length < list.depth) list = undefined;
      if (closing.length === list?.depth) checkEventCount(marks.push({ at, closing }) - list.from);
    }
  }
  return { marks };
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The JSON up to the last event before the first fault, which is found by halving. */
function readablePart(text: string, marks: readonly Mark[]): unknown {
  let value: unknown;
  for (let low = 0, high = marks.length; low < high;) {
    const middle = Math.floor((low + high) / 2);
    const { at, closing } = found(marks[middle], 'mark');
    const part = tryParse(text.slice(0, at + 1) + closing);
    if (part === undefined) high = middle;
    else [low, value] = [middle + 1, part];
  }
  return value;
}

export interface FileText {
  /** With a `fault`, only what precedes it, if anything does. */
  readonly value: unknown;
  /** Why the text is not JSON, as the start of a sentence. */
  readonly fault?: string;
}

const SIGNATURE = /"app"\s{0,9}:\s{0,9}"adjutant"/;
const ENVELOPE = /\{[\s>]{0,99}"(?:app|format|kind|name|count|head|events|journals)"/;

/** The text from the file's opening brace on: without a letter above it, or the `>` with which a mail quotes it. */
function fromOpening(text: string): string {
  if (/^\{\s*"/.test(text)) return text;
  const start = SIGNATURE.test(text) ? text.search(ENVELOPE) : -1;
  if (start >= 0) return text.slice(start).replace(/\n>[> ]*/g, '\n');
  if (text.startsWith('{')) return text;
  throw new InputError('foreign-file', 'This is not an Adjutant file.');
}

/** Reads the one file in a text. What stands above and below it, as in a mail, is passed over. */
export function parseFileText(text: string): FileText {
  checkFileSize(text.length);
  if (text.trim() === '') throw new InputError('empty-file', 'The file is empty.');
  const json = fromOpening(text.trim());
  const { end, marks } = scan(json);
  const value = end === undefined ? undefined : tryParse(json.slice(0, end));
  if (value !== undefined) {
    if (!SIGNATURE.test(json.slice(end)) || !SIGNATURE.test(json.slice(0, end))) return { value };
    throw new InputError(
      'bad-file',
      'There is more than one Adjutant file in this text. Save each on its own.',
    );
  }
  // A lost quote also leaves brackets open, but the file then still has its last line.
  const cut = end === undefined && !json.endsWith('\n}');
  return {
    value: readablePart(json, marks),
    fault: cut ? 'The file is cut off' : 'The file is damaged and is not valid JSON',
  };
}

const JOURNAL_OPENING =
  /\{\s*"kind":\s*"[\w-]+",\s*"name":\s*"(?:[^"\\\n]|\\.){1,1200}",\s*"count":\s*\d+,\s*"head":/;

/** The journals of a collection that is not JSON as a whole, each found by its opening and parsed on its own. */
export function journalTexts(text: string): FileText[] {
  return text
    .split(new RegExp(`(?=${JOURNAL_OPENING.source})`), LIMITS.journals + 1)
    .slice(1)
    .map(parseFileText);
}
