import { button, nextTurn, region, rollTheRest, startCampaign } from './campaign-support.ts';
import { expect, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

test('a counter is corrected from the checklist, and a pasted turn that is played becomes pending', async ({
  page,
}) => {
  await startCampaign(page, { first: '5 Oct 1941' });
  await rollTheRest(page);
  await nextTurn(page);

  await button(page, 'Options: Arrive on EatG').click();
  await page.getByRole('link', { name: 'Correct this entry' }).click();
  await button(page, 'Strike 5-4-3 Croat Inf Rgt (369)').click();
  await page.getByLabel('Counter 1').fill('20-3-3 Inf Dvi (76)');
  await button(page, 'Save the correction').click();
  await expect(page.getByRole('alert')).toContainText('"Inf Dvi" is not a known type');
  await page.getByLabel('Counter 1').fill('20-3-3 Inf Div (76)');
  await page.getByLabel('Reason (optional)').fill('Errata');
  await page.reload();
  await button(page, 'Save the correction').click();
  const card = page.getByRole('article', { name: 'Arrive on EatG (corrected)' });
  await expect(card.getByRole('checkbox')).toHaveAccessibleName('20-3-3 Inf Div (76)');

  await page.getByRole('link', { name: 'Arrivals', exact: true }).click();
  await page.getByRole('link', { name: 'Paste an order of arrival' }).click();
  await page
    .getByLabel('Axis order of arrival, as printed')
    .fill('Oct 1941\n5--\nCB: 5-5-8 AG\nBn (999), 2x Ju.8\n8--\nNote: Count the trucks');
  await page.getByLabel('Add to them').check();
  await button(page, 'Read it').click();
  await button(page, 'Fix: line 3').click();
  await page.getByLabel('Line 3, as it should read').fill('CB: 5-5-8 AG Bn (999), 2x Ju.88');
  await button(page, 'Read again: line 3').click();
  await region(page, 'Not read: 1 line').getByLabel('Keep as a reminder').check();
  await expect(region(page, '2 turns read, 1 to change')).toContainText('5-5-8 AG Bn (999), 2x Ju.88');
  await button(page, 'Use it').click();
  await expect(page.getByRole('heading', { name: 'Arrivals', exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Turn', exact: true }).click();
  const late = page.getByRole('article', { name: 'Arrive on CB (corrected)' });
  await expect(late).toContainText('Was due on 5 Oct 1941.');
  await expect(late.getByRole('checkbox')).toHaveCount(2);
  await expect(page.getByText('Note: Count the trucks')).toBeAttached();
});
