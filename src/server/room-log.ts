// All that was written to one room. A line is a Yjs update as a base64 string, or a signed roll.
import * as v from 'valibot';
import { applyUpdate, type Doc } from 'yjs';
import { sum, unique } from '../kernel/lists.ts';
import { signedRollSchema, type SignedRoll } from '../kernel/signed-roll.ts';
import { readJson } from '../sharing/protocol.ts';
import type { Cluster } from './cluster.ts';
import type { Disk } from './disk.ts';
import { MB, Refused, type Limits } from './limits.ts';

export interface Stores {
  readonly disk: Disk;
  readonly cluster: Cluster | undefined;
  readonly limits: Limits;
}

export interface RoomLog {
  /** Those that were in the log when it was read. */
  readonly rolls: readonly SignedRoll[];
  /** Takes in what other servers have stored since. One of them may have died before it told anyone. */
  readonly catchUp: () => Promise<void>;
  /** Throws if this much more would pass a limit. */
  readonly checkSpace: (bytes: number) => void;
  readonly append: (entry: Uint8Array | SignedRoll) => Promise<void>;
}

const lineSchema = v.union([v.string(), signedRollSchema]);

/** Applies the updates, and returns the rolls. A line that was cut off is no JSON, and was never acknowledged. */
function replay(document: Doc, lines: readonly string[]): SignedRoll[] {
  const entries = lines.flatMap((line) => readJson(lineSchema, line) ?? []);
  document.transact(() => {
    for (const entry of entries) {
      try {
        if (typeof entry === 'string') applyUpdate(document, Buffer.from(entry, 'base64'));
      } catch {
        // A member's broken update must not shut the others out.
      }
    }
  });
  return entries.filter((entry) => typeof entry !== 'string');
}

/** Reads the room into `document`. */
export async function openLog(
  { disk, cluster, limits }: Stores,
  room: string,
  document: Doc,
): Promise<RoomLog> {
  const shared = (await cluster?.read(room, 0)) ?? [];
  const lines = unique([...shared, ...(await disk.read(room))]);
  let seen = shared.length;
  let size = sum(lines.map((line) => line.length));
  const checkSpace = (bytes: number): void => {
    if (size + bytes > limits['room-mb'] * MB) throw new Refused('room-full');
    const oneTooMany = disk.sizeOf(room) === 0 && disk.rooms >= limits.rooms;
    if (oneTooMany || disk.bytes + bytes > limits['total-mb'] * MB) throw new Refused('server-full');
  };
  return {
    rolls: replay(document, lines),
    async catchUp() {
      const from = seen;
      const later = (await cluster?.read(room, from)) ?? [];
      seen = from + later.length;
      replay(document, later);
    },
    checkSpace,
    async append(entry) {
      const line = JSON.stringify(
        entry instanceof Uint8Array ? Buffer.from(entry).toString('base64') : entry,
      );
      checkSpace(line.length);
      size += line.length;
      await Promise.all([disk.append(room, line), cluster?.append(room, line)]);
    },
  };
}
