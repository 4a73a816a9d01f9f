// Dice that a server drew and signed, and their check, which needs no connection.
import { ed25519 } from '@noble/curves/ed25519.js';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { rollText, signedRollSchema, type SignedRoll } from './signed-roll.ts';

/** What the Ed25519 signature covers. */
export const signedBytes = ({ room, number, hash, seed }: Omit<SignedRoll, 'signature'>): Uint8Array =>
  utf8ToBytes(`adjutant roll 1 ${room} ${number} ${hash} ${seed}`);

/** A check takes milliseconds, and the log asks about every roll after each tap. */
const verdicts = new Map<string, boolean>();

/** Whether the server with this public key signed the roll as it stands. */
export function isSignedBy(key: string, roll: unknown): roll is SignedRoll {
  if (!v.is(signedRollSchema, roll) || roll.key !== key) return false;
  const text = rollText(roll);
  const good =
    verdicts.get(text) ??
    ed25519.verify(hexToBytes(roll.signature), signedBytes(roll), hexToBytes(key), { zip215: false });
  verdicts.set(text, good);
  return good;
}

export type RollFault =
  /** `forged`: no accepted key signed it. `doubled`: its number or declaration has another roll. `unused`: taken and not played. */
  | { readonly fault: 'forged' | 'doubled' | 'unused'; readonly roll: SignedRoll }
  /** These numbers were drawn, and their rolls are not here. */
  | { readonly fault: 'missing'; readonly from: number; readonly to: number };

/** Checks all of a campaign's rolls against the keys that it accepted and the hashes of the declarations that it played. */
export function auditRolls(
  rolls: readonly SignedRoll[],
  keys: readonly string[],
  played: ReadonlySet<string>,
): RollFault[] {
  const faults: RollFault[] = [];
  const lastNumbers = new Map<string, number>();
  const [seeds, hashes] = [new Set<string>(), new Set<string>()];
  for (const roll of [...rolls].sort((a, b) => a.number - b.number)) {
    const genuine: boolean = keys.some((key) => isSignedBy(key, roll));
    if (!genuine) {
      faults.push({ fault: 'forged', roll });
      continue;
    }
    if (seeds.has(roll.seed)) continue;
    const series = roll.key + roll.room;
    const last = lastNumbers.get(series) ?? 0;
    if (roll.number > last + 1) faults.push({ fault: 'missing', from: last + 1, to: roll.number - 1 });
    if (roll.number === last || hashes.has(roll.hash)) faults.push({ fault: 'doubled', roll });
    else if (!played.has(roll.hash)) faults.push({ fault: 'unused', roll });
    lastNumbers.set(series, roll.number);
    seeds.add(roll.seed);
    hashes.add(roll.hash);
  }
  return faults;
}
