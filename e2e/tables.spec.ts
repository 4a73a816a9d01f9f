import type { Locator, Page } from '@playwright/test';
import { nextTurn, region, startCampaign, typeDice } from './campaign-support.ts';
import { DESKTOP, expect, expectClean, PHONE, test } from './support.ts';

const lit = (page: Page) => page.getByRole('status', { name: 'What is lit' });
const litRow = (page: Page) => page.locator('tr[aria-current]');
const title = (page: Page) => page.getByRole('heading', { level: 1 });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

/** Tabs on to the control and presses Enter. */
async function enter(page: Page, control: Locator) {
  await expect(control).toBeVisible();
  await expect(async () => {
    await page.keyboard.press('Tab');
    expect(await control.evaluate((element) => element === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0], timeout: 10_000 });
  await page.keyboard.press('Enter');
}

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(size, () => {
    test.use({ viewport });

    test('the keyboard leads from the index to a table, lit for the date in the link', async ({ page }) => {
      await page.goto('./#/tables?date=1942-07-08');
      await expect(region(page, 'Soviet side').getByText('Unverified')).toHaveCount(4);
      await enter(page, link(page, 'German supply'));
      await expect(lit(page)).toContainText('column 12. Status 12 = 5 GBII + 3 EatG + 2 CB + 2 Schwerpunkt.');
      await expect(page.locator('td.lit-column')).toHaveText(['12', '15', '18', '20', '24']);
      await expect(page.locator('td.lit-column').first()).toBeInViewport();
      await expect(page.getByText('Source: Case Blue Axis Booklet')).toBeVisible();
      await expectClean(page);
      await page.getByLabel('Turn to light').selectOption('1 Dec 1941');
      await expect(lit(page)).toContainText('column 8.');
      await expect(page).toHaveURL(/axis-supply\?date=1941-12-01/);
    });

    test('the keyboard finds what a unit costs to rebuild, and the link keeps it', async ({ page }) => {
      await page.goto('./#/tables/rebuild');
      await expect(page.locator('tbody tr')).toHaveCount(92);
      await enter(page, page.getByRole('searchbox'));
      await page.keyboard.type('sec bn');
      await expect(page.locator('tbody tr')).toHaveText([/^Sec Bn1 Pax rebuilds two$/]);
      await page.keyboard.type(' 480');
      await enter(page, page.getByRole('button', { name: /Sec Bn \(480\)/ }));
      await enter(page, page.getByRole('button', { name: /^More:/ }));
      await page.keyboard.press('Enter');
      await expect(page).toHaveURL(/unit=sec-bn-480&count=3/);
      await page.reload();
      await expect(region(page, '1-2-2 Sec Bn (480)')).toContainText('1 Pax rebuilds two');
      await expect(page.getByLabel('Total')).toHaveText('2 Pax in all');
      await expect(litRow(page)).toContainText('Sec Bn');
      // With the table searched down to a row, axe has the same parts to check and far fewer cells.
      await page.goto('./#/tables/rebuild?unit=sec-bn-480&q=sec+bn');
      await expect(page.locator('tbody tr')).toHaveCount(1);
      await expectClean(page);
    });

    test('a linked reading comes first, and the keyboard finds the others', async ({ page }) => {
      await page.goto('./#/tables/readings?n=22');
      const asked = region(page, 'Reading 22: Supply row 2-3');
      await expect(asked).toContainText('1 2 2 3 4 5 6 7 8 9 11 12 13');
      await expect(asked).toBeInViewport({ ratio: 1 });
      await expect(page.getByText('model-made judgements')).toBeVisible();
      await expect(page.locator('summary')).toHaveCount(90);
      await enter(page, page.getByRole('searchbox'));
      await page.keyboard.type('kerch');
      await expect(page.locator('summary')).toHaveCount(3);
      await expect(page.getByText('It is frozen in both.')).toBeVisible();
      await enter(page, page.locator('summary', { hasText: 'Kerch Strait in Deep Freeze' }));
      await expect(page.getByText('It is frozen in both.')).toBeHidden();
      await expect(page.getByText('Both are prohibited, like a Lake.')).toBeVisible();
      await expectClean(page);
      await page.goto('./#/tables/readings?kind=option');
      await expect(page.locator('summary b')).toHaveText(['1', '12', '13', '15', '16', '22', '25']);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('every table in the index opens, with its source, inside the page', async ({ page }) => {
    await page.goto('./#/tables');
    await expect(link(page, 'Terrain Effects on Movement')).toBeVisible();
    await expect(region(page, 'Series charts').getByRole('link').first()).toBeVisible();
    const tables = await page
      .locator('.link-row')
      .evaluateAll((links) => links.map((a) => [a.getAttribute('href'), a.firstChild?.textContent]));
    expect(tables.length).toBeGreaterThan(20);
    expect(new Set(tables.map(([href]) => href)).size).toBe(tables.length);
    for (const [href, name] of tables) {
      await page.goto(`./${href}?date=1943-05-29`);
      await expect(title(page)).toHaveText(name ?? '');
      await expect(page.getByText('Source: ')).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    }
  });

  test('the open campaign lights what was rolled, today and on earlier turns', async ({ page }) => {
    await startCampaign(page, { first: '8 Oct 1941' });
    await typeDice(page, 'supply', 9);
    await typeDice(page, 'repls', 8);
    await page.goto('./#/tables/axis-supply');
    await expect(lit(page)).toContainText('row 9-10, column 10.');
    await expect(page.locator('.lit-cell')).toHaveText('15');
    await page.goto('./#/tables/axis-repls');
    await expect(litRow(page).getByRole('rowheader')).toHaveText('7');
    await page.goto('./#/tables/weather');
    await expect(lit(page)).toContainText('row Oct 1-8, column Dry.');
    await page.goto('./#/tables/axis-caps');
    await expect(lit(page)).toContainText('Rail: GBII 9, EatG 2, CB 0.');
    await page.goto('./#/tables/terrain-movement');
    await expect(lit(page)).toContainText('column Normal');
    await page.goto('./#/');
    await page.getByRole('button', { name: 'Roll the rest' }).click();
    await nextTurn(page);
    await page.goto('./#/tables/axis-supply');
    await expect(lit(page)).toContainText('Lit: column 10.');
    await page.getByLabel('Turn to light').selectOption('8 Oct 1941');
    await expect(page.locator('.lit-cell')).toHaveText('15');
  });

  test('other links: a cell, a formation, a doubtful type and the Soviet months', async ({ page }) => {
    await page.goto('./#/tables/axis-supply?row=9-10&column=7');
    await expect(page.locator('.lit-cell')).toHaveText('12');
    await page.goto('./#/tables/rebuild?unit=23-pz-div');
    await expect(region(page, '23 Pz Div')).toContainText('23 Krd MC Bn1 Eq (track) or 1 Pax (truck)');
    await page.goto('./#/tables/rebuild?unit=fr-pz-co-445');
    await expect(page.getByText('You could price it as Tank Co')).toBeVisible();
    await link(page, 'Types with no row').click();
    await expect(region(page, 'Reading 90: Types with no row')).toBeInViewport();
    await page.goto('./#/tables/soviet-focus?date=1942-09-12');
    await expect(litRow(page).locator('th, td')).toHaveText(['Sep 1942', 'EatG', '10']);
    await expect(page.getByText('Unverified: check')).toBeVisible();
  });

  test('a bad link says what is wrong', async ({ page }) => {
    for (const [address, message] of [
      ['/wether', /Unknown table "wether". Did you mean Weather/],
      ['/weather?date=1942-07-09', /9 Jul 1942 is not a turn/],
      ['/rebuild?unit=scherrer', /Unknown unit "scherrer".*Scherer/],
      ['/readings?n=91', /no reading "91"/],
    ] as const) {
      await page.goto(`./#/tables${address}`);
      await expect(page.getByRole('main').getByRole('alert')).toHaveText(message);
    }
  });
});
