import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

const utf8 = new TextEncoder();

/** SHA-256 of a value's canonical JSON (RFC 8785), so key order and layout make no difference. */
export function hashOf(value: unknown): string {
  return bytesToHex(sha256(utf8.encode(canonicalize(value) ?? '')));
}

/** Whether two JSON values are the same, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  return canonicalize(a) === canonicalize(b);
}
