import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  randomBytes,
  sign,
  verify,
  type KeyObject,
} from 'node:crypto';
import { InputError } from '../kernel/errors.ts';
import type { SignedRoll } from '../kernel/signed-roll.ts';
import { signedBytes } from '../kernel/witnessed.ts';
import type { Cluster } from './cluster.ts';
import type { Disk } from './disk.ts';

export interface Signer {
  /** The public key. */
  readonly key: string;
  readonly draw: (room: string, number: number, hash: string) => SignedRoll;
  readonly signed: (roll: SignedRoll) => boolean;
}

const newKey = (): string =>
  generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();

function readKey(pem: string, place: string): KeyObject {
  try {
    return createPrivateKey(pem);
  } catch {
    throw new InputError(
      'bad-key',
      `The dice key in ${place} is damaged. Restore it from a backup, or delete it to get a new one, which players must then accept.`,
    );
  }
}

/** With the key in Redis, or else the one on the disk, or else a new one. */
export async function loadSigner(disk: Disk, cluster: Cluster | undefined): Promise<Signer> {
  const kept = disk.readKey();
  if (kept !== undefined) readKey(kept, disk.keyFile);
  const own = kept ?? newKey();
  const pem = (await cluster?.agreeKey(own)) ?? own;
  const secret = readKey(pem, 'Redis');
  if (kept === undefined) disk.writeKey(pem);
  const open = createPublicKey(secret);
  const key = Buffer.from(open.export({ format: 'jwk' }).x ?? '', 'base64url').toString('hex');
  return {
    key,
    draw(room, number, hash) {
      const roll = { key, room, number, hash, seed: randomBytes(32).toString('hex') };
      return { ...roll, signature: sign(null, signedBytes(roll), secret).toString('hex') };
    },
    signed: (roll) =>
      roll.key === key && verify(null, signedBytes(roll), open, Buffer.from(roll.signature, 'hex')),
  };
}
