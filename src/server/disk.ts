// The data folder: the key that signs dice, and for each room a file of JSON lines that only ever grows.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { mkdir, open, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const PRIVATE = { recursive: true, mode: 0o700 };

export class Disk {
  readonly keyFile: string;
  readonly #rooms: string;
  readonly #sizes = new Map<string, number>();
  #bytes = 0;

  constructor(folder: string) {
    this.keyFile = join(folder, 'dice-key.pem');
    this.#rooms = join(folder, 'rooms');
    mkdirSync(this.#rooms, PRIVATE);
    for (const room of readdirSync(this.#rooms)) this.#resize(room, statSync(join(this.#rooms, room)).size);
  }

  get rooms(): number {
    return this.#sizes.size;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** 0 for a room that is not here. */
  sizeOf(room: string): number {
    return this.#sizes.get(room) ?? 0;
  }

  readKey(): string | undefined {
    return existsSync(this.keyFile) ? readFileSync(this.keyFile, 'utf8') : undefined;
  }

  writeKey(pem: string): void {
    const draft = `${this.keyFile}.${process.pid}`;
    writeFileSync(draft, pem, { mode: 0o600, flush: true });
    renameSync(draft, this.keyFile);
  }

  async read(room: string): Promise<string[]> {
    const path = join(this.#rooms, room);
    const text = existsSync(path) ? await readFile(path, 'utf8') : '';
    this.#resize(room, text.length);
    return text.split('\n');
  }

  /** Resolves once the line is on the disk. The line break comes first, so a write that was cut off spoils no other. */
  async append(room: string, line: string): Promise<void> {
    const bytes = Buffer.from(`\n${line}`);
    this.#resize(room, this.sizeOf(room) + bytes.length);
    await mkdir(this.#rooms, PRIVATE);
    const file = await open(join(this.#rooms, room), 'a', 0o600);
    try {
      // In one call, which no other append can come between.
      const { bytesWritten } = await file.write(bytes);
      if (bytesWritten < bytes.length) throw new Error(`The disk of ${this.#rooms} is full.`);
      await file.datasync();
    } finally {
      await file.close();
    }
  }

  #resize(room: string, size: number): void {
    this.#bytes += size - this.sizeOf(room);
    if (size > 0) this.#sizes.set(room, size);
    else this.#sizes.delete(room);
  }
}
