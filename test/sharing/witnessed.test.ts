import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/kernel/hash.ts';
import { auditRolls, isSignedBy } from '../../src/kernel/witnessed.ts';
import { newLink, readOnlyLink } from '../../src/sharing/link.ts';
import { rollEntry } from '../../src/sharing/protocol.ts';
import { serverInfo } from '../../src/sharing/server-info.ts';
import { device, folder, joining, rogue, server, until } from './support.ts';

const byNumber = (rolls) => rolls.toSorted((a, b) => a.number - b.number);

async function withRolls(count: number) {
  const host = await server();
  const [link, { key }] = [newLink(host.url), await serverInfo(host.url)];
  const ann = device(link);
  const rolls = [];
  for (let n = 1; n <= count; n++) rolls.push(await ann.roll(hashOf(n), key));
  await ann.settled();
  return { host, link, key, ann, rolls };
}

test('a declaration has one roll whoever asks, and all see every roll, numbered without gaps', async () => {
  const { link, key, ann } = await withRolls(0);
  const [bob, table] = [device(link), device(readOnlyLink(link))];
  const ask = (room) => Promise.all([1, 2, 3].map((n) => room.roll(hashOf(n), key)));
  const [anns, bobs] = await Promise.all([ask(ann), ask(bob)]);
  expect(anns).toEqual(bobs);
  expect(anns.map(({ hash }) => hash)).toEqual([1, 2, 3].map(hashOf));
  expect(byNumber(anns).map(({ number }) => number)).toEqual([1, 2, 3]);
  expect(new Set(anns.map(({ seed }) => seed)).size).toBe(3);
  await until(() => expect(byNumber(table.heard.rolls)).toEqual(byNumber(anns)));
  expect(byNumber(ann.heard.rolls)).toEqual(byNumber(anns));
});

test('the server draws nothing for a read-only link', async () => {
  const { link, key } = await withRolls(0);
  const mal = rogue(readOnlyLink(link));
  await mal.settled();
  const answer = new Promise((resolve) => mal.provider.on('stateless', resolve));
  mal.provider.sendStateless(JSON.stringify({ hash: hashOf(1), key }));
  expect(JSON.parse((await answer).payload).refusal).toBe('read-only');
  expect((await joining(link)).rolls).toEqual([]);
});

test('a member can neither delete a roll nor forge one, and a restart forgets none', async () => {
  const { host, link, key, ann, rolls } = await withRolls(2);
  ann.close();
  const mal = rogue(link);
  await mal.settled();
  mal.map('rolls').clear();
  mal.map('rolls').set(...rollEntry({ ...rolls[1], number: 9, hash: hashOf(3) }));
  await until(() => expect(mal.map('rolls').size).toBe(3));
  await mal.settled();
  host.stop();
  await server(host);
  expect(byNumber((await joining(link)).rolls)).toEqual(rolls);
  expect((await device(link).roll(hashOf(3), key)).number).toBe(3);
});

test('devices give rolls back to a server that lost them, which then counts on', async () => {
  const { host, link, key, ann, rolls } = await withRolls(2);
  ann.close();
  host.stop();
  const data = folder();
  copyFileSync(join(host.data, 'dice-key.pem'), join(data, 'dice-key.pem'));
  await server({ data, port: host.port });
  const bob = device(link);
  bob.offer([], rolls);
  expect((await bob.roll(hashOf(3), key)).number).toBe(3);
  expect(byNumber((await joining(link)).rolls).slice(0, 2)).toEqual(rolls);
});

test('with no server there is no new roll, and none under a key that was not accepted', async () => {
  const { host, key, ann, rolls } = await withRolls(1);
  host.stop();
  expect(await ann.roll(hashOf(1), key)).toEqual(rolls[0]);
  await expect(ann.roll(hashOf(2), key)).rejects.toMatchObject({ code: 'offline' });
  const wiped = await server({ port: host.port });
  await expect(ann.roll(hashOf(2), key)).rejects.toMatchObject({ code: 'new-key' });
  const next = await ann.roll(hashOf(2), (await serverInfo(wiped.url)).key);
  expect(auditRolls([...rolls, next], [key, next.key], new Set([1, 2].map(hashOf)))).toEqual([]);
});

test('the offline check exposes a roll that was changed, hidden, left unplayed or drawn twice', async () => {
  const { host, link, key, ann, rolls } = await withRolls(3);
  const [one, two, three] = rolls;
  const played = (...numbers) => new Set(numbers.map(hashOf));
  expect(auditRolls([three, one, two, one], [key], played(1, 2, 3))).toEqual([]);
  for (const change of [
    { seed: one.seed },
    { hash: one.hash },
    { room: one.hash },
    { number: 4 },
    { signature: 'x' },
  ]) {
    expect(isSignedBy(key, { ...three, ...change })).toBe(false);
  }
  const changed = { ...three, seed: hashOf('a six') };
  expect(auditRolls([one, two, changed], [key], played(1, 2, 3))).toEqual([
    { fault: 'forged', roll: changed },
  ]);
  expect(auditRolls([one], [], played(1))).toEqual([{ fault: 'forged', roll: one }]);
  expect(auditRolls([one, three], [key], played(1, 3))).toEqual([{ fault: 'missing', from: 2, to: 2 }]);
  expect(auditRolls(rolls, [key], played(1, 3))).toEqual([{ fault: 'unused', roll: two }]);

  ann.close();
  host.stop();
  const data = folder();
  copyFileSync(join(host.data, 'dice-key.pem'), join(data, 'dice-key.pem'));
  await server({ data, port: host.port });
  const again = await device(link).roll(hashOf(1), key);
  expect(auditRolls([one, again], [key], played(1))).toEqual([{ fault: 'doubled', roll: again }]);
});
