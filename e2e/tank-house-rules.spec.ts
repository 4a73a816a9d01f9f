import type { Page } from '@playwright/test';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test('rolls a turret hit, a scatter and a chained panic, and keeps them over a reload', async ({ page }) => {
  await page.goto('#/aids/tank-house-rules');
  await expect(page.getByText('You need their base game')).toBeVisible();
  await expect(page.getByText('Source: Additions, Clarifications and Corrections')).toBeVisible();
  const last = page.getByRole('status', { name: 'Last roll' });

  await page.getByRole('radio', { name: 'FS 30°' }).check();
  await press(page, 'Type dice for the turret hit');
  await press(page, '9');
  await expect(last).toContainText('Use the AB for TS at 30°.');

  await press(page, 'GP fire');
  await page.getByRole('radio', { name: 'Long' }).check();
  await press(page, 'Roll scatter');
  await expect(last).toContainText(/2 hexes in direction [1-6]/);
  await page.getByRole('textbox', { name: 'NM GP Defense' }).fill('4');
  await expect(page.getByText('Cannot be knocked out')).toBeVisible();
  await page.getByRole('textbox', { name: 'Calibre in mm' }).fill('100');
  await expect(page.getByText('Can be knocked out')).toBeVisible();
  await page.getByRole('textbox', { name: 'Range in hexes' }).fill('far');
  await expect(page.getByRole('alert')).toContainText('Give a whole number from 1 to 999.');
  await expectClean(page);

  await press(page, 'Panic');
  await page.getByRole('radio', { name: 'Open AFV' }).check();
  await page.getByLabel('In cover').check();
  await press(page, 'Type dice for panic');
  await press(page, '6');
  await expect(last).toContainText('Fire, and button up');
  await press(page, 'No effective attack: Move instead');
  await expect(last).toContainText('Cover (rolled) → Fire (already in cover) → Move (no effective attack)');

  await page.reload();
  await expect(last).toContainText('Move, and button up');
  await expect(page.getByRole('region', { name: 'Rolls so far' }).getByRole('listitem')).toHaveCount(3);
  await press(page, 'Undo Move instead');
  await expect(last).toContainText('Fire, and button up');
  await expectClean(page);
});

test('looks up machine guns, loading and cavalry from a link', async ({ page }) => {
  await page.goto('#/aids/tank-house-rules?view=troops&gun=HMG&position=3&soft=5&load=towed&speed=5&moved=4');
  await expect(page.getByText('24 against defence 2')).toBeVisible();
  await expect(page.getByText('The transport pays 8')).toBeVisible();
  await expect(page.getByText('May not fire')).toBeVisible();
  await page.getByLabel('German').check();
  await expect(page.getByRole('alert')).toHaveText('German forces have no HMG.');
  await expectClean(page);
  await press(page, 'Rules');
  await expect(page.getByRole('region', { name: 'Missing from the text' })).toContainText('Sherman Crab');
});

test('shows a result clear of the navigation bar', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto('#/aids/tank-house-rules');
  await page.getByRole('radio', { name: 'FS 30°' }).check();
  await page
    .getByRole('button', { name: 'Roll the turret hit' })
    .evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await press(page, 'Roll the turret hit');
  const last = page.getByRole('status', { name: 'Last roll' });
  await expect(last).toContainText('Use the AB');
  const covered = (result: Element) => {
    const { left, bottom } = result.getBoundingClientRect();
    return !result.contains(document.elementFromPoint(left + 4, bottom - 4));
  };
  await expect.poll(() => last.evaluate(covered)).toBe(false);
});
