import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Page } from '@playwright/test';
import { button, rollTheRest, startCampaign } from './campaign-support.ts';
import { download, go, heading } from './files-support.ts';
import { expect, expectClean, test as base } from './support.ts';

const HOME = '/games/adjutant/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** The built app by path. With a `mark` it is another version, in which every asset has another name. */
function site(mark = '') {
  const assets = new Set(readdirSync('dist/assets'));
  const renamed = (text: string) =>
    text.replace(/[\w.-]+\.(js|css)\b/g, (name) => (assets.has(name) ? mark + name : name));
  const paths = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((path) => extname(path));
  return new Map(
    paths.map((path) => {
      const bytes = readFileSync(`dist/${path}`);
      const text = () => renamed(bytes.toString()).replaceAll('revision:"', `revision:"${mark}`);
      return [HOME + renamed(path), mark && /\.(html|js)$/.test(path) ? text() : bytes];
    }),
  );
}

/** A plain static host, with the app under a sub-path. */
const test = base.extend<{ host: { url: string; files: Map<string, string | Buffer>; stop: () => void } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const server = createServer((request, response) => {
      const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
      const body = host.files.get(path);
      const headers = {
        'content-type': TYPES[extname(path)] ?? 'application/json',
        'cache-control': 'no-store',
      };
      response.writeHead(body ? 200 : 404, headers).end(body);
    });
    await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${HOME}`;
    const host = { url, files: site(), stop: () => server.close().closeAllConnections() };
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const controlled = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
const script = (page: Page) => page.locator('script[src]').first();

test.describe('with the worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit every screen works with no network, and the app can be installed', async ({
    page,
    context,
    host,
  }) => {
    await page.goto('./');
    await controlled(page);
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = host.files.get(HOME + src) as Buffer;
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }

    host.stop();
    await context.setOffline(true);
    await page.goto('./?from=bookmark');
    await startCampaign(page, { name: 'Cellar' });
    await rollTheRest(page);
    await page.reload();
    await expect(button(page, 'Roll the rest')).toBeDisabled();
    expect(JSON.parse((await download(page, 'Back up')).text).name).toBe('Cellar');

    const routes = new Set<string>();
    for (const [list, title] of [
      ['/more', 'More'],
      ['/aids', 'Other games'],
    ]) {
      await go(page, list);
      await expect(heading(page)).toHaveText(title);
      const links = await page
        .locator('a[href^="#/"]')
        .evaluateAll((all) => all.map((a) => a.getAttribute('href')));
      for (const link of links) routes.add(link);
    }
    expect(routes.size).toBeGreaterThan(12);
    for (const route of routes) {
      const before = await heading(page).textContent();
      await go(page, route);
      await expect(heading(page)).not.toHaveText(before);
      await expect(heading(page), route).not.toHaveText(/cannot|No such/);
    }
    await go(page, '/settings');
    await expect(page.getByRole('main')).toContainText('Ready offline');
  });

  test("a new version waits for the player's word, and a second tab keeps its screens", async ({
    page,
    context,
    host,
  }) => {
    await startCampaign(page);
    await rollTheRest(page);
    await controlled(page);
    const other = await context.newPage();
    await other.goto('./');
    await expect(button(other, 'Back up')).toBeVisible();

    host.files = site('v2-');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await button(page, 'Not now').click();
    await expect(button(page, 'Update now')).toBeHidden();
    await page.reload();
    await expect(script(page)).not.toHaveAttribute('src', /v2-/);
    await button(page, 'Update now').click();
    await expect(script(page)).toHaveAttribute('src', /v2-/);
    await expect(button(page, 'Roll the rest')).toBeDisabled();

    await expect(other.getByRole('main')).toContainText('Another tab has a new version');
    await go(other, '/combat');
    await expect(heading(other)).toHaveText('Combat');
    await expect(script(other)).not.toHaveAttribute('src', /v2-/);
    await button(other, 'Update now').click();
    await expect(script(other)).toHaveAttribute('src', /v2-/);
    await expect(heading(other)).toHaveText('Combat');
  });
});

test('with no worker, files that are gone give a message and a way out, never a blank page', async ({
  context,
  host,
}) => {
  // A page of its own, as the browser reports each missing file on the console.
  const page = await context.newPage();
  await page.goto('./#/more');
  await expect(heading(page)).toHaveText('More');
  const oldPage = host.files.get(`${HOME}index.html`);
  host.files = site('v2-');
  await go(page, '/combat');
  await expect(page.getByRole('alert')).toContainText('a new version has replaced this one');
  await button(page, 'Reload').click();
  await expect(heading(page)).toHaveText('Combat');

  host.files.set(`${HOME}index.html`, oldPage);
  await page.reload();
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.getByText('Adjutant has not loaded yet')).toBeVisible();
});

test('settings: colours, a screen that stays awake, lasting storage and installing', async ({ page }) => {
  await page.addInitScript(() => {
    const calls = (window['calls'] = []);
    navigator.storage.persist = async () => calls.push('persist') > 0;
    navigator.wakeLock.request = async () =>
      (calls.push('lock'), { release: () => calls.push('release') }) as never;
  });
  const calls = () => page.evaluate('calls.join()');
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await startCampaign(page);
  await expect.poll(calls).toBe('persist');
  await go(page, '/campaigns');
  await expect(page.getByRole('main')).toContainText('It has promised to keep that');

  await go(page, '/settings');
  const light = await paper();
  await page.getByLabel('Dark').check();
  await page.getByLabel('Keep the screen awake').check();
  await page.reload();
  await expect.poll(calls).toBe('lock');
  expect(await paper()).not.toBe(light);
  await expectClean(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByLabel('Light').check();
  expect(await paper()).toBe(light);

  for (const value of [true, false]) {
    await page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  }
  await page.getByLabel('Keep the screen awake').uncheck();
  await expect.poll(calls).toBe('lock,release,lock,release');

  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: () => window['calls'].push('install') }),
    ),
  );
  await button(page, 'Install Adjutant').click();
  await expect.poll(calls).toMatch(/install$/);
});
