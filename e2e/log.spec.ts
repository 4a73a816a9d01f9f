import { readFileSync } from 'node:fs';
import { button, region, startCampaign } from './campaign-support.ts';
import { throwDice } from './combat-support.ts';
import { chooseFile, go } from './files-support.ts';
import { expect, expectClean, test } from './support.ts';

test('a combat of release 1 is one line that opens to its working, and the log can be searched', async ({
  page,
}) => {
  await page.goto('./#/campaigns');
  await chooseFile(page, readFileSync('test/fixtures/format-1/every-event.json'));
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await go(page, '/log?from=1941-10-15&show=charts');
  const combat = region(page, '15 Oct 1941').getByRole('listitem').filter({ hasText: 'Ao1e4/DL1o2' });
  await expect(combat).not.toContainText('The defender loses');
  expect((await combat.boundingBox()).height).toBeLessThanOrEqual(64);
  await expect(page.getByRole('main')).not.toContainText(/supply:/i);
  await combat.getByText('Ao1e4/DL1o2').click();
  await expect(combat).toContainText('The defender loses 1 step');
  await expect(combat.getByRole('img', { name: 'Roll 12 (6+6)' })).toBeVisible();
  await expectClean(page);

  const lines = page.locator('.log > li');
  await page.getByLabel('Show').selectOption('What stands');
  await page.getByLabel('Search the log').fill('ao1e4');
  await expect(lines).toHaveCount(1);
  await page.getByLabel('Search the log').fill('supply');
  await expect(lines.filter({ hasText: 'Soviet supply' }).first()).toBeVisible();
  await page.getByLabel('Side', { exact: true }).selectOption('Axis');
  await expect(lines.filter({ hasText: 'Soviet supply' })).toHaveCount(0);
  await expect(lines.filter({ hasText: 'Supply:' }).first()).toBeVisible();
  await page.getByLabel('Search the log').fill('zeppelin');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
});

test('a combat with its place, side and phase takes 64 px at most', async ({ page }) => {
  await startCampaign(page);
  const place = 'Mtsensk, the bridge north of the town';
  await go(page, `/combat?attack=36&defence=4&side=soviet&phase=exploitation&place=${place}`);
  await throwDice(page, { surprise: 12, shift: 2, combat: 7 });
  await go(page, '/log');
  const combat = page.locator('.log > li').filter({ hasText: place });
  await expect(combat).toContainText(/Soviet.*Exploitation.*9:1 → 13:1.*DL2o2DG/);
  expect((await combat.boundingBox()).height).toBeLessThanOrEqual(64);
});

test('where both sides are kept each line names its side, and the filter parts their attacks', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'See a sample').click();
  await page.getByRole('group', { name: 'My side' }).getByLabel('Axis').check();
  await go(page, '/log');
  const turn = region(page, '8 Jul 1942');
  await expect(turn).toContainText(/Axis supply: 10 SP.*Rossosh.*Ostrogozhsk/);
  await expect(turn).not.toContainText('Soviet supply');
  await page.getByLabel('Side', { exact: true }).selectOption('Soviet');
  await expect(turn).toContainText(/Weather.*Soviet supply: 14 SP.*Ostrogozhsk/);
  await expect(turn).not.toContainText(/Axis supply|Rossosh/);

  await go(page, '/table');
  await expect(region(page, 'Axis')).toContainText(/10 SP.*1 Pax/);
  await expect(region(page, 'Soviet')).toBeHidden();
});
