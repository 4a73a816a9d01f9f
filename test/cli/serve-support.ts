import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';

/** Starts `serve` on a free port until the test ends, and gives the address that it prints. */
export async function serving(cli: string, cwd?: string, ...flags: string[]) {
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0', ...flags], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(printed)) ?? [];
  expect(url).toBeDefined();
  return url;
}

/** Expects the app's page, and the script that it loads. */
export async function expectApp(url: string) {
  const page = await (await fetch(url)).text();
  expect(page).toMatch(/<title>.*Adjutant/);
  const script = await fetch(new URL(/<script type="module"[^>]* src="([^"]+)"/.exec(page)[1], url));
  expect([script.status, script.headers.get('content-type')]).toEqual([
    200,
    expect.stringContaining('javascript'),
  ]);
}
