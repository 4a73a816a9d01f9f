import { button, nextTurn, region, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { expect, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

test("one zone's weather is set alone, and a rule that loses its weather says so", async ({ page }) => {
  await startCampaign(page, { first: '12 Oct 1941' });
  const setNorth = async (ground: string) => {
    await button(page, 'Weather: table and overrule').click();
    await page.getByText('Set it by hand').click();
    await page.getByLabel('North ground').selectOption(ground);
    await button(page, 'Use this').click();
  };
  await setNorth('Lt Mud');
  await typeDice(page, 'weather', 1, 3);
  await rollTheRest(page);
  await button(page, 'Next turn').click();
  await expect(page.getByRole('dialog')).toContainText('Panje wagons (first Lt Mud) (North)');
  await button(page, 'Stay on this turn').click();
  await page.getByText('due this turn').click();
  await button(page, 'Done').click();
  await setNorth('Dry');
  await expect(region(page, 'Weather')).toContainText('The weather that called for this has changed');
  await button(page, 'Take it back').click();
  await expect(region(page, 'Weather')).not.toContainText('Panje');
});

test('a note outlasts what another tab does, and an undo comes into view', async ({ page, context }) => {
  await startCampaign(page);
  await button(page, 'Add a note').click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Bridge out');
  const other = await context.newPage();
  await other.goto('./#/');
  await button(other, 'Add a note').click();
  await other.getByRole('textbox', { name: 'Note' }).fill('Rain');
  await button(other, 'Save note').click();
  await rollTheRest(other);
  await nextTurn(other);
  await expect(page.locator('h1')).toContainText('5 Oct 1941');
  await button(page, 'Save note').click();
  await rollTheRest(page);
  await button(page, 'Earlier turn').click();
  await expect(region(page, 'Note')).toContainText(/Rain\s+Bridge out/);
  await button(page, /^Undo/).click();
  await expect(page.locator('h1')).toContainText('5 Oct 1941');
});

test("a half-entered loss and the plan's target last through navigation and reload", async ({ page }) => {
  await startCampaign(page);
  await page.goto('./#/plan?view=supply');
  await page.getByLabel('SP needed', { exact: true }).fill('77');
  await page.goto('./#/forces?view=rebuild');
  await button(page, 'Add a loss').click();
  await page.getByLabel('Unit or formation').fill('62 inf');
  await page.getByRole('button', { name: 'Inf Div (62)' }).click();
  await page.getByLabel('Steps lost (all that it has)', { exact: true }).fill('4');
  await page.reload();
  await button(page, 'Add a loss').click();
  await button(page, 'Add').click();
  await expect(region(page, 'Dead pile and step losses')).toContainText('Inf Div (62) dead, 4 steps');
  await page.goto('./#/plan?view=supply');
  await page.getByLabel('To', { exact: true }).selectOption('15 Nov 1941');
  await expect(page.getByLabel('SP needed', { exact: true })).toHaveValue('77');
});

test('the weather and repls dialogs lead to the readings that they lean on', async ({ page }) => {
  const link = (n: number) => page.getByRole('dialog').locator(`a[href="#/tables/readings?n=${n}"]`);
  await startCampaign(page);
  await button(page, 'Weather: table and overrule').click();
  await expect(link(2)).toHaveCount(1);
  await page.keyboard.press('Escape');
  await button(page, /^Repls: table/).click();
  await expect(link(10)).toHaveCount(1);
});
