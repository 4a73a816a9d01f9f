import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fixture, storeFixture } from '../test/fixtures/format-1/database.ts';
import { button, region } from './campaign-support.ts';

export const heading = (page: Page) => page.getByRole('heading', { level: 1 });

/** Moves within the app, with no reload. */
export const go = (page: Page, route: string) => page.evaluate((hash) => void (location.hash = hash), route);

/** Taps a button, and returns the file that it downloads. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export async function chooseFile(page: Page, content: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import a file').click(),
  ]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  return page.getByRole('dialog');
}

/** A line of the campaigns screen, by its name. */
export const item = (page: Page, name: string, card = 'Your campaigns') =>
  region(page, card)
    .getByRole('listitem')
    .filter({
      has: page.getByRole('button', {
        name: `${card === 'Bin' ? 'Bring back' : 'Open'} ${name}`,
        exact: true,
      }),
    });

/** A page at the app's address in which the app does not run. */
export async function openBlank(page: Page) {
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }), { times: 1 });
  await page.goto('./blank');
}

/** Opens the app on the committed database of format 1, after `change` has had its way with the rows. */
export async function openFixture(page: Page, route: string, change = (stores) => stores) {
  await openBlank(page);
  const stores = change(structuredClone(fixture.stores));
  await page.evaluate(storeFixture, { name: 'adjutant', version: fixture.version, stores });
  await page.goto(`./#${route}`);
}

/** Every stored entry, read past the app. */
export function storedEntries(page: Page) {
  return page.evaluate(
    () =>
      new Promise<{ event: { type: string } }[]>((resolve) => {
        const open = indexedDB.open('adjutant');
        open.onsuccess = () => {
          const pages = open.result.transaction('pages').objectStore('pages').getAll();
          pages.onsuccess = () => resolve(pages.result.flatMap(({ entries }) => JSON.parse(entries)));
          open.result.close();
        };
      }),
  );
}

export const typesOf = (entries) => entries.map(({ event }) => event.type);
