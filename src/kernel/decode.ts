// From a file's bytes to its text. The app loads this only to import.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import { checkFileSize } from './file-text.ts';

/** chardet takes nearly half a second a megabyte, so it sees only the start. */
const SAMPLE_BYTES = 32_000;

/** What the small decoder reads. It lacks the large tables of the East Asian code pages. */
const KNOWN = /^(utf-8|utf-16|ascii|windows-|iso-8859-|koi8-)/i;

/** chardet knows UTF-16 only by its byte-order mark. Without one, the first character has a zero byte. */
function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? (bytes[0] === 0 ? 'utf-16be' : bytes[1] === 0 ? 'utf-16le' : 'utf-8');
}

export function decodeFile(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  try {
    // As a stream, a character cut in half at the end is dropped, and the cut is reported as a cut.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Not Unicode, or damaged. Should the guess be wrong for some note, the hash chain will tell.
    const guess = analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) => KNOWN.test(name));
    return new TextDecoder(guess?.name).decode(bytes);
  }
}
