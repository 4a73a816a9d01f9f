import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The built command. `npm test` builds it first. */
export const CLI = join(ROOT, 'lib', 'cli.cjs');

/** Gives paths in folders of their own, which are removed after the file's tests. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'adjutant-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = 'game.json') => join(mkdtempSync(join(folder, 'case-')), name);
}

/** Runs a program to its end, whatever its exit status. */
export function spawned(program: string, args: string[], options = {}) {
  return new Promise<{ status: unknown; out: string; err: string }>((resolve) => {
    execFile(program, args, { maxBuffer: 1e8, ...options }, (error, out, err) =>
      resolve({ status: error ? (error.signal ?? error.code) : 0, out: String(out), err: String(err) }),
    );
  });
}
