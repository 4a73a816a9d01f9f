import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const tap = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** Fills the open dialog by label, and saves it. */
async function save(page, fields) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    await (typeof value === 'string' ? field.fill(value) : field.selectOption(value));
  }
  await tap(dialog, 'Save');
}

async function add(page, noun, fields) {
  await tap(page, `Add ${noun}`);
  await save(page, fields);
  await expect(page.getByRole('dialog')).toBeHidden();
}

const hideTab = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });

async function typeDice(page, label, total) {
  await tap(page, `Type dice for ${label}`);
  await tap(page.getByRole('dialog'), total);
}

test('two players set up, buy in secret and score an Assault on one phone', async ({ page }) => {
  test.slow();
  const main = page.getByRole('main');
  await page.goto('#/aids/star');
  await expect(main).toContainText('Gary Fortenberry');

  await test.step('sides', async () => {
    await page.getByLabel('Player 1 name').fill('Ann');
    await page.getByLabel('Player 1 AREA rating').fill('1900');
    await page.getByLabel('Player 2 name').fill('Bob');
    await page.getByLabel('Player 2 AREA rating').fill('1500');
    await page.getByLabel('Reroll chit').check();
    await tap(page, 'Start the match');
    await typeDice(page, 'sides: Ann', '4');
    await typeDice(page, 'sides: Bob', '9');
    await expect(main).toContainText('Ann plays the Axis.');
  });

  await test.step('a chit stays secret through a reload and in the history', async () => {
    await tap(page, 'Pick the Axis chit');
    await tap(page, 'ATTACK');
    await expect(main).toContainText('Picked, face down');
    await page.reload();
    await tap(page, 'History');
    await expect(page.getByRole('dialog')).toContainText('Undo Axis chit');
    expect(page.url() + (await page.locator('body').innerHTML())).not.toMatch(/attack|idle/i);
    await tap(page, 'Close');
    await tap(page, 'Pick the Allied chit');
    await tap(page, 'IDLE');
    await tap(page, 'Show both chits');
    await expect(page.getByRole('region', { name: 'Scenario' })).toContainText('Assault');
    await expect(page.getByRole('group', { name: 'Allied defender' })).toContainText('340 purchase points');
  });

  await test.step('boards', async () => {
    await typeDice(page, 'board nearest the attacker', '3');
    await tap(page, 'Roll the rest');
    const outcomes = page.getByRole('region', { name: 'Boards' }).locator('strong');
    await expect(outcomes).toHaveText(['Turn it 180°', /it/, /it/]);
    await expectClean(page);
  });

  await test.step('the defender buys', async () => {
    await tap(page, 'Buy forces');
    await page.getByRole('button', { name: 'Open the Allied sheet' }).click();
    await tap(page, 'Add a purchase');
    await save(page, { Name: 'Sherman', Kind: { label: 'AFV' }, 'Listed price of one': '7o', Quantity: '2' });
    await expect(page.getByRole('alert')).toContainText('The price cannot be "7o"');
    await save(page, { 'Listed price of one': '70', Quantity: '200' });
    await expect(page.getByRole('alert')).toContainText('Give a whole number from 1 to 99.');
    await hideTab(page);
    await save(page, { Quantity: '2' });
    await expect(main).toContainText('260 left');
    await add(page, 'a purchase', {
      Name: 'Rifles',
      'Listed price of one': '11',
      Quantity: '10',
      Arrives: { label: 'Turn 2, 20% off' },
    });
    await expect(main).toContainText('Reinforcements: 3 points over the limit.');
    await page.getByRole('button', { name: '10 × Rifles' }).click();
    await save(page, { Arrives: { label: 'Turn 3, 30% off' } });
    await add(page, 'an objective', { Location: 'Mill', 'Points spent': '20' });
    await expect(main).toContainText('163 left');
    await expect(main).toContainText('Within limits');
    await expectClean(page);
  });

  await test.step('leaving or reloading covers the sheet, and the score gives nothing away', async () => {
    await hideTab(page);
    await page.getByRole('button', { name: 'Open the Allied sheet' }).click();
    await page.reload();
    await expect(main).toContainText('Each sheet is secret');
    expect(await page.content()).not.toMatch(/Sherman|Rifles|Mill\b/);
    await tap(page, 'Score');
    await tap(page, 'Add a unit');
    await page.getByRole('dialog').getByRole('radio', { name: 'Allied' }).check();
    expect(await page.content()).not.toMatch(/Sherman|Rifles|Mill\b/);
    await tap(page, 'Close');
  });

  await test.step('the tally', async () => {
    await tap(page, 'End the game and open the sheets');
    await tap(page, 'Show them');
    await page.getByLabel('Mill: 20 Allied points spent').selectOption({ label: 'Allied control' });
    await tap(page, 'Add a unit');
    await page.getByRole('dialog').getByRole('radio', { name: 'Allied' }).check();
    await save(page, { 'Copy from the sheet': { label: 'Sherman, 70 each' } });
    await expect(main).toContainText('Bob is ahead by 20');
    await expect(page.getByLabel('Mill: 20 Allied points spent')).toHaveValue('Allied control');
    await page.reload();
    await expect(page.getByRole('group', { name: 'Axis total' })).toContainText('80 VP');
    await expect(page.getByRole('group', { name: 'Allied total' })).toContainText('100 VP');
    await expect(page.getByLabel('Mill: 20 Allied points spent')).toHaveValue('Allied control');
    await expectClean(page);
    await tap(page, 'Undo tally change');
    await expect(main).toContainText('Bob is ahead by 90');
  });
});

async function toSheets(page) {
  await page.goto('#/aids/star');
  await tap(page, 'Start the match');
  await page.getByText('If the sides are already settled').click();
  await tap(page, 'Player 1 takes the Axis');
  for (const side of ['Axis', 'Allied']) {
    await tap(page, `Pick the ${side} chit`);
    await tap(page, 'ATTACK');
  }
  await tap(page, 'Show both chits');
  await tap(page, 'Buy forces');
}

const openSheet = (page, side) => page.getByRole('button', { name: `Open the ${side} sheet` }).click();

test('undo and redo change only the sheet that is open', async ({ page }) => {
  await toSheets(page);
  await openSheet(page, 'Axis');
  await add(page, 'a purchase', { Name: 'Tiger', 'Listed price of one': '90' });
  await tap(page, 'Cover');
  await openSheet(page, 'Allied');
  await tap(page, 'Undo Axis sheet change');
  await expect(page.getByText('That would change the Axis sheet')).toBeVisible();
  await tap(page, 'Cover');
  await openSheet(page, 'Axis');
  await expect(page.getByRole('main')).toContainText('310 left');
  await tap(page, 'Undo Axis sheet change');
  await expect(page.getByRole('main')).toContainText('400 left');
  await tap(page, 'Cover');
  await tap(page, 'Redo Axis sheet change');
  await openSheet(page, 'Axis');
  await expect(page.getByRole('main')).toContainText('400 left');
});

test('a sheet has no controls on paper, or after the game', async ({ page }) => {
  await toSheets(page);
  await openSheet(page, 'Axis');
  await page.getByLabel('Extra leader').selectOption('9-2 for 15');
  const controls = page.locator('main .columns').locator('input, select, button').filter({ visible: true });
  await page.emulateMedia({ media: 'print' });
  await expect(controls).toHaveCount(0);
  await expect(page.getByText('9-2', { exact: true })).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await tap(page, 'Score');
  await tap(page, 'End the game and open the sheets');
  await tap(page, 'Show them');
  await tap(page, 'Buy');
  await openSheet(page, 'Axis');
  await expect(controls).toHaveCount(1);
  await expect(controls).toHaveAccessibleName('Print this sheet');
});

test('a half-typed purchase outlasts a reload, for its own side alone', async ({ page }) => {
  const name = page.getByLabel('Name', { exact: true });
  await toSheets(page);
  await openSheet(page, 'Axis');
  await tap(page, 'Add a purchase');
  await name.fill('Tiger');
  await page.reload();
  await openSheet(page, 'Allied');
  await tap(page, 'Add a purchase');
  await expect(name).toHaveValue('');
  expect(page.url() + (await page.content())).not.toContain('Tiger');
  await tap(page, 'Close');
  await tap(page, 'Cover');
  await openSheet(page, 'Axis');
  await tap(page, 'Add a purchase');
  await expect(name).toHaveValue('Tiger');
  await save(page, { 'Listed price of one': '90' });
  await tap(page, 'Add a purchase');
  await expect(name).toHaveValue('');
});

test('the players of a match that is not yet started outlast a reload', async ({ page }) => {
  await page.goto('#/aids/star');
  await page.getByLabel('Player 2 name').fill('Bob');
  await page.reload();
  await expect(page.getByLabel('Player 2 name')).toHaveValue('Bob');
  await tap(page, 'Start the match');
  await page.getByRole('button', { name: 'New, rename or delete' }).click();
  await tap(page, 'New match');
  await tap(page, 'Start');
  await expect(page.getByLabel('Player 2 name')).toHaveValue('');
});
