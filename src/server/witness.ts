// One room's witnessed dice: one roll for each declaration, numbered without gaps, and kept in every member's sight.
import type { Doc } from 'yjs';
import { signedRollSchema, type SignedRoll } from '../kernel/signed-roll.ts';
import { readJson, readRollEntry, rollEntry, ROLLS } from '../sharing/protocol.ts';
import type { Cluster } from './cluster.ts';
import type { RoomLog } from './room-log.ts';
import type { Signer } from './signer.ts';

/** What a roll adds to the log, with room to spare. */
const ROLL_BYTES = 2000;

export interface WitnessedRoom {
  readonly name: string;
  readonly document: Doc;
  readonly log: RoomLog;
}

/** Returns the function that gives a declaration's hash its roll. */
export function witness(
  { name: room, document, log }: WitnessedRoom,
  signer: Signer,
  cluster: Cluster | undefined,
): (hash: string) => Promise<SignedRoll> {
  const series = `${room}:${signer.key}`;
  const published = document.getMap(ROLLS);
  const entries = new Map<string, string>();
  const byHash = new Map<string, SignedRoll>();
  const numbers = new Set<number>();
  let last = 0;

  function learn(roll: SignedRoll): string {
    const [name, text] = rollEntry(roll);
    entries.set(name, text);
    if (roll.key !== signer.key) return name;
    if (!byHash.has(roll.hash)) byHash.set(roll.hash, roll);
    numbers.add(roll.number);
    last = Math.max(last, roll.number);
    return name;
  }

  function publish(names: Iterable<string>): void {
    const lacking = [...names].filter(
      (name) => entries.has(name) && published.get(name) !== entries.get(name),
    );
    if (lacking.length === 0) return;
    // Should this write fail, the rolls are published again when the room is next read.
    document.once('update', (update) => void log.append(update).catch(() => undefined));
    document.transact(() => lacking.forEach((name) => published.set(name, entries.get(name))));
  }

  /** Takes in the rolls that devices give back, or that another server drew. */
  function adopt(names: Iterable<string>): void {
    for (const name of names) {
      const roll = entries.has(name) ? undefined : readRollEntry(room, name, published.get(name));
      if (roll && signer.signed(roll)) learn(roll);
    }
  }

  /** Returns whether Redis had a roll with this number. */
  async function fetchRoll(number: number): Promise<boolean> {
    const roll = readJson(signedRollSchema, await cluster?.rollAt(series, number));
    if (roll) publish([learn(roll)]);
    return roll !== undefined;
  }

  async function draw(hash: string): Promise<SignedRoll> {
    for (let number = 1; numbers.size < last && number < last; number++) {
      if (!numbers.has(number)) await fetchRoll(number);
    }
    for (;;) {
      const known = byHash.get(hash);
      if (known) return known;
      log.checkSpace(ROLL_BYTES);
      const roll = signer.draw(room, last + 1, hash);
      if (!cluster || (await cluster.claim(series, roll.number, JSON.stringify(roll)))) {
        // A write that fails may still have reached the disk, so the number is spent either way.
        await log.append(roll).finally(() => publish([learn(roll)]));
        return roll;
      }
      if (!(await fetchRoll(roll.number)))
        throw new Error(`Roll ${roll.number} of ${series} is damaged in Redis.`);
    }
  }

  log.rolls.forEach(learn);
  adopt(published.keys());
  publish(entries.keys());
  published.observe((event) => {
    const names = event.keysChanged as Set<string>;
    adopt(names);
    // A member who dislikes a roll cannot delete it.
    queueMicrotask(() => publish(names));
  });

  let queue: Promise<unknown> = Promise.resolve();
  return (hash) => {
    const roll = queue.then(() => draw(hash));
    queue = roll.catch(() => undefined);
    return roll;
  };
}
