import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { hashOf } from '../../src/kernel/hash.ts';
import { newLink } from '../../src/sharing/link.ts';
import { serverInfo } from '../../src/sharing/server-info.ts';
import { adjutant, refusal } from '../cli/run.ts';
import { expectApp } from '../cli/serve-support.ts';
import {
  builtServer,
  device,
  folder,
  freePort,
  joining,
  lacks,
  running,
  server,
  taps,
  until,
} from './support.ts';

vi.mock('node:os', async (original) => ({ ...(await original()), networkInterfaces: vi.fn() }));

const manual = readFileSync('docs/hosting.md', 'utf8');

/** Runs `serve` on loopback, whatever host it asks for. */
async function serveWith(flags: string, ...addresses: string[]) {
  vi.mocked(networkInterfaces).mockReturnValue({ eth0: addresses.map((address) => ({ address })) });
  const { listen } = Server.prototype;
  let asked;
  const spy = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (port, host, done) {
    asked = host;
    onTestFinished(() => void this.close());
    return listen.call(this, port, '127.0.0.1', done);
  });
  const { out } = await adjutant(`serve --port 0 ${flags}`.trim());
  spy.mockRestore();
  return { out, asked, port: /127\.0\.0\.1:(\d+)/.exec(out)[1] };
}

test('--lan listens beyond this computer, and prints the home address as a QR code', async () => {
  const { out, asked, port } = await serveWith('--lan', '127.0.0.1', '172.17.0.1', 'fe80::1', '192.168.1.20');
  expect(asked).toBe('0.0.0.0');
  expect(out).toContain(`same network: http://192.168.1.20:${port}/ (or http://172.17.0.1:${port}/)`);
  expect(out).toContain(renderUnicodeCompact(`http://192.168.1.20:${port}/`, { border: 2 }));
  expect((await serveWith('--lan', '127.0.0.1')).out).toContain('on no home network');
});

test('the app learns from its own origin whether it can share, and where phones reach it', async () => {
  const plain = await serveWith('');
  expect(plain.asked).toBe('127.0.0.1');
  await expect(serverInfo(`127.0.0.1:${plain.port}`)).rejects.toMatchObject({ code: 'no-sharing' });
  const { port } = await serveWith(`--lan --share --data ${folder()}`, '10.0.0.7');
  expect((await serverInfo(`127.0.0.1:${port}`)).lan).toEqual([`http://10.0.0.7:${port}/`]);
});

test('the built command serves the app beside the rooms, with no set-up', async () => {
  const HOME = folder();
  const args = ['lib/cli.cjs', 'serve', '--share', '--port', '0'];
  const { printed } = await running(process.execPath, args, /Ctrl\+C/, { HOME });
  await expectApp(/http:\S+/.exec(printed)[0]);
  expect(existsSync(join(HOME, '.adjutant', 'dice-key.pem'))).toBe(true);
});

test('bad flags and a bad data folder are named', async () => {
  const data = folder();
  const serve = `serve --port 0 --share --data ${data}`;
  expect(await refusal(`serve --data ${data}`)).toMatch(/add --share/);
  expect(await refusal(`${serve} --limit rooms=many`)).toMatch(/"rooms=many" is not a limit/);
  expect(await refusal(`${serve} --redis localhost`)).toMatch(/such as redis:/);
  const down = await adjutant(`${serve} --redis redis://:secret@127.0.0.1:${await freePort()}`);
  expect([down.status, down.err]).toEqual([1, expect.stringMatching(/Redis at 127\S+ connect ECONNREFUSED/)]);
  writeFileSync(join(data, 'dice-key.pem'), 'cut');
  expect(await refusal(serve)).toMatch(/dice-key.pem is damaged/);
  expect(await refusal(`${serve}/dice-key.pem`)).toMatch(/Cannot keep shared campaigns in .*not a directory/);
});

test("the manual's backup, taken while the server runs, restores its rooms and its key", async () => {
  const HOME = folder();
  const first = await server({ data: join(HOME, '.adjutant') });
  const [link, { key }] = [newLink(first.url), await serverInfo(first.url)];
  const ann = device(link);
  ann.offer(taps(1));
  const roll = await ann.roll(hashOf(1), key);
  await joining(link);
  execSync(/^tar .*/m.exec(manual)[0], { cwd: HOME, env: { ...process.env, HOME } });
  ann.close();
  first.stop();
  mkdirSync(join(HOME, 'restored'));
  execSync('tar -xzf adjutant.tgz -C restored', { cwd: HOME });
  await server({ data: join(HOME, 'restored'), port: first.port });
  expect(await joining(link)).toMatchObject({ taps: taps(1), rolls: [roll] });
  expect((await serverInfo(first.url)).key).toBe(key);
});

test.skipIf(lacks('caddy'))("the manual's Caddyfile carries a room over TLS", async () => {
  const [host, HOME, port] = [await builtServer(), folder(), await freePort()];
  const site = /```caddyfile\n([^`]+)/
    .exec(manual)[1]
    .replace('play.example.org {', `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls internal`)
    .replace('1941', host.port);
  writeFileSync(
    join(HOME, 'Caddyfile'),
    `{\nadmin off\nauto_https disable_redirects\nskip_install_trust\n}\n${site}`,
  );
  const env = { HOME, PATH: process.env.PATH };
  await running('caddy', ['run', '--config', join(HOME, 'Caddyfile')], /certificate obtained/, env);
  const ca = readFileSync(join(HOME, '.local/share/caddy/pki/authorities/local/root.crt'));
  class Trusting extends WebSocket {
    constructor(url) {
      super(url, { ca });
      this.on('error', () => undefined);
    }
  }
  const link = newLink(`https://127.0.0.1:${port}`);
  const [ann, bob] = [device(link, { socket: Trusting }), device(link, { socket: Trusting })];
  ann.offer(taps(1, 0, 300_000));
  await until(() => expect(bob.heard.taps).toEqual(taps(1, 0, 300_000)));
  ann.offer(taps(1, 1, 2_100_000));
  await until(() => expect(ann.status.refusal?.code).toBe('too-large'));
});
