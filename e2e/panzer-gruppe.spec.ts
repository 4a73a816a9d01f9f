import type { Page } from '@playwright/test';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function typeDice(page: Page, label: string, ...faces: number[]) {
  await press(page, `Type dice for ${label}`);
  for (const face of faces) await press(page, String(face));
}

test('plays a day, from the roster to supply, and keeps it over a reload', async ({ page }) => {
  await page.goto('#/aids/panzer-gruppe');
  await expect(page.getByText('Source: Panzer Gruppe')).toBeVisible();
  await press(page, 'Start the roster');
  const name = page.getByRole('textbox', { name: 'Name' });

  await press(page, 'Add a unit to Blue');
  await press(page, 'Add');
  await expect(page.getByRole('alert')).toHaveText('Give it a name.');
  await name.fill('25 Pz');
  await page.getByLabel('Type').selectOption('Armour');
  await page.getByLabel('Formation').fill('7 Panzer');
  await page.getByLabel('Moves as').selectOption('Mot or mech');
  await page.getByRole('textbox', { name: 'Starting SP' }).fill('five');
  await press(page, 'Add, then another');
  await expect(page.getByRole('alert')).toContainText('Give a number from 0 to 99.');
  await expect(name).toHaveValue('25 Pz');
  await page.getByText('Rate it from').click();
  await page.getByRole('textbox', { name: 'Tanks' }).fill('150');
  await press(page, 'Use as starting SP');
  await expectClean(page);
  await press(page, 'Add, then another');
  await expect(name).toHaveValue('');
  await name.fill('6 Schützen');
  await page.getByLabel('Type').selectOption('Infantry');
  await press(page, 'Add');
  await press(page, 'Add a unit to Red');
  await name.fill('<b>64 Rifle</b>');
  await press(page, 'Add');

  await press(page, 'Move');
  await page.getByLabel('Air state of Blue').selectOption('Partial inferiority');
  await typeDice(page, 'movement of 7 Panzer', 1, 3);
  await expect(page.getByRole('row', { name: /25 Pz/ })).toContainText(/3 MP.*8 MP.*12 MP/s);
  await expectClean(page);
  await press(page, '6 Schützen');
  await expect(page.getByText('Air attack on 6 Schützen. 5 → 4 SP.')).toBeVisible();

  await press(page, 'Combat');
  await page.getByRole('checkbox', { name: '25 Pz' }).check();
  await page.getByRole('checkbox', { name: '64 Rifle' }).check();
  await expect(page.getByText('10 against 6')).toBeVisible();
  await expectClean(page);
  await typeDice(page, 'the combat', 4, 1, 4);
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('Tactical victory for Blue');
  await expect(result).toContainText('<b>64 Rifle</b> (Red)3 → 1 SP, retreats');
  await press(page, 'Undo combat');
  await typeDice(page, 'the combat', 4, 1, 3);
  await expect(result).toContainText('25 Pz (Blue)Stays at 5 SP');

  await press(page, 'Day');
  await page.getByRole('checkbox', { name: 'Combat The attacker' }).check();
  await typeDice(page, 'the reorganisation of 6 Schützen (Blue)', 5);
  await page.getByRole('group', { name: 'Route of <b>64' }).getByLabel('Cut off').check();
  await press(page, 'End day 1');
  await expect(page.getByText('give the endurance of Red first')).toBeVisible();
  await page.getByRole('radio', { name: 'Average' }).check();
  await expectClean(page);
  await press(page, 'End day 1');
  await expect(page.getByRole('heading', { name: 'Day 2' })).toBeVisible();

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Day 2' })).toBeVisible();
  await press(page, 'Roster');
  await expect(page.getByRole('button', { name: '6 Schützen Infantry' })).toContainText('5 of 5 SP');
  await expect(page.getByRole('button', { name: '64 Rifle' })).toContainText('Low supply1 of 3 SP');
  await press(page, 'Undo end of day');
  await expect(page.getByRole('button', { name: '64 Rifle' })).not.toContainText('Low supply');
});

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function addUnits(page: Page, ...sides: string[]) {
  await page.goto('#/aids/panzer-gruppe?view=roster');
  for (const side of sides) {
    await press(page, `Add a unit to ${side}`);
    await field(page, 'Name').fill(`1 ${side[0]}`);
    await press(page, 'Add');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
}

async function wound(page: Page) {
  await addUnits(page, 'Blue');
  await page.getByRole('button', { name: /^1 B/ }).click();
  await field(page, 'SP now').fill('2');
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('offers armour mech movement', async ({ page }) => {
  await addUnits(page);
  await press(page, 'Add a unit to Blue');
  await page.getByLabel('Type').selectOption('Armour');
  await expect(page.getByLabel('Moves as')).toHaveValue('Mot or mech');
  await page.getByLabel('Type').selectOption('Infantry');
  await expect(page.getByLabel('Moves as')).toHaveValue('Leg or horse-drawn');
});

test('heals nothing when the starting SP pass through the SP now', async ({ page }) => {
  await wound(page);
  await page.getByRole('button', { name: /^1 B/ }).click();
  await press(page, 'Less: Starting SP');
  await press(page, 'More: Starting SP');
  await expect(field(page, 'Starting SP')).toHaveValue('3');
  await expect(field(page, 'SP now')).toHaveValue('2');
});

test('names the side of a unit that may reorganise', async ({ page }) => {
  await wound(page);
  await press(page, 'Day');
  await expect(page.getByRole('region', { name: 'Reorganise' })).toContainText('1 B (Blue)');
});

test('keeps a half-picked combat and a half-typed unit over a reload', async ({ page }) => {
  await addUnits(page, 'Blue', 'Red');
  await press(page, 'Combat');
  await page.getByRole('checkbox', { name: '1 B' }).check();
  await page.getByRole('checkbox', { name: '1 R' }).check();
  await press(page, 'Roster');
  await press(page, 'Add a unit to Red');
  await field(page, 'Name').fill('Guards');
  await page.reload();
  await press(page, 'Add a unit to Red');
  await expect(field(page, 'Name')).toHaveValue('Guards');
  await press(page, 'Discard');
  await press(page, 'Combat');
  await expect(page.getByText('3 against 6')).toBeVisible();
});
