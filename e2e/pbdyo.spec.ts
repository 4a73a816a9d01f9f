import type { Page } from '@playwright/test';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Parts of the roster' }).getByRole('button', { name }).click();
const status = (page: Page) => page.locator('.pbdyo-status');
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
async function type(page: Page, name: string, value: string) {
  const field = page.getByRole('textbox', { name, exact: true });
  await field.fill(value);
  await field.blur();
}
const choose = (page: Page, group: string, name: string) =>
  page.getByRole('group', { name: group }).getByRole('radio', { name }).check();

test('a legal Polish force for TAC 4 is built, survives a reload and prints', async ({ page }) => {
  await page.goto('#/aids/pbdyo');
  await expect(page.getByText('Tactiques magazine')).toBeVisible();
  await page.getByRole('button', { name: 'Polish, 35 SPP' }).click();
  await expect(page.getByText('our source has lost them')).toBeVisible();

  await tab(page, 'Buy');
  await type(page, 'I1 Rifle Platoon', '4');
  await expect(status(page)).toContainText('27 SPP left');
  await choose(page, 'Kind of group', 'OBA');
  await page.getByRole('button', { name: 'More: O1' }).click();
  await expect(page.getByText('1 at +50%')).toBeVisible();
  await expect(status(page)).toContainText('21 SPP left');
  await page.getByRole('button', { name: 'Add extras' }).click();
  await choose(page, 'Ammunition', 'Plentiful');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(status(page)).toContainText('20 SPP left');
  await expectClean(page);

  // Elite platoons that arrive on turn 4 lift the surcharge from the artillery.
  await tab(page, 'Modules');
  await page.getByRole('button', { name: 'Turn 4 ×2' }).click();
  await type(page, 'SPP set aside', '7');
  await expect(region(page, 'Turn 4')).toContainText('14 SPP left');
  await page.getByRole('button', { name: 'Buy for turn 4' }).click();
  await choose(page, 'Kind of group', 'Infantry');
  await type(page, 'I2 Elite Rifle Platoon', '4');
  await expect(status(page)).toContainText('15 SPP left');

  await tab(page, 'Defences');
  await choose(page, 'ELR', '4');
  await choose(page, 'SAN', '3');
  await type(page, 'Trench', '9');
  await expect(page.getByText('Fortifications cost 7 SPP; the most is 6.')).toBeVisible();
  await expect(status(page)).toContainText('1 problem');
  await page.getByRole('button', { name: 'Undo fortifications' }).click();
  await expect(status(page)).toContainText('7 SPP left');
  await type(page, 'Trench', '8');

  await page.getByRole('button', { name: 'Answer 1 question' }).click();
  await choose(page, 'Class of the 4-4-7', '1st or 2nd line');
  await expect(region(page, 'Leaders')).toContainText('9-1, 8-1, 2 × 8-0, 7-0');
  await tab(page, 'Roster');

  await page.reload();
  await expect(status(page)).toHaveText(/^1 SPP left of 35.*Turn 4: 0 SPP left.*Legal$/);
  await expect(page.getByText('ELR 4 · SAN 3')).toBeVisible();
  await expect(region(page, 'At start')).toContainText('Plentiful ammunition');
  await expect(region(page, 'Turn 4')).toContainText('12 × 4-5-8');
  await expectClean(page);

  await page.emulateMedia({ media: 'print' });
  await expect(region(page, 'Fortifications')).toContainText('8 × Trench');
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('terms that make no sense are refused with the reason, and nothing typed is lost', async ({ page }) => {
  await page.goto('#/aids/pbdyo');
  await page.getByRole('button', { name: 'Set your own terms' }).click();
  await page.getByRole('combobox', { name: 'List' }).selectOption('German, East Front 1945');
  await type(page, 'Base budget', '80');
  await type(page, 'Base ELR', '5');
  await page.getByRole('button', { name: 'Use these terms' }).click();
  await expect(page.getByRole('alert')).toHaveText('The highest ELR (3) is below the lowest (5).');
  await type(page, 'Highest ELR', '5');
  await page.getByRole('button', { name: 'Use these terms' }).click();
  await expect(status(page)).toContainText('80 SPP left');

  await tab(page, 'Buy');
  await type(page, 'I1 SS Infantry Platoon', 'many');
  await expect(page.getByRole('alert')).toContainText('Give a whole number from 0 to 50.');
});

test('a typed count is one undo step, and keeps the extras of the copies already bought', async ({
  page,
}) => {
  await page.goto('#/aids/pbdyo');
  await page.getByRole('button', { name: 'Japanese, 70 SPP' }).click();
  await tab(page, 'Buy');
  const count = page.getByRole('textbox', { name: /^I1 / });
  await count.fill('3');
  await count.press('Enter');
  await page.getByRole('button', { name: 'Add MOL' }).click();
  await type(page, 'Groups with MOL', '3');
  await page.getByRole('button', { name: 'Close' }).click();
  // Each platoon costs 4, and its MOL 0.5.
  await expect(status(page)).toContainText('56.5 SPP left');

  await count.click();
  await count.pressSequentially('12');
  await count.press('Enter');
  await expect(status(page)).toContainText('20.5 SPP left');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(count).toHaveValue('3');

  await count.fill('10');
  await page.getByRole('button', { name: /^More: I1 / }).click();
  await expect(status(page)).toContainText('24.5 SPP left');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(status(page)).toContainText('56.5 SPP left');
});

test('keeps half-set terms over a reload', async ({ page }) => {
  const open = () => page.getByRole('button', { name: /own terms/i }).click();
  const budget = page.getByRole('textbox', { name: 'Base budget' });
  await page.goto('#/aids/pbdyo');
  await open();
  await budget.fill('85');
  await page.reload();
  await open();
  await expect(budget).toHaveValue('85');
});
