import { button, region, startCampaign, typeDice } from './campaign-support.ts';
import { expect, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

test('the strip asks for the weather first, and the first player can be changed', async ({ page }) => {
  await startCampaign(page, { first: '22 Dec 1941', maps: { EatG: 'Out', CB: 'Out' } });
  await button(page, 'Situation').click();
  await page.getByText('More on the turn sheet').click();
  await page.getByLabel('Sequence of play').check();
  await button(page, 'Apply').click();
  await button(page, 'Axis goes first').click();
  const strip = region(page, 'Sequence of play');
  await expect(strip).toContainText('The weather comes first');
  await typeDice(page, 'weather', 2);
  await expect(strip).not.toContainText('The weather comes first');
  await button(page, 'Change: Soviet goes first').click();
  await expect(strip.getByRole('option').first()).toHaveText('Soviet turn · Aircraft Refit');
  await expect(strip.getByRole('option').last()).toHaveText('Axis turn · Clean Up');
  await button(page, 'Roll the rest').click();
  await expect(button(page, 'Roll the rest')).toBeDisabled();
  await button(page, 'Next turn').click();
  await expect(page.getByRole('dialog')).toContainText('stands at Soviet turn · Aircraft Refit');
});

test('a plain turn sheet loads neither the sequence of play nor the charts', async ({ page }) => {
  await startCampaign(page);
  await page.reload();
  await expect(button(page, 'Roll the rest')).toBeVisible();
  const loaded = () =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return ['AL1o1/Do1', '69-116', 'Plan air drops'].filter((mark) => texts.join().includes(mark));
    });
  expect(await loaded()).toEqual([]);
  await page.getByRole('link', { name: 'Combat', exact: true }).click();
  await expect(region(page, 'Odds')).toBeVisible();
  expect(await loaded()).toEqual(['AL1o1/Do1', '69-116']);
});
