import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import type { Sealer } from './seal.ts';

export interface Presence {
  readonly name: string;
  readonly side?: string | undefined;
}

const LONGEST = 100;
const label = v.pipe(v.string(), v.maxLength(LONGEST));
const presenceSchema = v.object({ name: label, side: v.optional(label) });
const stateSchema = v.object({ nonce: v.string(), sealed: v.string() });

/** A Yjs awareness state that only members can read. */
export function presenceState({ seal }: Sealer, { name, side }: Presence): object {
  const [nonce, sealed] = seal({ name: name.slice(0, LONGEST), side: side?.slice(0, LONGEST) });
  return { nonce, sealed: toBase64url(sealed) };
}

export function readPresence({ open }: Sealer, state: unknown): Presence | undefined {
  try {
    const { nonce, sealed } = v.parse(stateSchema, state);
    return v.parse(presenceSchema, open(nonce, fromBase64url(sealed)));
  } catch {
    return undefined;
  }
}
