import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { server } from '../sharing/support.ts';
import { CLI, scratch, spawned } from './campaign-support.ts';
import { json } from './run.ts';

const path = scratch();

/** Runs the command with no file allowed past `blocks` of 512 bytes, and its output sent to `output`. */
const limited = (blocks: number | 'unlimited', output: string, ...args: string[]) =>
  spawned(
    'sh',
    [
      '-c',
      `ulimit -f ${blocks}; out=$1; shift; exec "$@" >"$out"`,
      'sh',
      output,
      process.execPath,
      CLI,
      ...args,
    ],
    { timeout: 20_000 },
  );

const oneLine = (words: string) => expect.stringMatching(new RegExp(`^adjutant: [^\\n]*${words}[^\\n]*\\n$`));
const turnsIn = async (file: string) => (await json(['verify', file])).journals[0].turns;

async function played() {
  const file = path();
  await json(['new', file, '--seed', 'short']);
  await json(['turn', file, '--count', '5']);
  return file;
}

describe.skipIf(process.platform === 'win32')('a write that stops short', () => {
  it.each([
    ['at once', () => 0],
    ['part-way', () => 4],
    ['within the new turn', (size: number) => Math.ceil(size / 512)],
  ])('%s fails turn, and leaves the file as it was', async (_, blocks) => {
    const [file, output] = [await played(), path('out')];
    const before = readFileSync(file);
    const { status, err } = await limited(blocks(before.length), output, 'turn', file);
    expect([status, err]).toEqual([2, oneLine('Cannot write .*file too large')]);
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(readdirSync(dirname(file))).toEqual(['game.json']);
    expect(readFileSync(output, 'utf8')).toBe('');
  });

  it('fails roll, note, undo and merge, and leaves the file as it was', async () => {
    const [file, other] = [await played(), path()];
    copyFileSync(file, other);
    await json(['turn', other]);
    const before = readFileSync(file);
    for (const [command, ...rest] of [['roll', 'supply'], ['note', 'Rain'], ['undo'], ['merge', other]]) {
      const { status, err } = await limited(4, path('out'), command, file, ...rest);
      expect([command, status, err]).toEqual([command, 2, oneLine('Cannot write .*file too large')]);
      expect(readFileSync(file).equals(before)).toBe(true);
      expect(readdirSync(dirname(file))).toEqual(['game.json']);
    }
  });

  it('fails share, join and sync, and leaves neither a file nor a link half made', async () => {
    const [{ url }, file, joined] = [await server(), await played(), path()];
    const before = readFileSync(file);
    const fails = async (...args: string[]) =>
      expect(await limited(4, path('out'), ...args)).toMatchObject({
        status: 2,
        err: oneLine('file too large'),
      });
    await fails('share', file, '--server', url, '--witnessed');
    expect(readdirSync(dirname(file))).toEqual(['game.json']);
    const { link } = await json(['share', file, '--server', url]);
    await fails('join', link, joined);
    expect(readdirSync(dirname(joined))).toEqual([]);
    for (const args of [
      ['join', link, joined],
      ['turn', joined],
      ['sync', joined],
    ])
      await json(args);
    await fails('sync', file);
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(readdirSync(dirname(file))).toEqual(['game.json', 'game.json.link']);
  });

  it('fails new, and leaves no file', async () => {
    const file = path();
    const { status, err } = await limited(1, path('out'), 'new', file);
    expect([status, err]).toEqual([2, oneLine('Cannot create .*file too large')]);
    expect(readdirSync(dirname(file))).toEqual([]);
  });

  it('fails a command whose output is cut, and not one whose output fits', async () => {
    const [file, output] = [await played(), path('out')];
    expect(await limited(1, output, 'log', file)).toMatchObject({
      status: 1,
      err: oneLine('Cannot write the output: file too large'),
    });
    expect(await limited(1, output, 'verify', file)).toMatchObject({ status: 0, err: '' });
    expect(readFileSync(output, 'utf8')).toMatch(/^The file is whole.*5 turns played.\n$/s);
  });
});

describe.skipIf(!existsSync('/dev/full'))('output to a full disk', () => {
  const full = (...args: string[]) => limited('unlimited', '/dev/full', ...args);

  it.each(['supply --date 1942-07-08 --json', '--help', 'serve --port 0'])(
    'fails %s in one line',
    async (line) => {
      expect(await full(...line.split(' '))).toMatchObject({
        status: 1,
        err: oneLine('output: no space left'),
      });
    },
  );

  it('says that the file was saved all the same', async () => {
    const file = path();
    expect(await full('new', file)).toMatchObject({ status: 1, err: oneLine('no space left.*was saved') });
    expect(await full('turn', file)).toMatchObject({ status: 1, err: oneLine('was saved with 1 more turn') });
    expect(await turnsIn(file)).toBe(1);
  });
});
