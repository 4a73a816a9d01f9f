import type { Page } from '@playwright/test';
import { button, startCampaign } from './campaign-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const odds = (page: Page) => page.getByRole('region', { name: 'Odds' });
const verdict = (page: Page) => page.getByRole('region', { name: 'Roll', exact: true }).getByRole('status');
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function typeDice(page: Page, throws: Record<string, number>) {
  await button(page, 'Type dice').click();
  for (const [name, total] of Object.entries(throws)) {
    const pad = page.getByRole('dialog').getByRole('group', { name, exact: true });
    await pad.getByRole('button', { name: String(total), exact: true }).click();
  }
}

test('the quick way follows each keystroke, and takes real dice', async ({ page }) => {
  await page.goto('#/combat');
  await field(page, 'Defence').fill('10');
  await field(page, 'Attack').pressSequentially('9');
  await expect(odds(page).locator('strong')).toHaveText('1:1');
  await field(page, 'Attack').pressSequentially('+8');
  await expect(odds(page)).toContainText('17 against 10: Open 2:1');
  await expect(odds(page)).toContainText('8 more strength reaches 3:1');
  await field(page, 'Attacker AR').fill('5');
  await button(page, 'Less: Defender AR').click();
  // A surprise roll of 7 or more, at +3, is 21 ways in 36.
  await expect(page.locator('.chances div', { hasText: 'Attacker gains surprise' })).toContainText('58%');
  await expect(button(page, 'Roll')).toBeInViewport();

  await page.reload();
  await typeDice(page, { surprise: 8, shift: 2, combat: 3 });
  await expect(verdict(page)).toContainText('Ao1/Do1');
  await expect(verdict(page)).toContainText('If the attacker retreats, the defender may ignore its options.');
  await expect(page.locator('.lit-cell')).toHaveText('Ao1/Do1');
  await expect(page.locator('thead .lit-column')).toHaveText('4:1');
  await expectClean(page);

  await field(page, 'Attack').fill('lots');
  await expect(page.getByText('"lots" is not a strength')).toBeVisible();
  await field(page, 'Attack').fill('30');
  await expect(verdict(page)).toBeEmpty();
});

test('the lit column stays in view when another line has it in another place', async ({ page }) => {
  await page.goto('#/combat?attack=4&defence=1');
  const heading = page.locator('thead .lit-column');
  const place = () => heading.evaluate((cell: HTMLTableCellElement) => cell.cellIndex);
  const left = async () => (await heading.boundingBox())?.x ?? NaN;
  await expect.poll(left).toBeLessThan(PHONE.width / 2);
  const before = { place: await place(), left: await left() };
  await page.getByRole('group', { name: 'Terrain line' }).getByRole('radio').last().check();
  await expect.poll(place).toBeLessThan(before.place);
  await expect(heading).toHaveText('4:1');
  await expect.poll(left).toBeCloseTo(before.left, -1.5);
});

test('Back straight after a keystroke leaves the earlier entry as it was', async ({ page }) => {
  await page.goto('#/combat?attack=7&defence=7');
  await page.goto('#/combat?attack=1&defence=4');
  await expect(odds(page)).toContainText('1 against 4');
  await field(page, 'Attack').fill('30');
  await page.goBack();
  await expect(odds(page)).toContainText('7 against 7');
  await field(page, 'Attack').blur();
  await expect(page).toHaveURL(/attack=7&defence=7$/);
});

test('the full way weighs counters, and lets the defender pick', async ({ page }) => {
  await page.goto('#/combat?way=stacks&weather=dry&defenders=4.ar3.heavy');
  await button(page, 'Add an attacker').click();
  await field(page, 'Strength').fill('12');
  await page.getByRole('radio', { name: 'Armor' }).check();
  await expectClean(page);
  await button(page, 'Done').click();
  await expect(page.getByText('×1.5 Open, against anti-tank')).toBeVisible();
  await expect(odds(page)).toContainText('18 against 4');

  await page.getByLabel('Across').selectOption('Minor River');
  await expect(page.getByRole('radio', { name: 'Minor River: 6 (best)' })).toBeChecked();
  await expect(odds(page)).toContainText('6 against 4');
  await page.getByRole('radio', { name: 'Open: 18' }).check();
  await expect(odds(page)).toContainText('18 against 4');
  await expect(odds(page)).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Combat supply' })).toContainText('The attacker pays1T');
  await expectClean(page);

  await page.getByLabel('Across').selectOption('Major River');
  await expect(page.getByText('In Dry, track and truck units need a road or bridge')).toBeVisible();
  await page.getByLabel('Across').selectOption('Volga-Class');
  await expect(odds(page)).toContainText('No attack');
  await page.getByLabel('Road or bridge').selectOption('Pontoon bridge');
  await expect(odds(page)).toContainText('3 against 4');
  await expect(page.getByText('Unconfirmed.')).toBeVisible();

  await button(page, 'Barrage').click();
  await expect(page).toHaveURL(/barrage/);
  await page.reload();
  await button(page, 'Combat').click();
  await expect(odds(page)).toContainText('3 against 4');
  await button(page, 'New combat').click();
  await expect(odds(page)).toContainText('Add the attacking');
  await page.goBack();
  await expect(odds(page)).toContainText('3 against 4');
});

test('a barrage shows its shifts and cost, and asks for the extra die', async ({ page }) => {
  await page.goto('#/combat/barrage?strength=16&hedgehog=1');
  await field(page, 'Target RE').fill('8');
  await page.getByRole('radio', { name: 'Close', exact: true }).check();
  await expect(odds(page)).toContainText('25-40From 12-16, shift +2Costs 3T');
  await typeDice(page, { barrage: 8, 'step loss': 4 });
  await expect(verdict(page)).toContainText('DG and 1 step lost');
  await expect(page.locator('.lit-cell')).toHaveText('[1/2]');
  await expectClean(page);
});

test('every other chart rolls and lights its cell', async ({ page }) => {
  await page.goto('#/combat');
  const charts = ['Attrition', 'Flak', 'Air combat', 'Facility barrage', 'Capture', 'Dump blowing'];
  for (const chart of [...charts, 'Breakout', 'Air drop', 'Air base capture']) {
    await button(page, chart).click();
    await expect(page).toHaveTitle(`${chart} · Adjutant`);
    await expect(odds(page)).toContainText('%');
    await button(page, 'Roll').click();
    await expect(page.locator('.lit-cell')).toHaveCount(1);
  }
  await button(page, 'Dice').click();
  await field(page, 'Number of dice').fill('3');
  await button(page, 'Roll').click();
  await expect(verdict(page).locator('.die')).toHaveCount(3);
  await page.goto('#/combat/refit?weather=deep-freeze');
  await expect(page.locator('.combat-key dd')).toHaveText(['½', '1', '2', '3']);
  await expect(page.getByText('Unconfirmed.', { exact: true })).toBeVisible();
});

test('an open campaign gives the weather, and logs a double tap as one roll', async ({ page }) => {
  await startCampaign(page, { first: '1 Jan 1942' });
  await page.goto('#/combat?way=stacks&hex=swamp&stack1=6.ar5.armor&defenders=4.ar3');
  // The turn is in Deep Freeze, and a frozen swamp is on the Close line.
  await expect(odds(page)).toContainText('3 against 4: Close 1:1');
  await button(page, 'Roll').dblclick();
  const result = await verdict(page).locator('.big').innerText();
  await verdict(page).getByRole('link').click();
  await expect(page.getByText('Combat (3 against 4, 1:1 on the Close line')).toHaveCount(1);
  await expect(page.getByRole('main')).toContainText(`${result}. The attacker`);
});
