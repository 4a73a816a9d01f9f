import { button, nextTurn, region, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

test('a counter is pooled, released by a repl, met by the schedule, and a dead one rebuilt; then all is undone', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  const division = '20-4-3 Inf Div (122)';
  await startCampaign(page, { first: '5 Mar 1942' });

  await page.goto('./#/forces');
  await button(page, 'Add to the GBII pool').click();
  await page.getByLabel('Unit or formation').fill('qqqq');
  await expect(dialog).toContainText('No counter by that name.');
  await page.getByLabel('Unit or formation').fill('122 inf');
  await dialog.getByRole('button', { name: division }).click();
  await button(page, 'Add').click();
  await expect(button(page, 'Add')).toBeDisabled();
  await page.getByLabel('Unit or formation').fill('8 pz div');
  await dialog.getByRole('button', { name: '8 Pz Div German formation' }).click();
  await expectClean(page);
  // The booklet names ten of its counters, but 43 PJ Bn does not come until May.
  await button(page, 'Add 9 counters').click();
  await expect(page.getByText('Added 9 counters to the GBII pool')).toBeVisible();
  await button(page, 'Done').click();
  await expect(region(page, 'GBII pool').getByRole('button', { name: division })).toBeVisible();

  // An 11 in 1942 gives 2 Pax, 2 Eq and 1 Emergency.
  await page.goto('./#/');
  await typeDice(page, 'repls', 11);
  await button(page, 'Pick counters').click();
  await button(page, `Release ${division}`).click();
  await expect(dialog).toBeHidden();
  await expect(region(page, 'Repls')).toContainText(`for 1 Emergency repl: ${division}`);
  await rollTheRest(page);
  await nextTurn(page);
  await expect(page.getByRole('article', { name: /^Release onto GBII/ })).toContainText(
    `Already released on 5 Mar 1942: ${division}`,
  );
  await expectClean(page);

  await page.goto('./#/forces?view=rebuild');
  const stock = region(page, 'In stock');
  // The schedule adds 5 Pax and 1 Eq on 5 March, and 6 Pax on 8 March.
  await expect(stock).toContainText('13 Pax 3 Eq');
  await button(page, 'Add a loss').click();
  await page.getByLabel('By type').check();
  await page.getByLabel('Type', { exact: true }).selectOption('Pz Bn');
  await page.getByLabel('Designation').fill('II/33');
  await button(page, 'Add').click();
  const tanks = page.getByRole('button', { name: /^Pz Bn \(II\/33\) dead/ });
  await expect(tanks).toBeVisible();
  await expectClean(page);
  await tanks.click();
  await button(page, 'Rebuild for 1 Eq').click();
  await expect(stock).toContainText('13 Pax 2 Eq');
  await expect(tanks).toBeHidden();

  await button(page, 'Undo rebuild').click();
  await expect(stock).toContainText('13 Pax 3 Eq');
  await button(page, 'Undo loss').click();
  await expect(tanks).toBeHidden();
  await button(page, 'Pool').click();
  await button(page, 'Undo end of turn').click();
  await button(page, 'Undo weather and supply').click();
  await expect(button(page, division)).toBeHidden();
  await button(page, 'Undo release').click();
  await expect(button(page, division)).toBeVisible();
  await expect(button(page, 'Pick counters')).toBeVisible();
  await button(page, 'Undo repls').click();
  await button(page, 'Undo pool entry').click();
  await expect(region(page, 'GBII pool')).not.toContainText('8 Pz Div');
  await button(page, 'Undo pool entry').click();
  await expect(region(page, 'GBII pool')).toContainText('No counters.');
  await expect(button(page, 'Nothing to undo')).toBeDisabled();
});

test('a substitute is recorded from the options of a removal', async ({ page }) => {
  await startCampaign(page, { first: '29 Oct 1941' });
  await button(page, 'Options: Remove from GBII').click();
  await page.getByText('Record a substitute or a shortfall').click();
  await page.getByLabel('Counter named').selectOption('20-4-3 Inf Div (28)');
  await page.getByLabel('Identical Inf Div that left instead').fill('62');
  await button(page, 'Record the substitute').click();
  await expect(button(page, 'No substitute')).toBeVisible();
  await page.goto('./#/forces?view=formations');
  await expect(region(page, 'Substitutes and shortfalls')).toContainText(
    '(62) in place of 20-4-3 Inf Div (28)',
  );
});

test('a bad figure is pointed out, and nothing is stored in its place', async ({ page }) => {
  await startCampaign(page);
  await page.goto('./#/forces?view=rebuild');
  await button(page, 'Adjust the stock').click();
  await page.getByLabel('Eq', { exact: true }).fill('2');
  await page.getByLabel('Pax', { exact: true }).fill('3.5');
  await button(page, 'Set the stock').click();
  await expect(page.getByLabel('Pax', { exact: true })).toBeFocused();
  await expect(page.getByRole('dialog')).toContainText('Give a whole number');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Nothing to undo')).toBeVisible();
});
