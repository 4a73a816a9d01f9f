// Chromium, less what the oldest supported browsers lack.
import { button, rollTheRest, startCampaign } from './campaign-support.ts';
import { go, heading } from './files-support.ts';
import { expect, test } from './support.ts';

const iPhone = (version: string) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148`;

test('Settings opens with no storage estimate, and shows the licences', async ({ page }) => {
  await page.addInitScript(() => delete StorageManager.prototype.estimate);
  await page.goto('./#/settings');
  await expect(heading(page)).toHaveText('Settings');
  await page.getByText('Licences of the libraries').click();
  await expect(page.getByRole('main')).toContainText(/dexie.*Apache License/s);
});

for (const [version, works] of [
  ['16_6', false],
  ['18_3_2', false],
  ['18_4', true],
] as const) {
  test.describe(`installed on iOS ${version}`, () => {
    test.use({ userAgent: iPhone(version) });

    test(`the app knows it, and ${works ? 'offers' : 'does not offer'} to stay awake`, async ({ page }) => {
      await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await page.goto('./#/settings');
      await expect(page.getByText('Adjutant is installed.')).toBeVisible();
      await expect(page.getByText('Safari clears the storage')).toBeHidden();
      await expect(page.getByLabel('Keep the screen awake')).toBeEnabled({ enabled: works });
    });
  });
}

test('the app runs without the copying array methods', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['toReversed', 'toSorted', 'toSpliced', 'with']) delete Array.prototype[name];
  });
  await startCampaign(page);
  await rollTheRest(page);
  await go(page, '/arrivals?view=pull-sheet');
  await expect(page.locator('.pull-group').first()).toBeVisible();
  const copies = await page.evaluate(() => {
    const list = [3, 1, 2];
    return [list.toReversed(), list.toSorted(), list.toSpliced(1, 1, 8, 9), list.with(-1, 7), list];
  });
  expect(copies.map((list) => list.join(''))).toEqual(['213', '123', '3892', '317', '312']);
});

test('a browser that is too old is told so', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.findLast);
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.locator('body')).toContainText(/too old.*iOS or Safari 16, Chrome 104 or Firefox 104/);
  await page.waitForFunction(() => document.readyState === 'complete');
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(button(page, 'Start campaign')).toBeHidden();
});
