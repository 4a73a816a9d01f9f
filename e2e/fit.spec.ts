import { button, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { go } from './files-support.ts';
import { DESKTOP, expect, test } from './support.ts';

test('a long table opens on its lit row, under its heads', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await startCampaign(page, { first: '1 Dec 1941' });
  await go(page, '/tables/weather');
  const label = page.locator('.lit-row > th').first();
  await expect(label).toBeInViewport({ ratio: 0.9 });
  const { y, height } = await label.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await page.locator('.shell-bar').boundingBox()).y);
  await expect(page.locator('thead th').first()).toBeInViewport();
});

test('tabs show that there are more, and open on the current one', async ({ page }) => {
  await page.goto('./#/combat');
  const tabs = page.locator('.tabs');
  const arrows = () =>
    tabs.evaluate((strip) => ['::before', '::after'].map((end) => getComputedStyle(strip, end).content));
  await expect.poll(arrows).toEqual(['none', '"›"']);
  await tabs.getByRole('button').last().click();
  await page.reload();
  await expect(tabs.getByRole('button').last()).toBeInViewport({ ratio: 0.9 });
  await expect.poll(arrows).toEqual(['"‹"', 'none']);
});

test('no line of any counter is cut', async ({ page }) => {
  await page.goto('./#/arrivals');
  await page.getByLabel('As scheduled').check();
  await button(page, 'All turns').click();
  const lines = page.locator('.counter-face b');
  await expect(page.getByRole('button', { name: /^Show more/ })).toBeAttached();
  // Printing draws every turn at once.
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(lines.filter({ hasText: '4× 26-2-2' }).first()).toBeAttached();
  const cut = await lines.evaluateAll((all) =>
    all.filter((line) => line.scrollWidth > line.parentElement.clientWidth).map((line) => line.textContent),
  );
  expect([...new Set(cut)]).toEqual([]);
});

test("the zones' weather stands in columns", async ({ page }) => {
  await startCampaign(page, { first: '1 Dec 1941' });
  await typeDice(page, 'weather', 6, 1, 1, 6);
  await rollTheRest(page);
  const flights = await page
    .locator('.weather-line > :last-child')
    .evaluateAll((all) =>
      all.map((flight) => [...flight.children].map((part) => Math.round(part.getBoundingClientRect().left))),
    );
  expect(flights).toHaveLength(2);
  expect(flights[0]).toEqual(flights[1]);
  expect(flights[0][1]).toBeGreaterThan(flights[0][0]);
});

test('a wide screen shows the whole combat table', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('./#/combat?attack=12&defence=4');
  const frame = page.locator('.table-frame').first();
  await expect(frame.locator('thead th')).toHaveCount(14);
  expect(await frame.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
});
