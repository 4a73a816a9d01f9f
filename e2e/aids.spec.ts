import type { Page } from '@playwright/test';
import { button, rollTheRest, startCampaign } from './campaign-support.ts';
import { expect, test } from './support.ts';

/** `code` is an event that only this aid has; `shows` is what its stored sample has in `view`. */
const AIDS = [
  { id: 'panzer-gruppe', code: 'air-loss', view: 'roster', shows: '1 of 3 SP' },
  { id: 'pbdyo', code: 'drop-module', view: 'roster', shows: '8 × Trench' },
  { id: 'star', code: 'strike-score', view: 'score', shows: 'Bob is ahead by 90' },
  { id: 'tank-house-rules', code: 'no-attack', view: 'panic', shows: '2 hexes in direction' },
];

async function importFile(page: Page, path: string) {
  await page.goto('#/campaigns');
  await page.locator('input[type=file]').setInputFiles(path);
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('"Export all" carries the work of all four aids to another browser', async ({ page, browser }) => {
  for (const { id } of AIDS) await importFile(page, `test/fixtures/format-1/aid-${id}.json`);
  const download = page.waitForEvent('download');
  await button(page, 'Export all').click();

  const other = await browser.newPage();
  await importFile(other, await (await download).path());
  for (const { id, view, shows } of AIDS) {
    await other.goto(`#/aids/${id}?view=${view}`);
    await expect(other.getByRole('main')).toContainText(shows);
  }
  await other.close();
});

test("the turn sheet loads no aid's code, and each aid only its own", async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const loaded = async () => {
    const text = (await Promise.all(scripts)).join();
    return AIDS.filter(({ code }) => text.includes(code));
  };
  await startCampaign(page);
  await rollTheRest(page);
  expect(await loaded()).toEqual([]);

  for (const [i, { id }] of AIDS.entries()) {
    await page.goto(`#/aids/${id}`);
    await expect.poll(loaded).toEqual(AIDS.slice(0, i + 1));
  }
});
