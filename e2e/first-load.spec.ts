// The bytes of the minified build that stand between a player and the first screen.
import { expect, test } from '@playwright/test';
import { firstLoad, SETUP, SHEET } from '../bench/measures.ts';

test('a first visit, and then a stored campaign, keep to their gzipped kB', async ({ context, page }) => {
  expect(await firstLoad(context, SETUP)).toBeLessThanOrEqual(110);
  await page.goto('./');
  await page.getByRole('button', { name: 'Start campaign' }).click();
  await page.locator(SHEET).first().waitFor();
  expect(await firstLoad(context, SHEET)).toBeLessThanOrEqual(162);
});

test('a stored campaign asks for its sheet and game without waiting for the entry', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Start campaign' }).click();
  await page.locator(SHEET).first().waitFor();
  await page.route('**/assets/index-*.js', (route) => route.abort());
  const asked = [/assets\/sheet-.*js/, /assets\/game-.*js/].map((file) => page.waitForRequest(file));
  await page.reload();
  for (const request of await Promise.all(asked)) expect((await request.response())?.ok()).toBe(true);
});
