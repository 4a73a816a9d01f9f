import type { Page } from '@playwright/test';
import { region } from './campaign-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const cells = (page: Page, terrain: string) =>
  page.getByRole('row', { name: new RegExp(`^${terrain}`) }).getByRole('cell');

/** Opens a look-up as it is after a campaign of that game was last played. */
async function browse(page: Page, game: string, address: string) {
  await page.addInitScript((id) => localStorage.setItem('adjutant.game', id), game);
  await page.goto(`./#/${address}`);
}

test('Interdiction gives the Germans their own road costs', async ({ page }) => {
  await browse(page, 'beyond-the-rhine', 'terrain?weather=dry');
  await expect(cells(page, 'Autobahn')).toHaveText(['1/3', '1/3', '1/3']);
  await page.getByLabel('Interdiction').check();
  await expect(cells(page, 'Autobahn')).toHaveText(Array(3).fill('1/3 German 1'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('a Thaw shows no costs until the player picks a ground, and ice opens the great river', async ({
  page,
}) => {
  await browse(page, 'third-winter', 'terrain?weather=thaw');
  const countAs = page.getByRole('group', { name: /We do not know what Thaw does/ });
  await expect(countAs).toBeVisible();
  await expect(page.getByRole('table')).toBeHidden();
  await countAs.getByLabel('Mud').check();
  await expect(cells(page, 'Open')).toHaveText(['3', '8', '2']);
  await expect(cells(page, 'Volga-class River')).toHaveText(['P', 'P', 'P']);
  await page.getByLabel('River ice').check();
  await expect(cells(page, 'Volga-class River')).toHaveText(['P', 'P', 'All']);
});

test('stacks fight on the game’s own line', async ({ page }) => {
  await browse(page, 'beyond-the-rhine', 'combat?way=stacks&hex=heavy-woods&stack1=8.ar3&defenders=2.ar3');
  await expect(page.getByText(/8 against 2: Very Close 4:1/).first()).toBeVisible();
});

for (const [game, last] of [
  ['smolensk', '1941-09-08'],
  ['beyond-the-rhine', '1945-04-29'],
  ['third-winter', '1944-04-26'],
] as const) {
  test(`every table of ${game} opens, with its source, inside the page`, async ({ page }) => {
    await browse(page, game, 'tables');
    await expect(region(page, 'Terrain').getByText('Unverified')).toHaveCount(2);
    const tables = await page
      .locator('section:not(:has(a[href$="/surprise"])) .link-row')
      .evaluateAll((links) => links.map((a) => [a.getAttribute('href'), a.firstChild?.textContent]));
    expect(tables.length).toBeGreaterThan(8);
    expect(new Set(tables.map(([href]) => href)).size).toBe(tables.length);
    for (const [href, name] of tables) {
      await page.goto(`./${href}?date=${last}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name ?? '');
      await expect(page.getByText('Source: ')).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    }
  });
}

test('the page about a game says how far it is checked, and lists its scenarios', async ({ page }) => {
  await browse(page, 'smolensk', 'tables');
  await page.getByRole('link', { name: /About this game/ }).click();
  await expect(page.getByText('No printed chart was seen.')).toBeVisible();
  await expect(region(page, 'Scenarios').locator('summary')).toHaveCount(7);
  await page.getByText('Smolensk Campaign').click();
  await expect(region(page, 'Scenarios')).toContainText('8 Jul 1941 to 8 Sep 1941, 19 turns');
  await expectClean(page);
});
