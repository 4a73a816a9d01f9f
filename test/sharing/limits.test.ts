import { readFileSync } from 'node:fs';
import { beforeAll, expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/server/limits.ts';
import { newLink, readLink, readOnlyLink } from '../../src/sharing/link.ts';
import { NodeSocket } from '../../src/sharing/node-socket.ts';
import { device, joining, rogue, server, taps, until } from './support.ts';

// Hocuspocus logs each write that is refused.
beforeAll(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined));

/** A server with a second room in play, which must go on. */
async function withNeighbour(...limits: string[]) {
  const { url } = await server({ limits });
  const other = newLink(url);
  const [ann, bob] = [device(other), device(other)];
  ann.offer(taps(1));
  await Promise.all([ann.settled(), bob.settled()]);
  const goesOn = async () => {
    ann.offer(taps(1, 1));
    await until(() => expect(bob.heard.taps).toEqual(taps(2)));
    expect(
      [...ann.heard.states, ...bob.heard.states].filter((state) => /offline|refused/.test(state)),
    ).toEqual([]);
  };
  return { url, link: newLink(url), other, goesOn };
}

async function refusalOf(link: string, offered = []) {
  const room = device(link);
  room.offer(offered);
  const error = await room.settled().catch((error) => error);
  expect(room.status).toMatchObject({ state: 'refused', refusal: error });
  return error.code;
}

test("a wrong token is refused, be it another room's or the room's own name", async () => {
  const { link, other, goesOn } = await withNeighbour();
  for (const token of ['', readLink(link).token, readLink(other).room]) {
    const mal = rogue(other, { token });
    expect([await mal.refusal, mal.map().size]).toEqual(['wrong-token', 0]);
  }
  await goesOn();
});

test('a write through a read-only link is refused, by the device and by the server', async () => {
  const { other, goesOn } = await withNeighbour();
  expect(await refusalOf(readOnlyLink(other), taps(1, 7))).toBe('read-only');
  for (const write of [(map) => map.set('name', 'value'), (map) => map.clear()]) {
    const mal = rogue(readOnlyLink(other));
    await mal.settled();
    write(mal.map());
    expect(await mal.refusal).toBe('read-only');
  }
  const look = rogue(other);
  await look.settled();
  expect(look.map().size).toBe(1);
  await goesOn();
});

test('an oversized message is refused, and no retry is planned', async () => {
  const { link, goesOn } = await withNeighbour('message-mb=1');
  let sockets = 0;
  class Counted extends NodeSocket {
    count = sockets++;
  }
  const ann = device(link, { socket: Counted });
  ann.offer(taps(1, 0, 1_100_000));
  await expect(ann.settled()).rejects.toThrow(/larger than the server takes/);
  await goesOn();
  // Longer than a first retry ever waits.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  expect([sockets, ann.status.state]).toEqual([1, 'refused']);
});

test.each([
  ['writes', 'messages=50', 200, (mal, n) => mal.map().set(`${n}`, n)],
  ['bytes', 'traffic-mb=1', 5, (mal, n) => mal.map().set(`${n}`, new Uint8Array(600_000))],
  ['downloads', 'messages=50', 5, (mal) => mal.provider.forceSync()],
])('a flood of %s is refused', async (_, limit, times, send) => {
  const { link, goesOn } = await withNeighbour(limit);
  const mal = rogue(link);
  await mal.settled();
  for (let n = 0; n < times; n++) send(mal, n);
  expect(await mal.refusal).toBe('too-fast');
  await goesOn();
});

test('a message that is no update is refused', async () => {
  const { other, goesOn } = await withNeighbour();
  const mal = rogue(other);
  await mal.settled();
  mal.provider.documentUpdateHandler(Uint8Array.of(200, 200, 200), null);
  expect(await mal.refusal).toBe('garbled');
  await goesOn();
});

test.each([
  ['room-mb=1', 'room-full', taps(1, 0, 900_000)],
  ['total-mb=1', 'server-full', taps(1, 0, 900_000)],
  ['rooms=1', 'server-full', taps(1)],
  ['new-rooms=1', 'too-fast', taps(1)],
  ['connects=2', 'too-fast', []],
  ['connections=2', 'busy', []],
  ['address-connections=2', 'busy', []],
])('past %s the answer is %s', async (limit, code, offered) => {
  const { link, goesOn } = await withNeighbour(limit);
  expect(await refusalOf(link, offered)).toBe(code);
  await goesOn();
});

test('a room with all its connections turns one more away, and another room does not', async () => {
  const { link, other, goesOn } = await withNeighbour('room-connections=2');
  expect(await refusalOf(other)).toBe('busy');
  expect((await joining(link)).states).toEqual(['sent']);
  await goesOn();
});

test('a device that stops reading is dropped, and does not fill the memory', async () => {
  const { link, goesOn } = await withNeighbour('backlog-mb=1');
  const [deaf, mal] = [rogue(link), rogue(link)];
  await Promise.all([deaf.settled(), mal.settled()]);
  const socket = deaf.provider.configuration.websocketProvider.webSocket;
  deaf.provider.setAwarenessField('here', true);
  socket.pause();
  await until(() => expect(mal.provider.awareness.getStates().size).toBe(2));
  for (let n = 0; n < 60 && mal.provider.awareness.getStates().size === 2; n++) {
    mal.map().set('large', new Uint8Array(500_000));
    await mal.settled();
  }
  socket.resume();
  expect(await deaf.refusal).toBe('offline');
  await goesOn();
});

test('the manual states every limit', () => {
  const rows = readFileSync('docs/hosting.md', 'utf8').matchAll(/^\| (`[a-z].*?) \| ([\d, ]+) \|/gm);
  const stated = [...rows].flatMap(([, names, values]) =>
    names.match(/[a-z-]+/g).map((name, index) => [name, Number(values.split(',')[index])]),
  );
  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});
