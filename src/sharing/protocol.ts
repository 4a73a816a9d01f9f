// What a device and the server agree on, over and above Hocuspocus.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { hexSchema, signedRollSchema, type SignedRoll } from '../kernel/signed-roll.ts';

/** Under the server's address. */
export const INFO_PATH = 'share.json';
export const SOCKET_PATH = 'share';

/** A room's two Yjs maps. An entry is named by its content, so two devices that add the same add one. */
export const TAPS = 'taps';
export const ROLLS = 'rolls';

/** The status with which the server closes a socket that it refuses. The reason is a `Refusal`. */
export const REFUSED = 4400;

/** How long the server may take to answer. */
export const PATIENCE_MS = 8000;

/** Leads from the write token to the read token, and from that to the room's name. */
export const lesserToken = (token: string): string => bytesToHex(sha256(utf8ToBytes(token)));

export const infoSchema = v.object({
  sharing: v.literal(1),
  /** The public key that signs its dice. */
  key: hexSchema(32),
  /** Its addresses on the home network, under `--lan`. */
  lan: v.array(v.pipe(v.string(), v.regex(/^http:\/\/[\d.:]+\/$/))),
});

export type ServerInfo = v.InferOutput<typeof infoSchema>;

export const rollRequestSchema = v.object({ hash: hexSchema(32), key: hexSchema(32) });

/** It has a roll, or the reason why not. */
export const rollAnswerSchema = v.object({
  ...rollRequestSchema.entries,
  roll: v.optional(signedRollSchema),
  refusal: v.optional(v.string()),
});

/** A roll's name and value in `ROLLS`. */
export function rollEntry({ key, room, number, hash, seed, signature }: SignedRoll): [string, string] {
  const text = JSON.stringify({ key, room, number, hash, seed, signature });
  return [lesserToken(text).slice(0, 32), text];
}

/** The value in a JSON text from another machine, if it fits the schema. */
export function readJson<T>(schema: v.GenericSchema<T>, text: unknown): T | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

/** The roll in an entry of `ROLLS`, if it is well formed and of this room. Its signature is yet to be checked. */
export function readRollEntry(room: string, name: string, value: unknown): SignedRoll | undefined {
  const roll = readJson(signedRollSchema, value);
  if (roll?.room !== room) return undefined;
  const [rightName, rightValue] = rollEntry(roll);
  return name === rightName && value === rightValue ? roll : undefined;
}
