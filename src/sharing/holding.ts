import { equalBytes } from '@noble/ciphers/utils.js';
import type { Map as YMap } from 'yjs';

type Value = Uint8Array | string;

const same = (held: Value, other: unknown): boolean =>
  held instanceof Uint8Array && other instanceof Uint8Array ? equalBytes(held, other) : held === other;

/** What this device has of one of a room's maps, and which of it the room lacks. */
export class Holding<Item> {
  readonly #held = new Map<string, Value>();
  readonly #lacking = new Set<string>();
  /** Sent, and not yet acknowledged. */
  readonly #underWay = new Set<string>();
  readonly #read: (name: string, value: unknown) => Item | undefined;

  /** `read` gives undefined for garbage. */
  constructor(read: (name: string, value: unknown) => Item | undefined) {
    this.#read = read;
  }

  get unsent(): number {
    return this.#lacking.size + this.#underWay.size;
  }

  /** Returns whether the entry is new to this device. */
  hold([name, value]: readonly [string, Value]): boolean {
    if (this.#held.has(name)) return false;
    this.#held.set(name, value);
    this.#lacking.add(name);
    return true;
  }

  /** Looks at these names in the room, or else at all that are held, and returns the items that are new. */
  compare(map: YMap<unknown>, names: Iterable<string> = this.#held.keys()): Item[] {
    const arrived: Item[] = [];
    for (const name of names) {
      const [held, value] = [this.#held.get(name), map.get(name)];
      if (held === undefined) {
        const item = this.#read(name, value);
        if (item === undefined) continue;
        this.#held.set(name, value as Value);
        arrived.push(item);
      } else if (same(held, value)) this.#lacking.delete(name);
      else this.#lacking.add(name);
    }
    return arrived;
  }

  /** Writes about `bytes` of what the room lacks; a larger entry goes alone. Returns whether there was any. */
  send(map: YMap<unknown>, bytes: number): boolean {
    let left = bytes;
    for (const name of this.#lacking) {
      const value = this.#held.get(name) ?? '';
      left -= name.length + value.length;
      if (left < 0 && this.#underWay.size > 0) break;
      map.set(name, value);
      this.#lacking.delete(name);
      this.#underWay.add(name);
    }
    return this.#underWay.size > 0;
  }

  acknowledged(): void {
    this.#underWay.clear();
  }

  disconnected(): void {
    for (const name of this.#underWay) this.#lacking.add(name);
    this.#underWay.clear();
  }
}
