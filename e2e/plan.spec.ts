import type { Page } from '@playwright/test';
import { button, region, startCampaign, typeDice } from './campaign-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const cells = (page: Page, table: string, row: string) =>
  page
    .getByRole('table', { name: table, exact: true })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: row, exact: true }) })
    .getByRole('cell');

test('looks ahead with no campaign, and keeps its inputs in the URL', async ({ page }) => {
  await page.goto('./#/plan?date=1941-10-22&turns=3');
  await expect(cells(page, 'Weather chances', 'Mud within 3 turns')).toHaveText(['42%', '42%', '67%']);
  await expect(page.getByText('Next drop: 1 Dec 1941, in 12 turns.')).toBeVisible();
  await page.getByText('Table: weather by turn').click();
  await expect(cells(page, 'Weather by turn', '22 Oct 1941')).toHaveText([
    '33%',
    '50%',
    '17%',
    '-',
    '-',
    '-',
    '33%',
  ]);
  await expectClean(page);

  await button(page, 'Supply').click();
  await page.getByLabel('To', { exact: true }).selectOption('22 Oct 1941');
  await page.getByLabel('SP needed', { exact: true }).fill('15');
  await expect(region(page, 'Will it be enough?')).toContainText('28% to roll at least 15 SP');
  await button(page, 'Change the situation').click();
  await page.getByLabel('Maikop oil fields').check();
  await button(page, 'Done').click();
  await page.reload();
  await expect(region(page, 'Will it be enough?')).toContainText('72% to roll at least 15 SP');
  await expectClean(page);

  await button(page, 'What if').click();
  await page.getByRole('button', { name: /^Schwerpunkt on CB/ }).click();
  await expect(cells(page, 'Side by side', 'CB rail')).toHaveText(['0.0', '5.0', '+5.0']);
  await expectClean(page);

  await button(page, 'Timeline').click();
  await page.getByRole('radio', { name: 'All' }).check();
  await expect(region(page, 'Supply status and rail')).toContainText('Schwerpunkt moves to EatG');
  await expect(region(page, 'Arrivals and withdrawals')).toContainText('Remove from GBII');
  await expectClean(page);
});

test('names a bad input, and can be reset', async ({ page }) => {
  await page.goto('./#/plan?turns=abc');
  await expect(page.getByRole('alert')).toContainText('from 1 to 178, not "abc"');
  await page.goto('./#/plan?rail=gbii:3:4');
  await expect(page.getByRole('alert')).toContainText('not "3:4"');
  await page.goto('./#/plan?date=1941-10-07');
  await expect(page.getByRole('alert')).toContainText('5 Oct 1941 and 8 Oct 1941');
  await button(page, 'Reset').click();
  await expect(page.getByRole('table', { name: 'Weather chances' })).toBeVisible();
});

test('follows the open campaign, counts its rolls as known and rates its luck', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await startCampaign(page, { first: '22 Oct 1941', last: '26 Oct 1941' });
  await typeDice(page, 'weather', 6, 3, 1, 3);
  await typeDice(page, 'supply', 12);
  await page.goto('./#/plan');
  await expect(cells(page, 'Weather chances', 'Mud within 2 turns')).toHaveText(['100%', '17%', '100%']);
  await button(page, 'Supply').click();
  await expect(region(page, 'Rolled supply by 26 Oct 1941')).toContainText('31.1 SP expected');
  await button(page, 'Luck').click();
  await expect(page.getByRole('group', { name: 'Supply', exact: true })).toContainText('96th percentile');
  await expect(region(page, 'Faces rolled')).toContainText('4 dice in the log');
  await expectClean(page);
});
