import { InputError } from '../kernel/errors.ts';
import type { Refusal } from '../sharing/refusals.ts';

/** docs/hosting.md says what each means. */
export const LIMITS = {
  rooms: 1000,
  'new-rooms': 30,
  'room-mb': 64,
  'total-mb': 1000,
  'message-mb': 2,
  connections: 2000,
  'room-connections': 50,
  'address-connections': 100,
  connects: 300,
  messages: 1000,
  'traffic-mb': 64,
  'backlog-mb': 256,
};

export type Limits = Readonly<typeof LIMITS>;

export const MB = 1_000_000;

/** The limits, with changes such as `rooms=50`. */
export function readLimits(changes: readonly string[]): Limits {
  const changed = changes.map((change) => {
    const [, name = '', value] = /^([a-z-]+)=([1-9]\d{0,8})$/.exec(change.trim().toLowerCase()) ?? [];
    if (Object.hasOwn(LIMITS, name)) return [name, Number(value)] as const;
    throw new InputError(
      'bad-limit',
      `"${change}" is not a limit: give a name and a whole number above 0, such as rooms=50. The names are ${Object.keys(LIMITS).join(', ')}.`,
    );
  });
  return { ...LIMITS, ...Object.fromEntries(changed) };
}

/** It has no message, because Hocuspocus logs every error that has one. */
export class Refused extends Error {
  readonly reason: Refusal;

  constructor(reason: Refusal) {
    super();
    this.reason = reason;
    this.stack = `Refused: ${reason}`;
  }
}

/** Adds to a name's count in the current period, and returns the count. */
export function tally(periodMs: number): (name: string, amount?: number) => number {
  const counts = new Map<string, number>();
  let start = performance.now();
  return (name, amount = 1) => {
    if (performance.now() - start > periodMs) {
      counts.clear();
      start = performance.now();
    }
    const count = (counts.get(name) ?? 0) + amount;
    counts.set(name, count);
    return count;
  };
}
