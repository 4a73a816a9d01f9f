// Encryption. The nonce is a keyed hash of the text, so every device seals one value to the same name and bytes.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToUtf8, equalBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import canonicalize from 'canonicalize';
import { derivedKey } from './link.ts';

export interface Sealer {
  readonly seal: (value: unknown) => [name: string, sealed: Uint8Array];
  /** Undefined for anything that `seal` did not make. */
  readonly open: (name: string, sealed: unknown) => unknown;
}

export function sealer(key: Uint8Array, purpose: 'taps' | 'presence'): Sealer {
  const cipherKey = derivedKey(key, `${purpose} cipher`);
  const keyed = hmac.create(sha256, derivedKey(key, `${purpose} nonce`));
  const nonceOf = (text: Uint8Array): Uint8Array => keyed.clone().update(text).digest().slice(0, 24);
  return {
    seal(value) {
      const text = utf8ToBytes(canonicalize(value) ?? 'null');
      const nonce = nonceOf(text);
      return [toBase64url(nonce), xchacha20poly1305(cipherKey, nonce).encrypt(text)];
    },
    open(name, sealed) {
      if (!(sealed instanceof Uint8Array)) return undefined;
      try {
        const nonce = fromBase64url(name);
        const text = xchacha20poly1305(cipherKey, nonce).decrypt(sealed);
        // Or a member could put one tap under another's name.
        return equalBytes(nonceOf(text), nonce) ? (JSON.parse(bytesToUtf8(text)) as unknown) : undefined;
      } catch {
        return undefined;
      }
    },
  };
}
