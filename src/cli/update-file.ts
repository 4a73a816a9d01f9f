// Changing a file that another command may be changing too, or that we may be killed while writing.
import { accessSync, constants } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { InputError } from '../kernel/errors.ts';
import { attempt, checkFile, readBytes, refusalTo, replaceFile } from './files.ts';

/** A lock that has not been touched for this long was left by a command that was killed. */
const STALE_MS = 4000;
const RETRY_MS = 50;
const PATIENCE_MS = 60_000;

// The lock's clean-up would end the process on the signal of a file-size limit, before the cause is told.
process.on('SIGXFSZ', () => undefined);

async function waitForLock(path: string): Promise<() => Promise<void>> {
  for (let waited = 0; waited < PATIENCE_MS; waited += RETRY_MS) {
    try {
      // A lock that is taken from us does no harm, as `updateFile` looks again before it writes.
      return await lock(path, { stale: STALE_MS, update: 1000, onCompromised: () => undefined });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw refusalTo('lock', path, error);
    }
    await sleep(RETRY_MS);
  }
  throw new InputError('locked', `Another command still holds ${path}.lock. Nothing was changed; try again.`);
}

/** Replaces a file by atomic rename with the `text` that `change` makes of it, if any, one command at a time. */
export async function updateFile<Result extends { readonly text?: string }>(
  path: string,
  change: (content: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  checkFile(path);
  // A rename would replace even a file that is marked read-only.
  attempt('write', path, () => accessSync(path, constants.W_OK));
  for (;;) {
    const release = await waitForLock(path);
    try {
      const before = readBytes(path);
      const result = await change(before);
      if (result.text === undefined) return result;
      // A command that was held up for seconds has lost its lock, and starts again from the other's result.
      if (!readBytes(path).equals(before)) continue;
      replaceFile(path, result.text);
      return result;
    } finally {
      await release().catch(() => undefined);
    }
  }
}
