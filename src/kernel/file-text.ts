// From the bytes of a file, as people really save them, to JSON.
import { found, InputError } from './errors.ts';

/** Far above real use: a finished campaign has about 900 events besides ticks and charts, and 5,000 take 2.3 MB. */
export const LIMITS = { bytes: 100_000_000, events: 200_000, journals: 10_000, nesting: 32 };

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

/** UTF-16 shows in its byte-order mark, or else in the zero byte beside JSON's first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

export function decodeFile(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const encoding = encodingOf(bytes);
  try {
    // As a stream, a character cut in half at the end is dropped, and the cut is reported as a cut.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Notepad's "ANSI". Should that guess be wrong for some note, the hash chain will tell.
    return new TextDecoder(encoding === 'utf-8' ? 'windows-1252' : encoding).decode(bytes);
  }
}

/** Where an event ends, and the brackets that would close the file there. */
interface Mark {
  readonly at: number;
  readonly closing: string;
}

/** Walks the brackets once, before anything is parsed, and refuses what is past the limits. */
function scan(text: string): { unclosed: boolean; marks: Mark[] } {
  const marks: Mark[] = [];
  let closing = '';
  // The list of events that we are in: its depth, and how many marks there were before it.
  let list: { depth: number; from: number } | undefined;
  let key = '';
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      const start = at + 1;
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
      key = at - start === 'events'.length ? text.slice(start, at) : '';
    } else if (char === '{' || char === '[') {
      closing = (char === '{' ? '}' : ']') + closing;
      if (closing.length > LIMITS.nesting) {
        throw new InputError(
          'too-deep',
          `The file is nested more than ${LIMITS.nesting} deep, as no Adjutant file is.`,
        );
      }
      if (char === '[' && key === 'events') list ??= { depth: closing.length, from: marks.length };
    } else if (char === '}' || char === ']') {
      closing = closing.slice(1);
      if (list && closing.length < list.depth) list = undefined;
      if (closing.length === list?.depth) checkEventCount(marks.push({ at, closing }) - list.from);
    }
  }
  return { unclosed: closing !== '', marks };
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

export function parseFileText(text: string): FileText {
  checkFileSize(text.length);
  const json = text.trim();
  if (json === '') throw new InputError('empty-file', 'The file is empty.');
  if (!json.startsWith('{')) {
    const wrapped = /"app":\s*"adjutant"/.test(json.slice(0, 1000));
    const hint = wrapped
      ? ', but one is inside it. Remove what stands before the first { and after the last }'
      : '';
    throw new InputError('foreign-file', `This is not an Adjutant file${hint}.`);
  }
  const { unclosed, marks } = scan(json);
  const value = tryParse(json);
  if (value !== undefined) return { value };
  // A lost quote also leaves brackets open, but the file then still has its last line.
  const cut = unclosed && !json.endsWith('\n}');
  return {
    value: readablePart(json, marks),
    fault: cut ? 'The file is cut off' : 'The file is damaged and is not valid JSON',
  };
}
