import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { startSharing } from '../../src/server/sharing.ts';
import { connect } from '../../src/sharing/connection.ts';
import { readLink } from '../../src/sharing/link.ts';
import { NodeSocket } from '../../src/sharing/node-socket.ts';
import { Room } from '../../src/sharing/room.ts';

export const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 10 });

export function folder() {
  const path = mkdtempSync(join(tmpdir(), 'adjutant-sharing-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  return path;
}

/** In CI, a missing program fails its test. */
export const lacks = (program: string) =>
  !process.env.CI && spawnSync(program, ['--help']).error !== undefined;

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A sharing server in this process. */
export async function server({ data = folder(), port = 0, limits = [] } = {}) {
  const sharing = await startSharing({ data, limits, lan: () => [], warn: console.warn });
  const http = createServer(
    (request, response) => sharing.answer(request, response) || response.writeHead(404).end(),
  );
  await once(http.on('upgrade', sharing.upgrade).listen(port, '127.0.0.1'), 'listening');
  const stop = () => {
    sharing.close();
    http.close().closeAllConnections();
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${http.address().port}/`, port: http.address().port, data, stop };
}

/** Runs a program until the test ends, and waits for it to print `ready`. */
export async function running(program: string, args: string[], ready: RegExp, env = process.env) {
  const child = spawn(program, args, { env });
  const exit = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL'), await exit);
  onTestFinished(kill);
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  await Promise.race([exit, until(() => expect(printed).toMatch(ready))]);
  expect(printed).toMatch(ready);
  return { kill, printed };
}

/** The built command, in a process that can be killed. */
export async function builtServer({ data = folder(), port = 0, flags = [] } = {}) {
  const args = ['lib/cli.cjs', 'serve', '--share', '--data', data, '--port', `${port}`, ...flags];
  const { kill, printed } = await running(process.execPath, args, /Ctrl\+C/);
  const [url, taken] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed);
  return { url, port: Number(taken), data, flags, kill };
}

/** A room, and all that it has heard. */
export function device(link: string, options = {}) {
  const heard = { taps: [], rolls: [], others: [], states: [] };
  const room = new Room(link, {
    socket: NodeSocket,
    onTaps: (taps) => heard.taps.push(...taps),
    onRolls: (rolls) => heard.rolls.push(...rolls),
    onPresence: (others) => (heard.others = others),
    onStatus: ({ state }) => heard.states.push(state),
    ...options,
  });
  onTestFinished(() => room.close());
  return Object.assign(room, { heard });
}

/** What a device that joins now gets. */
export async function joining(link: string) {
  const room = device(link);
  await room.settled();
  room.close();
  return room.heard;
}

/** A member with a bare Yjs document, who keeps to none of a `Room`'s rules. */
export function rogue(link: string, changes = {}) {
  let end;
  const refusal = new Promise((resolve) => (end = resolve));
  const { provider, close } = connect({ ...readLink(link), ...changes }, NodeSocket, ({ code }) => end(code));
  onTestFinished(close);
  const settled = () => until(() => expect(provider.synced && !provider.hasUnsyncedChanges).toBe(true));
  return { provider, refusal, settled, map: (name = 'taps') => provider.document.getMap(name) };
}

export const taps = (count: number, from = 0, padding = 0) =>
  Array.from({ length: count }, (_, index) => ({
    n: from + index,
    note: `Stalingrad${'.'.repeat(padding)}`,
  }));

export const inOrder = (list) => list.toSorted((a, b) => a.n - b.n);
