import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { button, startCampaign } from './campaign-support.ts';
import { download, go } from './files-support.ts';
import { test as base, expect } from './support.ts';

export const adjutant = (...args: string[]) =>
  execFileSync(process.execPath, ['lib/cli.cjs', ...args], { encoding: 'utf8' });

/** The pages of these tests come from the real server. `device` opens another browser on it. */
export const test = base.extend({
  /** With a name, the server runs with `--lan` and is opened under that name. */
  lanName: ['', { option: true }],
  server: async ({ lanName }, use, info) => {
    const port = String(Number(process.env['E2E_PORT'] ?? 4941) + 1 + info.parallelIndex);
    let child;
    const start = async (folder = 'data') => {
      const flags = [
        '--share',
        '--port',
        port,
        '--data',
        info.outputPath(folder),
        ...(lanName ? ['--lan'] : []),
      ];
      child = spawn(process.execPath, ['lib/cli.cjs', 'serve', ...flags], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      await once(child.stdout, 'data');
    };
    const stop = async () => child.kill('SIGKILL') && (await once(child, 'exit'));
    await start();
    await use({ url: `http://${lanName || '127.0.0.1'}:${port}/`, start, stop });
    await stop();
  },
  device: async ({ browser, server }, use) => {
    const [contexts, errors] = [[], []];
    await use(async () => {
      const context = await browser.newContext({ baseURL: server.url });
      contexts.push(context.on('weberror', (error) => errors.push(error.error().message)));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export const mark = (page: Page) => page.locator('.mark');

export const linkOn = (page: Page) => page.getByLabel('Link', { exact: true }).inputValue();

/** Starts a campaign, shares it as Olga, and returns the link. */
export async function found(page: Page, { witnessed = false, before = async () => {} } = {}) {
  await startCampaign(page, { name: 'Don' });
  await before();
  await go(page, '/share');
  await button(page, 'Share').click();
  await page.getByLabel('Your name').fill('Olga');
  await page.getByLabel('Witnessed dice').setChecked(witnessed);
  await button(page, 'Make the link').click();
  await expect(mark(page)).toContainText('All sent');
  return linkOn(page);
}

export async function join(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Play').click();
  await expect(button(page, 'Roll the rest')).toBeVisible();
  await expect(mark(page)).toContainText('All sent');
}

/** Puts a switch into a page's way to the server. */
export async function cable(page: Page) {
  const sockets = [];
  let plugged = true;
  await page.routeWebSocket('**/share', (socket) =>
    plugged ? sockets.push(socket, socket.connectToServer()) : socket.close(),
  );
  return async (on: boolean) => {
    plugged = on;
    for (const socket of sockets.splice(0)) await socket.close();
    if (on) await page.evaluate(() => dispatchEvent(new Event('online')));
  };
}

export async function logOn(page: Page) {
  await go(page, '/log');
  return (await download(page, 'Export as Markdown')).text;
}

export async function writeNote(page: Page, text: string, hidden = false) {
  await button(page, /^(Add a|Edit) note$/).click();
  await page.getByRole('dialog').getByLabel('Note', { exact: true }).fill(text);
  await page.getByRole('checkbox', { name: /^Private/ }).setChecked(hidden);
  await button(page, 'Save note').click();
  await expect(page.getByRole('main')).toContainText(text);
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** All that a browser has stored for the app, as text. */
export const allStored = async (page: Page) =>
  JSON.stringify(await page.context().storageState({ indexedDB: true })) +
  (await page.evaluate(() => JSON.stringify(sessionStorage)));
