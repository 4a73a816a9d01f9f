// The bytes of the minified build that stand between a player and the first screen.
import { expect, test } from '@playwright/test';
import { firstLoad, SETUP, SHEET } from '../bench/measures.ts';

test('a first visit, and then a stored campaign, keep to their gzipped kB', async ({ context, page }) => {
  expect(await firstLoad(context, SETUP)).toBeLessThanOrEqual(110);
  await page.goto('./');
  await page.getByRole('button', { name: 'Start campaign' }).click();
  await page.locator(SHEET).first().waitFor();
  expect(await firstLoad(context, SHEET)).toBeLessThanOrEqual(165);
});
