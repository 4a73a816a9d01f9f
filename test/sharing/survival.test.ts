import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Doc, encodeStateAsUpdate } from 'yjs';
import { hashOf } from '../../src/kernel/hash.ts';
import { newLink, readLink } from '../../src/sharing/link.ts';
import { sealer } from '../../src/sharing/seal.ts';
import { serverInfo } from '../../src/sharing/server-info.ts';
import { builtServer, device, freePort, inOrder, joining, lacks, running, taps, until } from './support.ts';

/** The same room, reached through another server. */
const through = (link: string, { url }) => link.replace(/^[^#]+/, url);

async function losesNoTap(count: number, flags = [], wipeMore = async () => {}) {
  let hosts = await Promise.all(Array.from({ length: count }, () => builtServer({ flags })));
  const kill = () => Promise.all(hosts.map((host) => host.kill()));
  const restart = async () => (hosts = await Promise.all(hosts.map(builtServer)));
  const link = newLink(hosts[0].url);
  const links = [link, through(link, hosts.at(-1))];
  const all = taps(500, 0, 4000);
  const allHave = async (expected) => {
    for (const each of links)
      await until(async () => expect(inOrder((await joining(each)).taps)).toEqual(expected));
  };

  // What was acknowledged is there without any device's help.
  const early = device(link);
  early.offer(all.slice(0, 50));
  await early.settled();
  early.close();
  await kill();
  for (const { data } of hosts) appendFileSync(join(data, 'rooms', readLink(link).room), '\n"AQHcut');
  await restart();
  await allHave(all.slice(0, 50));

  let killing;
  const onStatus = ({ state, unsent }) => {
    if (state === 'sending' && unsent > 0 && unsent < 225) killing ??= kill();
  };
  const devices = links.map((each) => device(each, { onStatus }));
  await Promise.all(devices.map((room) => room.settled()));
  devices[0].offer(all.slice(50, 275));
  devices[1].offer(all.slice(275));
  await until(() => expect(devices.map(({ status }) => status.state)).toEqual(['offline', 'offline']));
  await killing;
  expect(devices[0].status.unsent + devices[1].status.unsent).toBeGreaterThan(0);
  await restart();
  await Promise.all(devices.map((room) => until(() => room.settled())));
  await until(() => expect(devices.map(({ heard }) => heard.taps.length)).toEqual([275, 275]));
  await allHave(all);

  await kill();
  for (const { data } of hosts) rmSync(data, { recursive: true });
  await wipeMore();
  devices[0].close();
  await restart();
  await until(() => devices[1].settled());
  devices[1].close();
  await allHave(all);
}

test('no tap is lost when the server is killed mid-write, or its disk is wiped', () => losesNoTap(1));

describe('two servers on Redis', () => {
  async function emptyRedis({ skip }) {
    let url = process.env.ADJUTANT_TEST_REDIS;
    if (url === undefined) {
      if (lacks('redis-server')) {
        process.stderr.write('Skipped a test of two servers on Redis: redis-server is not installed.\n');
        skip();
      }
      const port = await freePort();
      await running(
        'redis-server',
        ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''],
        /Ready to accept/,
      );
      url = `redis://127.0.0.1:${port}`;
    }
    const redis = new Redis(url);
    onTestFinished(() => redis.disconnect());
    await redis.flushdb();
    return { redis, flags: ['--redis', url], wipe: () => redis.flushdb() };
  }

  test('lose no tap when they are killed mid-write, or their disks and Redis are wiped', async (context) => {
    const { flags, wipe } = await emptyRedis(context);
    await losesNoTap(2, flags, wipe);
  });

  test('give a newcomer the tap that one of them stored, and died before it told the other', async (context) => {
    const { redis, flags } = await emptyRedis(context);
    const link = newLink((await builtServer({ flags })).url);
    await device(link).settled();
    const { room, key } = readLink(link);
    const document = new Doc();
    document.getMap('taps').set(...sealer(key, 'taps').seal(taps(1)[0]));
    await redis.rpush(
      `adjutant:room:${room}`,
      `"${Buffer.from(encodeStateAsUpdate(document)).toString('base64')}"`,
    );
    expect((await joining(link)).taps).toEqual(taps(1));
  });

  test('have one key, one run of roll numbers and one list of who is there', async (context) => {
    const { flags } = await emptyRedis(context);
    const hosts = await Promise.all([builtServer({ flags }), builtServer({ flags })]);
    const [{ key }, other] = await Promise.all(hosts.map(({ url }) => serverInfo(url)));
    expect(other.key).toBe(key);
    const link = newLink(hosts[0].url);
    const [ann, bob] = hosts.map((host) => device(through(link, host)));
    ann.setPresence({ name: 'Ann' });
    await until(() => expect(bob.heard.others).toEqual([{ name: 'Ann' }]));
    const ask = (room, declarations) => Promise.all(declarations.map((n) => room.roll(hashOf(n), key)));
    const [anns, bobs] = await Promise.all([ask(ann, [1, 2, 3, 4]), ask(bob, [1, 5, 6, 4])]);
    expect([bobs[0], bobs[3]]).toEqual([anns[0], anns[3]]);
    const numbers = ({ heard }) => heard.rolls.map(({ number }) => number).sort();
    for (const room of [ann, bob]) await until(() => expect(numbers(room)).toEqual([1, 2, 3, 4, 5, 6]));
  });
});
