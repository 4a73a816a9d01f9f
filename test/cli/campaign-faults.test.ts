import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import { describe, expect, it } from 'vitest';
import { updateFile } from '../../src/cli/update-file.ts';
import { CLI, scratch, spawned } from './campaign-support.ts';
import { json, refusal } from './run.ts';

const path = scratch();
const turn = (file: string, ...node: string[]) =>
  spawned(process.execPath, [...node, CLI, 'turn', file, '--json']);
const turnsIn = async (file: string) => (await json(['verify', file])).journals[0].turns;

async function started() {
  const file = path();
  await json(['new', file, '--seed', 'faults']);
  return file;
}

/** Node's flags for a process that writes half of its file, and then does `that`. */
function halfWayThrough(that: string) {
  const preload = path('fault.cjs');
  writeFileSync(
    preload,
    `const fs = require('node:fs');
    const { writeSync } = fs;
    fs.writeSync = (file, data, ...rest) => {
      if (!String(data).startsWith('{"app"')) return writeSync(file, data, ...rest);
      writeSync(file, data.slice(0, data.length / 2));
      ${that};
    };`,
  );
  return ['--require', preload];
}

describe('saving a turn', () => {
  it('loses and doubles nothing when several commands run at once', async () => {
    const file = await started();
    const runs = await Promise.all([turn(file), turn(file), turn(file), turn(file)]);
    expect(runs.map(({ status, err }) => [status, err])).toEqual(Array(4).fill([0, '']));
    const dates = runs.map(({ out }) => JSON.parse(out).turns[0].date);
    expect(dates.sort()).toEqual(['1941-10-01', '1941-10-05', '1941-10-08', '1941-10-12']);
    expect(await turnsIn(file)).toBe(4);
    expect(readdirSync(dirname(file))).toEqual(['game.json']);
  });

  it('waits for the lock, and then sees what its holder wrote', async () => {
    const file = await started();
    const release = await lock(file);
    const waiting = updateFile(file, (content) => ({ text: `${content}, second` }));
    await new Promise((resolve) => setTimeout(resolve, 120));
    writeFileSync(file, 'first');
    await release();
    await waiting;
    expect(readFileSync(file, 'utf8')).toBe('first, second');
  });

  it('starts again if the file changed while it worked', async () => {
    const file = await started();
    await updateFile(file, (content) => {
      writeFileSync(file, 'theirs');
      return { text: `${content}, ours` };
    });
    expect(readFileSync(file, 'utf8')).toBe('theirs, ours');
  });

  it('leaves the file whole when it is killed while writing, and the next run goes on', async () => {
    const file = await started();
    const before = readFileSync(file, 'utf8');
    const killed = await turn(file, ...halfWayThrough("process.kill(process.pid, 'SIGKILL')"));
    expect(killed).toMatchObject({ status: 'SIGKILL', out: '' });
    expect(readFileSync(file, 'utf8')).toBe(before);
    expect(existsSync(`${file}.lock`)).toBe(true);
    expect((await json(['turn', file])).turns).toMatchObject([{ date: '1941-10-01' }]);
    expect(await turnsIn(file)).toBe(1);
  });

  it('shows no result, and leaves nothing behind, when the disk is full', async () => {
    const file = await started();
    const full =
      "throw Object.assign(new Error('full'), { errno: -require('node:os').constants.errno.ENOSPC })";
    const { status, out, err } = await turn(file, ...halfWayThrough(full));
    expect([status, out]).toEqual([2, '']);
    expect(err).toMatch(/Cannot write .*no space left/);
    expect(await turnsIn(file)).toBe(0);
    expect(readdirSync(dirname(file))).toEqual(['game.json']);
  });

  it('follows a link, and keeps the permissions', async () => {
    const [file, link] = [await started(), path()];
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    await json(['turn', link]);
    expect([lstatSync(link).isSymbolicLink(), lstatSync(file).mode & 0o777]).toEqual([true, 0o600]);
    expect(await turnsIn(file)).toBe(1);
  });

  // Root may read and write any file.
  it.skipIf(process.getuid?.() === 0)('names a file that it may not read or write', async () => {
    const file = await started();
    chmodSync(file, 0o400);
    expect(await refusal(['turn', file])).toMatch(/Cannot write .*permission denied/);
    chmodSync(file, 0o200);
    expect(await refusal(['turn', file])).toMatch(/Cannot read .*permission denied/);
  });
});
