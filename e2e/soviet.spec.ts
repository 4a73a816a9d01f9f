import type { Page } from '@playwright/test';
import { button, nextTurn, region, rollTheRest, startCampaign } from './campaign-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const mySide = (page: Page, name: string) =>
  page.getByRole('group', { name: 'My side' }).getByRole('radio', { name, exact: true });

const tab = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

test('a Soviet player plays 19 Nov 1942 to 1 Jan 1943 without seeing an Axis step', async ({ page }) => {
  await page.goto('./#/new');
  await page.getByLabel('Scenario', { exact: true }).selectOption('19 Nov 1942 · 7.10 GBII');
  await page.getByLabel('Soviet side').check();
  await page.getByLabel('Axis side').uncheck();
  await button(page, 'Start campaign').click();
  const sheet = page.getByRole('main');
  const orders = region(page, 'Soviet order of arrival');
  const partisans = region(page, 'Partisan attacks');
  await orders.getByText('How to exchange').click();
  await expect(orders).toContainText('whose AR is at most 2 lower');
  await orders.getByRole('checkbox', { name: '8-4-8 Gd Tank Bde (10 Gd)' }).click();
  await button(page, 'Use one').click();
  await expect(partisans).toContainText('5 left of 6');

  await button(page, 'Enter the table of Soviet rail caps').click();
  for (const [set, cap] of Object.entries({ GBII: '7', EatG: '4', CB: '2' }))
    await page.getByLabel(`${set} rail`, { exact: true }).fill(cap);
  await expectClean(page);
  await button(page, 'Use this table').click();
  await expect(region(page, 'Soviet rail')).toContainText('GBII 7');

  for (let turn = 1; turn <= 13; turn++) {
    await rollTheRest(page);
    await expect(region(page, 'Soviet supply')).toContainText('SP');
    await expect(sheet).not.toContainText(/Axis|Schwerpunkt|Pz /);
    if (turn === 1) {
      await page.getByRole('radio', { name: 'Limited' }).check();
      await expect(region(page, 'Weather')).toContainText('Limited');
    }
    if (turn === 4) {
      await button(page, 'Take Pax').click();
      await page.getByLabel('Pax that they give').fill('2');
      await button(page, 'Add to the stock').click();
      await expect(partisans).toContainText('5 unused, for 2 Pax');
    }
    if (turn === 7) await expect(orders).toContainText('9 Abn Corps');
    await nextTurn(page);
  }
  await expect(page.getByRole('heading', { level: 1 })).toContainText('1 Jan 1943');
  await expect(orders.getByRole('checkbox', { name: /Katy Bde/ })).toBeVisible();
});

test('My side starts keeping a side, hides the other, and asks before its steps are lost', async ({
  page,
}) => {
  const hasSoviets = () =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.join().includes('Kostenko');
    });
  await startCampaign(page, { first: '8 Dec 1942' });
  await tab(page, 'Arrivals').click();
  await expect(page.getByRole('radio', { name: 'Axis' })).toBeChecked();
  expect(await hasSoviets()).toBe(false);

  await page.goto('./#/settings');
  await mySide(page, 'Soviet').click();
  await expect(mySide(page, 'Soviet')).toBeChecked();
  await tab(page, 'Turn').click();
  await page.reload();
  await expect(region(page, 'Soviet order of arrival')).toContainText('26 Tank Corps');
  expect(await hasSoviets()).toBe(true);
  await rollTheRest(page);
  await expect(region(page, 'Supply')).toBeHidden();
  await expect(region(page, 'Order of arrival')).toBeHidden();
  await button(page, 'Next turn').click();
  await expect(page.getByRole('dialog')).toContainText('The Axis side has not finished');
  await button(page, 'Stay on this turn').click();
  await mySide(page, 'Both').check();
  await expect(button(page, 'Roll the rest')).toBeEnabled();
  await mySide(page, 'Soviet').check();
  await button(page, 'Next turn').click();
  await button(page, 'Roll for them too').click();
  await nextTurn(page);
  await tab(page, 'Arrivals').click();
  await expect(page.getByRole('main')).toContainText('5 Mech Corps');
});
