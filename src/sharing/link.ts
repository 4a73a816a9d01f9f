// The invitation: `APP#/join/SECRET`, with `?server=ADDRESS` where the app is hosted elsewhere.
// A browser sends no fragment to any server.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../kernel/errors.ts';
import { lesserToken } from './protocol.ts';

export interface Link {
  readonly app: string;
  readonly server: string;
  readonly room: string;
  readonly readOnly: boolean;
  /** Encrypts the taps. The server never has it. */
  readonly key: Uint8Array;
  /** What the server is shown: the write token, or a read-only link's read token. */
  readonly token: string;
}

/** `w` and 32 random bytes, or `r` and the key and the read token; then four check digits. */
const LINK = /(https?:\/\/[^\s#]+)#\/join\/(w[\w-]{43}|r[\w-]{86})([0-9a-f]{4})(?:\?server=([\w%.~-]+))?/;

/** Without them, a miscopied link would open an empty room. */
const checkDigits = (secret: string): string => lesserToken(secret).slice(0, 4);

export const derivedKey = (secret: Uint8Array, purpose: string): Uint8Array =>
  hkdf(sha256, secret, undefined, utf8ToBytes(`adjutant ${purpose}`), 32);

/** An address as people type it, as a URL that ends in `/`. With no scheme, a public name gets `https`. */
export function serverAddress(typed: string): string {
  const text = typed.trim();
  const atHome = /^(localhost|[\d.]+|\[.*\]|[\w-]+\.local)(:\d+)?(\/|$)/i.test(text);
  try {
    const url = new URL(text.includes('://') ? text : `${atHome ? 'http' : 'https'}://${text}`);
    if (/^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/*(index\.html)?$/, '/');
  } catch {
    // Said below.
  }
  throw new InputError(
    'bad-server',
    `"${text}" is not a server's address: give the one that "adjutant serve --share" printed, such as http://127.0.0.1:1941/.`,
  );
}

function linkText(app: string, server: string, secret: string): string {
  const elsewhere = app === server ? '' : `?server=${encodeURIComponent(server)}`;
  return `${app}#/join/${secret}${checkDigits(secret)}${elsewhere}`;
}

/** The link to a new room. `app` is the page that it opens, if that is not the server's own. */
export const newLink = (server: string, app = server): string =>
  linkText(serverAddress(app), serverAddress(server), `w${toBase64url(randomBytes(32))}`);

/** Reads a link, alone or amid the words of a message. */
export function readLink(text: string): Link {
  const [, page, secret, check, elsewhere] = LINK.exec(text) ?? [];
  if (page === undefined || secret === undefined || check !== checkDigits(secret)) {
    throw new InputError('bad-link', 'This is not a whole link to a shared campaign. Copy all of it again.');
  }
  const app = serverAddress(page);
  const server = serverAddress(new URLSearchParams(`at=${elsewhere ?? ''}`).get('at') || app);
  const bytes = fromBase64url(secret.slice(1));
  if (secret.startsWith('r')) {
    const token = bytesToHex(bytes.slice(32));
    return { app, server, room: lesserToken(token), readOnly: true, key: bytes.slice(0, 32), token };
  }
  const token = bytesToHex(derivedKey(bytes, 'write token'));
  const room = lesserToken(lesserToken(token));
  return { app, server, room, readOnly: false, key: derivedKey(bytes, 'key'), token };
}

/** A link to the same room through which nothing can be written. */
export function readOnlyLink(text: string): string {
  const { app, server, readOnly, key, token } = readLink(text);
  const readToken = readOnly ? token : lesserToken(token);
  return linkText(app, server, `r${toBase64url(concatBytes(key, hexToBytes(readToken)))}`);
}
