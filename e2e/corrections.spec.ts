import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { button, nextTurn, region, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { chooseFile, download, go, heading } from './files-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const cell = (page, row: string, at: number) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: row, exact: true }) })
    .getByRole('cell')
    .nth(at);

// On the first turns the status is 10, where row 6-8 of the booklet has 13.
test('a supply cell is corrected in six presses, from the open turn on', async ({ page, context }) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await startCampaign(page, { name: 'Ours' });
  await typeDice(page, 'supply', 7);
  await rollTheRest(page);
  await nextTurn(page);
  expect(loaded.filter((url) => url.includes('corrector'))).toEqual([]);
  const other = await context.newPage();
  await other.goto('./#/tables/axis-supply');
  await expect(cell(other, '6-8', 9)).toHaveText('13');
  await page.bringToFront();

  await page.evaluate(() => {
    window.presses = 0;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.presses++, true);
  });
  await button(page, 'Supply: table and overrule').click();
  await cell(page, '6-8', 9).click();
  await expect(page.getByLabel('It should read')).toBeFocused();
  await page.keyboard.type('14');
  await button(page, 'Correct').click();
  await expect(region(page, 'Supply')).toContainText('row 6-8, column 10: 13 → 14');
  expect(await page.evaluate(() => window.presses)).toBeLessThanOrEqual(6);
  expect(loaded.filter((url) => url.includes('corrector'))).not.toEqual([]);
  await expect(cell(other, '6-8', 9)).toHaveText('14 (corrected)');
  await other.close();

  await typeDice(page, 'supply', 7);
  await page.reload();
  await expect(region(page, 'Supply')).toContainText('14 SP');
  await go(page, '/?turn=1941-10-01');
  await expect(region(page, 'Supply')).toContainText('13 SP');
  await expect(region(page, 'Supply')).not.toContainText('Corrected');

  await go(page, '/campaigns');
  const file = test.info().outputPath('campaign.json');
  writeFileSync(file, (await download(page, 'Export Ours')).text);
  const verified = execFileSync(process.execPath, ['lib/cli.cjs', 'verify', file, '--json'], {
    encoding: 'utf8',
  });
  expect(JSON.parse(verified).warnings).toEqual([]);
});

test('rows are corrected together, passed on as errata, and taken back', async ({ page }) => {
  await startCampaign(page);
  await go(page, '/tables/weather');
  await cell(page, 'Oct 12-19', 0).click();
  await page.getByLabel('Dry', { exact: true }).fill('1–3');
  await button(page, 'Correct').click();
  await expect(page.getByRole('alert')).toContainText('nothing covers 4');
  await expectClean(page);
  await page.getByLabel('Lt Mud', { exact: true }).fill('4-6');
  await page.getByLabel('Reason (optional)').fill('Errata of May');
  await button(page, 'Correct').click();
  await expect(cell(page, 'Oct 12-19', 0)).toHaveText('1-3 (corrected)');
  await expect(cell(page, 'Oct 12-19', 2)).toHaveText('-');

  await go(page, '/tables/barrage');
  await page.getByRole('rowheader', { name: '12', exact: true }).click();
  await button(page, 'Add a row below').click();
  await page.getByLabel('Head of the row').fill('12');
  await button(page, 'Correct').click();
  await expect(page.getByRole('alert')).toContainText('two rows "12"');
  await button(page, 'Discard').click();
  await cell(page, '2', 0).click();
  await page.getByLabel('It should read').fill('DG');
  await page.keyboard.press('Enter');
  await expect(cell(page, '2', 0)).toHaveText('DG (corrected)');

  await go(page, '/tables/corrections');
  await expect(page.getByText('Reason: Errata of May')).toBeVisible();
  const { text } = await download(page, 'Save as a file');
  await button(page, /^Take back: Weather/).click();
  await expect(page.getByText('Reason: Errata of May')).toBeHidden();
  await expect(heading(page)).toHaveText('Corrections');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'errata.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await expect(page.getByRole('dialog')).toContainText(/1-4 → 1-3.*already have 1 correction/);
  await button(page, 'Make 1 correction').click();
  await expect(button(page, /^Take back/)).toHaveCount(2);
});

test("another seat's correction comes with a merge, and terrain is corrected where it is looked up", async ({
  page,
}) => {
  await startCampaign(page, { name: 'Ours' });
  await go(page, '/campaigns');
  const file = test.info().outputPath('campaign.json');
  writeFileSync(file, (await download(page, 'Export Ours')).text);
  const flags = '--seat Ann --table caps --row EatG --column Oct-Nov41 --value 3'.split(' ');
  execFileSync(process.execPath, ['lib/cli.cjs', 'correct', file, ...flags]);
  await go(page, '/');
  await typeDice(page, 'supply', 7);
  await go(page, '/campaigns');
  await expect((await chooseFile(page, readFileSync(file))).getByLabel('Merge')).toBeChecked();
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await go(page, '/');
  await expect(region(page, 'Rail and sea')).toContainText('EatG 3');
  await expect(region(page, 'Supply')).toContainText('13 SP');

  await go(page, '/terrain?terrain=hills');
  await page.getByText('Its rows in the tables').click();
  await page.getByRole('cell', { name: '1 · 2 · 1' }).click();
  await page.getByLabel('Normal Leg').fill('4');
  await button(page, 'Correct').click();
  await expect(page.getByRole('dialog', { name: 'Hills in Dry' })).toContainText(/Leg\s*4/);
});

test('the flak roll and a month’s figures are corrected by a tap', async ({ page }) => {
  await startCampaign(page, { name: 'Ours' });
  await go(page, '/tables/flak');
  await cell(page, '11 or more', 0).click();
  await page.getByLabel('Lowest roll that costs a step').fill('12');
  await button(page, 'Correct').click();
  await expect(cell(page, '12 or more', 0)).toHaveText('Step lost (corrected)');
  await go(page, '/tables/soviet-focus');
  await cell(page, 'Sep 1942', 1).click();
  await page.getByRole('dialog').getByLabel('Partisan attacks').fill('9');
  await button(page, 'Correct').click();
  await expect(cell(page, 'Sep 1942', 1)).toHaveText('9 (corrected)');
  await expect(cell(page, 'Oct 1942', 1)).toHaveText('8');
});
