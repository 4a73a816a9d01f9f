import { button, region } from './campaign-support.ts';
import { expect, test } from './support.ts';

test('both sides of Smolensk have a checklist, an order of arrival and a dead pile', async ({ page }) => {
  await page.goto('./#/new');
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'Smolensk: Barbarossa Derailed' });
  await page.getByLabel('First turn', { exact: true }).selectOption('22 Jul 1941');
  await button(page, 'Start campaign').click();
  await expect(region(page, 'Axis order of arrival').getByRole('article')).toHaveCount(2);
  const entry = region(page, 'Soviet order of arrival').getByRole('article', { name: 'Arrive: Entry A' });
  const hq = entry.getByRole('checkbox', { name: '31 Army HQ' });
  await hq.click();
  await expect(hq).toBeChecked();

  await page.goto('./#/forces');
  await expect(region(page, 'Dead pile and step losses')).toContainText('Nothing yet');
  await page.getByRole('radio', { name: 'Soviet' }).check();
  await expect(button(page, /Tk Div \(110\).*1 Eq \+ 1 Pax a step/)).toBeVisible();

  await page.goto('./#/arrivals');
  await page.getByRole('radio', { name: 'Soviet' }).check();
  await page.getByLabel('Find a unit').fill('214 airborne');
  await page.getByRole('link', { name: /Abn Bde \(214\)/ }).click();
  await page.getByRole('link', { name: 'Cost to rebuild' }).click();
  await expect(region(page, '5-4-4 Abn Bde (214)')).toContainText('3 Pax');
});
