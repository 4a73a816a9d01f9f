// Campaign files on disk. Whatever goes wrong with one is the user's to fix, and is said with its path.
import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../kernel/errors.ts';
import { checkFileSize } from '../kernel/file-text.ts';

export function causeOf(error: unknown): string | undefined {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (code === 'EEXIST') return 'it already exists, and is never overwritten. Choose another name';
  return errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
}

/** Turns a failure of the system into a refusal such as `Cannot read game.json: permission denied.` */
export function refusalTo(verb: string, path: string, error: unknown): unknown {
  const cause = causeOf(error);
  return cause === undefined ? error : new InputError('file', `Cannot ${verb} ${path}: ${cause}.`);
}

export function attempt<T>(verb: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw refusalTo(verb, path, error);
  }
}

/** Refuses all but a plain file within the size limit, before any of it is read. */
export function checkFile(path: string): void {
  const stats = attempt('read', path, () => statSync(path));
  if (!stats.isFile()) {
    throw new InputError(
      'file',
      `Cannot read ${path}: it is ${stats.isDirectory() ? 'a directory' : 'not a plain file'}.`,
    );
  }
  checkFileSize(stats.size);
}

export function readBytes(path: string): Buffer {
  checkFile(path);
  return attempt('read', path, () => readFileSync(path));
}

/** Writes a new file to the disk, all of it, or leaves none. */
function writeWhole(path: string, text: string, mode?: number): void {
  const file = openSync(path, 'wx', mode);
  try {
    writeFileSync(file, text, { flush: true });
  } catch (error) {
    rmSync(path);
    throw error;
  } finally {
    closeSync(file);
  }
}

export function createFile(path: string, text: string, mode?: number): void {
  attempt('create', path, () => writeWhole(path, text, mode));
}

/** Refuses at once what `createFile` would refuse after long work. */
export function checkAbsent(path: string): void {
  if (existsSync(path)) throw refusalTo('create', path, { code: 'EEXIST' });
}

/** Renames a whole copy over the file. Not by write-file-atomic, which takes a short write for a whole one. */
export function replaceFile(path: string, text: string): void {
  attempt('write', path, () => {
    const target = realpathSync(path);
    const { mode, uid, gid } = statSync(target);
    const copy = `${target}.${crypto.getRandomValues(new Uint32Array(1)).join()}`;
    writeWhole(copy, text, mode);
    try {
      chownSync(copy, uid, gid);
    } catch {
      // Only root may give a file away, and some disks know neither owners nor modes.
    }
    try {
      if (statSync(copy).mode !== mode) chmodSync(copy, mode);
      renameSync(copy, target);
    } finally {
      rmSync(copy, { force: true });
    }
  });
}
