// The shape of witnessed dice. Their signatures are checked in `witnessed.ts`, which loads only where it is needed.
import * as v from 'valibot';

/** A room on a server, and the public key that signs its dice. */
export interface Server {
  readonly key: string;
  readonly room: string;
}

export interface SignedRoll extends Server {
  /** Counts from 1 for each key and room. */
  readonly number: number;
  /** Of the declaration that was made before the draw. */
  readonly hash: string;
  /** Random. In place of a campaign's seed, it gives every throw of one procedure. */
  readonly seed: string;
  readonly signature: string;
}

export const hexSchema = (bytes: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`)));

export const signedRollSchema: v.GenericSchema<SignedRoll> = v.strictObject({
  key: hexSchema(32),
  room: hexSchema(32),
  number: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  hash: hexSchema(32),
  seed: hexSchema(32),
  signature: hexSchema(64),
});

/** Tells rolls apart. All of one counts, or a forgery with a true roll's signature would pass for that roll. */
export const rollText = ({ key, room, number, hash, seed, signature }: SignedRoll): string =>
  [key, room, number, hash, seed, signature].join();

export const serverSchema: v.GenericSchema<Server> = v.object({ key: hexSchema(32), room: hexSchema(32) });

export const isSameServer = (a: Server, b: Server): boolean => a.key === b.key && a.room === b.room;

/** What a journal has of witnessed dice. No undo and no merge takes any of it away. */
export interface Witnessing {
  /** Where the dice come from at present. Without it, from the seed. */
  readonly server?: Server;
  /** Every server that was ever accepted. */
  readonly accepted: readonly Server[];
  /** As they are stored: their signatures are yet to be checked. */
  readonly rolls: readonly SignedRoll[];
}
