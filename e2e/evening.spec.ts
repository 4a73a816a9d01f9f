import { button, nextTurn, region, rollTheRest, startCampaign } from './campaign-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

test('the rolled sheet of 12 Oct 1941 is short, and a caution is said once', async ({ page }) => {
  const caution = page.getByRole('link', { name: 'check your booklet' });
  await startCampaign(page);
  for (let turn = 0; turn < 3; turn++) {
    await rollTheRest(page);
    await nextTurn(page);
  }
  await rollTheRest(page);
  await expect(page.getByRole('group', { name: /^Panje wagons/ })).toHaveCount(2);
  await expect(button(page, 'Back up')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /Inf Div \(132\)/ })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(1250);
  await expect(caution).toBeVisible();
  await button(page, 'Next turn').click();
  await button(page, 'End it anyway').click();
  await rollTheRest(page);
  await expect(button(page, 'Caution: Weather')).toBeVisible();
  await expect(caution).toBeHidden();
  await button(page, 'Caution: Weather').click();
  await expect(caution).toBeVisible();
  await button(page, 'Weather: table and overrule').click();
  await expect(page.getByRole('link', { name: 'One date column, two zones' })).toBeVisible();
});

test('trackers and reminders show when due, the table view follows, and a return says where it stood', async ({
  page,
  context,
}) => {
  await startCampaign(page, { game: 'Smolensk: Barbarossa Derailed' });
  const table = await context.newPage();
  await table.setViewportSize({ width: 1280, height: 800 });
  await table.goto('./#/table');
  await expect(table.getByRole('heading', { level: 1 })).toHaveText('8 Jul 1941');

  await page.getByText('Track, remind, share').click();
  await button(page, 'Track a count').click();
  await button(page, 'Track it').click();
  await expect(page.getByRole('alert')).toHaveText('A name cannot be empty.');
  await page.getByLabel('Name', { exact: true }).fill('<b>VP');
  await button(page, 'Track it').click();
  await button(page, 'More: <b>VP').click({ clickCount: 2 });
  await expect(table.locator('.table-counts')).toHaveText('<b>VP2');
  await button(page, 'History of <b>VP').click();
  await expect(page.getByRole('dialog').getByRole('definition')).toHaveText(['2', '1', '0']);
  await button(page, 'Rename').click();
  await page.getByLabel('Name', { exact: true }).fill('Cities');
  await button(page, 'Rename it').click();
  await expect(table.locator('.table-counts')).toHaveText('Cities2');
  await button(page, 'History of Cities').click();
  await button(page, 'Stop tracking it').click();
  await expect(region(page, 'Trackers')).toBeHidden();
  await button(page, 'Track a count').click();
  await button(page, 'Track all of these').click();
  await expect(page.getByLabel('Axis Reserve markers', { exact: true })).toHaveValue('14');

  for (const [text, label, option] of [
    ['Bridge is ready', 'On', '12 Jul 1941'],
    ['Trace to Vitebsk', 'In the phase', 'Supply'],
  ]) {
    await button(page, 'Remind me').click();
    await page.getByLabel('Of what').fill(text);
    await page.getByLabel(label, { exact: true }).selectOption(option);
    await button(page, 'Set reminder').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(region(page, 'Reminders')).toHaveText(/^RemindersTrace to VitebskEvery turn, Supply phase$/);
  await rollTheRest(page);
  await nextTurn(page);
  await button(page, 'Phases').click();
  await expect(region(page, 'Reminders')).toHaveText('RemindersBridge is ready12 Jul 1941');
  await rollTheRest(page);
  await button(page, 'Soviet goes first').click();
  await button(page, 'Next: Combat').click();
  await expect(page.getByRole('group', { name: 'Supply phase' })).toContainText('Trace to Vitebsk');
  await page.goto('./#/combat/breakout');
  await page.getByRole('button', { name: /^Roll/ }).click();
  await expect(region(table, 'Latest rolls')).toContainText('Breakout');
  await expect(table.locator('.table-view > header')).toHaveText('12 Jul 1941Soviet turn · Combat');
  await expect(region(table, 'Weather')).toContainText(/flight/);
  await expectClean(table);

  await page.goto('./');
  await expect(region(page, 'Rolls')).toContainText('Breakout');
  await expect(region(page, 'Last time')).toBeHidden();
  await page.clock.setFixedTime(Date.now() + 7 * 24 * 3600_000);
  await page.reload();
  await expect(region(page, 'Last time')).toContainText(
    /Soviet turn · Combat; last roll Breakout.*Pending:.*1 reminder/,
  );
  await expectClean(page);
  await button(page, 'Dismiss').click();
  await page.reload();
  await page.getByLabel('Bridge is ready').check();
  await expect(button(page, 'Undo reminder')).toBeVisible();
  await expect(region(page, 'Last time')).toBeHidden();
});

test("the sheet lists a roll with its cost, and each side's spending", async ({ page }) => {
  await startCampaign(page);
  await page.goto('./#/combat/barrage?strength=16&place=Orel');
  await page.getByRole('button', { name: /^Roll/ }).click();
  await button(page, 'Spend 3T').click();
  await expect(button(page, 'Spent 3T')).toBeVisible();
  await page.getByRole('link', { name: 'Turn', exact: true }).click();
  await expect(region(page, 'Rolls')).toContainText(/Spent: Axis 3T · Soviet 0 SP.*Orel.*Barrage.*3T/);
});
