import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newLink, readLink, readOnlyLink } from '../../src/sharing/link.ts';
import { sealer } from '../../src/sharing/seal.ts';
import { serverInfo } from '../../src/sharing/server-info.ts';
import { device, inOrder, joining, rogue, server, taps, until } from './support.ts';

test('taps reach the other devices once each, and not the one that made them', async () => {
  const link = newLink((await server()).url);
  const [ann, bob, table] = [device(link), device(link), device(readOnlyLink(link))];
  ann.offer(taps(3));
  bob.offer([{ note: 'Stalingrad', n: 2 }, ...taps(1, 3)]);
  await until(() => expect(inOrder(table.heard.taps)).toEqual(taps(4)));
  await until(() => expect([ann.heard.taps, inOrder(bob.heard.taps)]).toEqual([taps(1, 3), taps(2)]));
  await Promise.all([ann.settled(), table.settled()]);
  ann.offer(taps(2, 4));
  expect(ann.status).toEqual({ state: 'sending', unsent: 2 });
  await ann.settled();
  expect(ann.status).toEqual({ state: 'sent', unsent: 0 });
});

test('a campaign larger than a message goes in pieces, with its large taps', async () => {
  const link = newLink((await server({ limits: ['message-mb=1'] })).url);
  const all = [...taps(2, 0, 600_000), ...taps(1500, 2, 1000)];
  const ann = device(link);
  ann.offer(all);
  await ann.settled();
  expect(inOrder((await joining(link)).taps)).toEqual(all);
});

test('a device plays on with no server, and catches up by itself', async () => {
  const first = await server();
  const link = newLink(first.url);
  const ann = device(link);
  await ann.settled();
  first.stop();
  ann.offer(taps(3));
  await expect(ann.settled()).rejects.toMatchObject({ code: 'offline' });
  await expect(serverInfo(first.url)).rejects.toMatchObject({ code: 'offline' });
  expect(ann.status).toEqual({ state: 'offline', unsent: 3 });
  await server(first);
  await until(() => expect(ann.status.state).toBe('sent'));
  expect(inOrder((await joining(link)).taps)).toEqual(taps(3));
});

test('a server that accepts the connection and never answers counts as offline', async () => {
  const mute = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void mute.close());
  await once(mute, 'listening');
  const ann = device(newLink(`127.0.0.1:${mute.address().port}`));
  await expect(ann.settled()).rejects.toMatchObject({ code: 'offline' });
});

test('what a member deletes or overwrites is put back, and garbage is ignored', async () => {
  const link = newLink((await server()).url);
  const ann = device(link);
  ann.offer(taps(3));
  await ann.settled();
  const mal = rogue(link);
  await mal.settled();
  const before = mal.map().toJSON();
  const [one, two, three] = Object.keys(before);
  mal.map().delete(one);
  mal.map().set(two, before[three]);
  await until(() => expect(mal.map().toJSON()).toEqual(before));
  mal.map().set('text', 'no tap');
  mal.map().set('A'.repeat(32), before[one]);
  mal.map().set(...sealer(readLink(link).key, 'presence').seal({ name: 'no tap' }));
  mal.map('rolls').set('roll', '{"number":1}');
  await mal.settled();
  const { taps: got, rolls } = await joining(link);
  expect([inOrder(got), rolls, ann.heard.taps]).toEqual([taps(3), [], []]);
});

test('members see who is connected, and the server reads neither that nor a tap', async () => {
  const { url, data } = await server();
  const link = newLink(url);
  const [ann, table, mal] = [device(link), device(readOnlyLink(link)), rogue(link)];
  ann.setPresence({ name: 'Annika', side: 'axis' });
  ann.offer(taps(20));
  await ann.settled();
  await until(() => expect(table.heard.others).toEqual([{ name: 'Annika', side: 'axis' }]));
  const states = () => JSON.stringify([...mal.provider.awareness.getStates()]);
  await until(() => expect(states()).toContain('sealed'));
  expect(states()).not.toContain('Annika');
  ann.close();
  await until(() => expect(table.heard.others).toEqual([]));

  const { room, token, key } = readLink(link);
  expect(readdirSync(data, { recursive: true }).sort()).toEqual([
    'dice-key.pem',
    'rooms',
    join('rooms', room),
  ]);
  const lines = readFileSync(join(data, 'rooms', room), 'utf8')
    .trim()
    .split('\n');
  const stored = Buffer.concat(lines.map((line) => Buffer.from(JSON.parse(line), 'base64')));
  expect(stored.includes('taps')).toBe(true);
  for (const secret of ['Stalingrad', 'Annika', token, key]) expect(stored.includes(secret)).toBe(false);
});

test('an address says whether it can share', async () => {
  const { url } = await server();
  expect(await serverInfo(url)).toEqual({
    sharing: 1,
    key: expect.stringMatching(/^[0-9a-f]{64}$/),
    lan: [],
  });
  await expect(serverInfo(`${url}other/`)).rejects.toMatchObject({ code: 'no-sharing' });
});
