import { readFileSync } from 'node:fs';
import { chooseFile } from './files-support.ts';
import { expect, test } from './support.ts';

test('a mail in Windows-1252 with a campaign in it is offered for import', async ({ page }) => {
  const file = readFileSync('test/fixtures/format-1/campaign.json', 'utf8')
    .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace('Tuesday evenings', 'Tuesday\x92s \x96 game');
  await page.goto('./#/campaigns');
  const dialog = await chooseFile(page, Buffer.from(`Dear Hans,\n${file}\n-- \nKarl`, 'latin1'));
  await expect(dialog.getByRole('heading', { name: 'Tuesday’s – game' })).toBeVisible();
});

test('a stepper reads Arabic digits, and a label drops its marks of direction', async ({ page }) => {
  await page.goto('./#/combat/dice');
  const count = page.getByRole('textbox', { name: 'Number of dice' });
  await count.fill('١٢');
  await count.blur();
  await expect(count).toHaveValue('12');
  await page.getByLabel('What is the roll for?').fill('Frost\u202ebite');
  await expect(page.getByLabel('What is the roll for?')).toHaveValue('Frostbite');
});
