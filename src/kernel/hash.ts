import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

const utf8 = new TextEncoder();

/** SHA-256 of a value's canonical JSON (RFC 8785), so key order and layout make no difference. */
export function hashOf(value: unknown): string {
  return bytesToHex(sha256(utf8.encode(canonicalize(value) ?? '')));
}

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Whether two values make the same JSON, whatever the order of their keys. A part that both share is not read. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const own = (value: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(value, key) ? value[key] : undefined;
  return (
    Object.keys(a).every((key) => sameJson(a[key], own(b, key))) &&
    Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key))
  );
}
