// From the bytes of a file, as people really save them, to JSON.
import { InputError } from './errors.ts';

/** Far above real use: a finished campaign is about 1 MB and 5,000 events, nested 7 deep. */
export const LIMITS = { bytes: 100_000_000, events: 200_000, journals: 10_000, nesting: 32 };

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.bytes) return;
  throw new InputError(
    'too-big',
    `The file has ${Math.ceil(bytes / 1e6)} MB; the limit is ${LIMITS.bytes / 1e6} MB.`,
  );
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

const ends = { '{': '}', '[': ']' };

/** Walks the brackets once. For a text that stops short, gives it up to its last whole event, properly closed. */
function scan(text: string): { cut: boolean; mended?: string } {
  const open: ('{' | '[')[] = [];
  // The depth of the list of events that we are in, or -1.
  let events = -1;
  let mended: { at: number; open: readonly ('{' | '[')[] } | undefined;
  let key = '';
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      const start = at;
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
      key = at - start === 7 ? text.slice(start + 1, at) : '';
    } else if (char === '{' || char === '[') {
      if (open.push(char) > LIMITS.nesting) {
        throw new InputError(
          'too-deep',
          `The file is nested more than ${LIMITS.nesting} deep, as no Adjutant file is.`,
        );
      }
      if (char === '[' && key === 'events' && events < 0) events = open.length;
    } else if (char === '}' || char === ']') {
      open.pop();
      if (open.length === events) mended = { at, open: [...open] };
      else if (open.length < events) events = -1;
    }
  }
  const closing = mended?.open
    .map((char) => ends[char])
    .reverse()
    .join('');
  return { cut: open.length > 0, mended: mended && text.slice(0, mended.at + 1) + (closing ?? '') };
}

function tryParse(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** The file's JSON. If it is cut off, `value` holds what precedes the cut, as far as that can be read. */
export function parseFileText(text: string): { value: unknown; cut: boolean } {
  const start = text.trimStart();
  if (start === '') throw new InputError('empty-file', 'The file is empty.');
  if (!start.startsWith('{')) throw new InputError('foreign-file', 'This is not an Adjutant file.');
  const { cut, mended } = scan(start);
  const value = tryParse(start);
  if (value !== undefined) return { value, cut: false };
  if (cut && !start.trimEnd().endsWith(']\n}')) return { value: tryParse(mended), cut };
  throw new InputError('not-json', 'The file is damaged: it is not valid JSON.');
}
