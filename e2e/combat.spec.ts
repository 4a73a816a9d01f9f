import { button, startCampaign } from './campaign-support.ts';
import { field, group, keyIn, odds, pad, radio, result, stored, throwDice } from './combat-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

test('the odds follow each key of the pad, outlive a reload, and take real dice', async ({ page }) => {
  await page.goto('#/combat');
  for (const key of ['6', 'Times 2', '1', '0', 'Times a half', 'Next', '1', '0', 'Fraction bar', '3'])
    await pad(page, key).click();
  await expect(field(page, 'Attack')).toHaveValue('6×2+10×½');
  await expect(odds(page)).toContainText('17 against 3 1/3: Open 5:1');
  await pad(page, 'Erase').click();
  await expect(odds(page)).toContainText('17 against 10: Open 2:1');
  await expect(odds(page)).toContainText('8 more strength reaches 3:1');
  await keyIn(page, 'Action rating', 2).click();
  await expect(odds(page)).toContainText('Give the Attacker AR');
  await expect(button(page, 'Roll')).toBeDisabled();
  await field(page, 'Attacker AR').fill('5');
  await expectClean(page);
  await button(page, 'Barrage').click();
  await page.reload();
  await button(page, 'Combat').click();
  await button(page, 'Why').click();
  // A surprise roll of 7 or more, at +3, is 21 ways in 36.
  await expect(page.locator('.chances div', { hasText: 'Attacker gains surprise' })).toContainText('58%');

  await throwDice(page, { surprise: 8, shift: 2, combat: 3 });
  await expect(result(page)).toContainText('2:1 → 4:1Ao1/Do1');
  await expect(
    page.getByText('If the attacker retreats, the defender may ignore its options.'),
  ).toBeVisible();
  await expect(page.locator('.lit-cell')).toHaveText('Ao1/Do1');
  await expect(page.locator('thead .lit-column')).toHaveText('4:1');
  await expect(field(page, 'Attack')).toHaveValue('');

  await button(page, 'Reverse').click();
  await expect(odds(page)).toContainText('10 against 17: Open 1:2, roll -3');
  await expect(button(page, /^Soviet rolls/)).toBeVisible();
  await field(page, 'Attack').fill('lots');
  await expect(odds(page)).toContainText('"lots" is not a strength');
});

test('a keyboard fights one combat after another, and each is logged with its setting', async ({ page }) => {
  await startCampaign(page);
  await page.goto('#/combat?side=soviet&phase=reaction');
  await page.getByLabel('Place').fill('Tula');
  await page.keyboard.press('Enter');
  await page.keyboard.type('17\n5\n5\n2\n');
  await expect(result(page)).toContainText('Tula · Overrun · 3:1');
  await page.keyboard.type('6*2\n4\n6\n4\n');
  await expect(result(page)).toContainText('Overrun · 2:1');
  const [first, second] = await stored(page, 'chart');
  expect(first).toMatchObject({ side: 'soviet', phase: 'reaction', place: 'Tula' });
  expect(second.place).toBeUndefined();

  await button(page, 'Spend SP').click();
  await button(page, '5T').click();
  await expect(button(page, 'Spent 1 SP 1T / 2T')).toBeVisible();
  expect(await stored(page, 'spend')).toMatchObject([
    { side: 'soviet', sp: 1.25 },
    { side: 'axis', sp: 0.5 },
  ]);
  await button(page, 'Undo this roll').click();
  await expect(odds(page)).toContainText('12 against 6');
});

test('Again and Reverse go by who made the last attack, and of what kind it was', async ({ page }) => {
  await startCampaign(page);
  await page.goto('#/combat?attack=17&defence=5&side=axis&phase=combat');
  await throwDice(page, { surprise: 7, combat: 7 });
  await page.goto('#/combat?side=soviet&phase=movement');
  await expect(button(page, 'Overrun')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Reverse').click();
  await expect(odds(page)).toContainText('5 against 17');
  await expect(button(page, /^Soviet rolls/)).toBeVisible();
  await button(page, 'Again').click();
  await expect(odds(page)).toContainText('17 against 5');
  await expect(button(page, /^Axis rolls/)).toBeVisible();
  await expect(button(page, 'Overrun')).toHaveAttribute('aria-pressed', 'false');
});

test('a loss goes into the books from the result', async ({ page }) => {
  await startCampaign(page);
  await page.goto('#/combat?attack=1&defence=5');
  await throwDice(page, { surprise: 7, combat: 2 });
  await expect(result(page)).toContainText('AL2/-');
  await button(page, 'Axis loss').click();
  await page.getByLabel('Unit or formation').fill('Tiger');
  await page.locator('.forces-results button').first().click();
  await button(page, 'Add').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await stored(page, 'forces')).toMatchObject([{ act: 'loss' }]);
  await expect(result(page)).toContainText('AL2/-');
});

test('the lit column stays in view when another line has it in another place', async ({ page }) => {
  await page.goto('#/combat?attack=4&defence=1');
  await button(page, 'Why').click();
  const heading = page.locator('thead .lit-column');
  const place = () => heading.evaluate((cell: HTMLTableCellElement) => cell.cellIndex);
  const left = async () => (await heading.boundingBox())?.x ?? NaN;
  await expect.poll(left).toBeLessThan(PHONE.width / 2);
  const before = { place: await place(), left: await left() };
  await radio(page, 'Extremely Close').check();
  await expect.poll(place).toBeLessThan(before.place);
  await expect(heading).toHaveText('4:1');
  await expect.poll(left).toBeCloseTo(before.left, -1.5);

  await button(page, 'Link to this').click();
  const address = await field(page, 'Address').inputValue();
  await button(page, 'Close').click();
  await page.goto('#/combat?attack=7&defence=7');
  await expect(odds(page)).toContainText('7 against 7');
  await page.goto(address);
  await expect(odds(page)).toContainText('4 against 1: Extremely Close 4:1');
});

test('counters are weighed, and the defender picks', async ({ page }) => {
  await page.goto('#/combat?way=stacks&weather=dry&defenders=4.ar3.heavy');
  await field(page, 'Counter').fill('12-3 Armor');
  await page.keyboard.press('Enter');
  await expect(odds(page)).toContainText('18 against 4');
  await expectClean(page);
  await group(page, 'Attack')
    .getByRole('button', { name: /^Change 12-3/ })
    .click();
  await expect(page.getByText('×1.5 Open, against anti-tank')).toBeVisible();
  await button(page, 'Done').click();

  await page.getByLabel('Across').selectOption('Minor River');
  await expect(odds(page)).toContainText('6 against 4');
  await button(page, 'More').click();
  await expect(radio(page, 'Minor River: 6 (best)')).toBeChecked();
  await radio(page, 'Open: 18').check();
  await expect(page.getByRole('dialog')).toContainText('The attacker pays1T');
  await button(page, 'Attack from another hex').click();
  await pad(page, '2').click();
  await expect(button(page, 'Roll')).toBeDisabled();
  await keyIn(page, 'Action rating', 3).click();
  await expect(odds(page)).toContainText('20 against 4');
  await group(page, 'Attack 2')
    .getByRole('button', { name: /^Change/ })
    .click();
  await button(page, 'Remove').click();

  await page.getByLabel('Across').selectOption('Major River');
  await expect(page.getByText('In Dry, track and truck units need a road or bridge')).toBeVisible();
  await page.getByLabel('Across').selectOption('Volga-Class');
  await expect(odds(page)).toContainText('No attack');
  await button(page, 'More').click();
  await page.getByLabel('Road or bridge').selectOption('Pontoon bridge');
  await button(page, 'Close').click();
  await expect(odds(page)).toContainText('3 against 4');
  await button(page, 'Unsure').click();
  await expect(page.getByText('Unconfirmed.')).toBeVisible();
});

test('a barrage shows its shifts and cost, and asks for the extra die', async ({ page }) => {
  await startCampaign(page);
  await page.goto('#/combat/barrage?strength=16&hedgehog=1');
  await field(page, 'Target RE').fill('8');
  await radio(page, 'Close').check();
  await expect(odds(page)).toContainText('25-40From 12-16, shift +2Costs 3T');
  await throwDice(page, { barrage: 8, 'step loss': 4 });
  await expect(result(page)).toContainText('DG and 1 step lost');
  await expect(page.locator('.lit-cell')).toHaveText('[1/2]');
  await button(page, 'Spend 3T').click();
  await expect(button(page, 'Spent 3T')).toBeVisible();
  await expectClean(page);
});

test('an air strike goes from interception through flak to the barrage', async ({ page }) => {
  await startCampaign(page);
  await page.goto('#/combat/air-strike');
  await page.getByLabel('Place').fill('Orel');
  await throwDice(page, { 'air combat': 8, loss: 1 });
  await expect(result(page)).toContainText('The defender aborts');
  await radio(page, '2 Flak').check();
  await throwDice(page, { flak: 11 });
  await expect(result(page)).toContainText('Step lost');
  await pad(page, '8').click();
  await keyIn(page, 'Aircraft, by the target’s RE', 2).click();
  await throwDice(page, { barrage: 10 });
  expect(await stored(page, 'chart')).toMatchObject([
    { chart: 'air-combat', place: 'Orel' },
    { chart: 'flak', place: 'Orel' },
    { chart: 'barrage', place: 'Orel', summary: '8-11 · DG' },
  ]);
});

test('every other chart rolls and lights its cell', async ({ page }) => {
  await page.goto('#/combat/attrition?ar=2&steps=6');
  await expect(odds(page)).toContainText('AR 26 steps, roll +3');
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
  await expect(result(page).locator('.die')).toHaveCount(3);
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
  await expect(page.getByText('Logged in')).toBeVisible();
  expect(await stored(page, 'chart')).toMatchObject([
    { title: expect.stringContaining('Combat (3 against 4, 1:1 on the Close line') },
  ]);
});
