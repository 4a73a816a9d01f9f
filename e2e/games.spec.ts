import { readFileSync } from 'node:fs';
import { button, nextTurn, region, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { expect, expectClean, test } from './support.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });
const choose = (page, game: string) => page.getByLabel('Game', { exact: true }).selectOption(game);

/** Two presses a turn, made in the page, as a round trip for each would take minutes. */
async function playToTheEnd(page) {
  await page.evaluate(async () => {
    const find = (text) => [...document.querySelectorAll('button')].find((one) => one.textContent === text);
    const until = async (done) => {
      while (!done()) await new Promise((resolve) => setTimeout(resolve, 5));
    };
    for (;;) {
      find('Roll the rest').click();
      await until(() => find('Roll the rest').disabled);
      if (find('End campaign')) return;
      const before = document.querySelector('h1').textContent;
      find('Next turn').click();
      await until(() => document.querySelector('h1').textContent !== before);
    }
  });
  await button(page, 'End campaign').click();
}

for (const [game, end] of [
  ['Smolensk: Barbarossa Derailed', '19 turns, from 8 Jul 1941 to 8 Sep 1941'],
  ['The Third Winter', '63 turns, from 26 Sep 1943 to 26 Apr 1944'],
  ['Beyond the Rhine', '70 turns, from 5 Sep 1944 to 29 Apr 1945'],
]) {
  test(`${game} plays to its end in two taps a turn`, async ({ page }) => {
    await startCampaign(page, { game });
    await playToTheEnd(page);
    await expect(region(page, 'The campaign is over')).toContainText(end);
  });
}

test("The Third Winter's third freeze ices the river from the next turn on", async ({ page }) => {
  await startCampaign(page, { game: 'The Third Winter', first: '1 Dec 1943' });
  const weather = region(page, 'Weather');
  for (const said of [
    '1 Freeze turn of the 3',
    '2 Freeze turns of the 3',
    'iced from the next turn on',
    /Frozen:[^.]*Volga/,
  ]) {
    await button(page, 'Weather: table and overrule').click();
    await page.getByText('Set it by hand').click();
    await page.getByRole('combobox', { name: 'Ground' }).selectOption('Freeze');
    await button(page, 'Use this').click();
    await expect(weather).toContainText(said);
    if (typeof said === 'string') await expect(weather).not.toContainText(/Frozen:[^.]*Volga/);
    await rollTheRest(page);
    await nextTurn(page);
  }
});

test('a later start can have ice on the river already', async ({ page }) => {
  await page.goto('./');
  await choose(page, 'The Third Winter');
  await expect(page.getByLabel('First turn', { exact: true })).toHaveValue('26 Sep 1943');
  await expect(page.getByLabel('River ice')).toBeHidden();
  await page.getByLabel('Scenario').selectOption('5 Jan 1944 · Kirovograd: Armor Defense');
  await page.getByLabel('River ice').check();
  await button(page, 'Start campaign').click();
  await expect(region(page, 'Scenario')).toContainText('Soviet is the first player');
  await button(page, 'Record weather').click();
  await expect(region(page, 'Weather')).toContainText(/Freeze.*Limited flight.*Frozen:[^.]*Volga/);
});

test('an invented game plays from its file, and a broken one has each fault listed', async ({ page }) => {
  const text = readFileSync('test/fixtures/games/tiny.yaml', 'utf8');
  const give = (yaml: string) =>
    page
      .getByLabel('Game file')
      .setInputFiles({ name: 'tiny.yaml', mimeType: 'text/plain', buffer: Buffer.from(yaml) });
  await page.goto('./');
  await choose(page, 'From a file');
  await give(text.replace('4-6: [5]', '4-6: [five]').replace('1-3: [4]', '1-3: [4, 4]'));
  await expect(page.getByRole('alert')).toContainText(/red\/supply: row 4-6.*"five".*blue\/supply: row 1-3/);
  await expect(page.getByRole('alert')).toContainText('check again afterwards');
  await expect(button(page, 'Start campaign')).toBeHidden();
  await give(text);
  await button(page, 'Start campaign').click();
  await expect(heading(page)).toHaveText('3 Mar 1950 turn 1 of 6');
  await expect(region(page, 'Red supply')).toContainText('Waits for the weather');
  await typeDice(page, 'weather', 10, 11);
  await expect(region(page, 'Weather')).toContainText(/10.*Bog.*Fog.*Wheels stay on the roads/);
  await typeDice(page, 'red supply', 8);
  await expect(region(page, 'Red supply')).toContainText(/5 SP.*Modified roll 6/);
  await button(page, 'Red supply: table and overrule').click();
  await expect(page.getByRole('dialog')).toContainText(/Bog-2/);
  await page.keyboard.press('Escape');
  await typeDice(page, 'red repls', 41);
  await expect(region(page, 'Red repls')).toContainText('2 Foot, 1 Horse');
  for (let turn = 1; turn < 6; turn++) {
    await expect(region(page, 'Truce')).toHaveCount(turn === 2 ? 1 : 0);
    await rollTheRest(page);
    await nextTurn(page);
  }
  await rollTheRest(page);
  await button(page, 'Enter blue omens').click();
  await page.getByLabel('Result').fill('A comet');
  await button(page, 'Use this').click();
  await button(page, 'End campaign').click();
  await expect(region(page, 'The campaign is over')).toBeVisible();
  await page.goto('./#/log');
  await expect(region(page, '23 Apr 1950')).toContainText('Blue omens: A comet');
});

test('any OCS game is entered by hand, and reopens after a reload', async ({ page }) => {
  await page.goto('./');
  await choose(page, 'Any OCS game');
  await page.getByLabel('Name of the game').fill('Tunisia II');
  await page.getByLabel('Sides').fill('Axis, Allied');
  await page.getByLabel('First turn', { exact: true }).fill('14 Nov 42');
  await page.getByLabel('Last turn').fill('May 29, 1943');
  await button(page, 'Start campaign').click();
  await expect(page.getByRole('alert')).toContainText('14 Nov 1942 is not a turn');
  await page.getByLabel('First turn', { exact: true }).fill('15 Nov 42');
  await button(page, 'Start campaign').click();
  await expect(heading(page)).toContainText('15 Nov 1942');
  await page.getByLabel('Mud').check();
  for (const [side, sp] of [
    ['axis', '7'],
    ['allied', '12'],
  ]) {
    await button(page, `Enter ${side} supply`).click();
    await button(page, sp).click();
    await expect(button(page, `Enter ${side} supply`)).toBeHidden();
  }
  await expectClean(page);
  await nextTurn(page);
  for (let turn = 0; turn < 2; turn++) {
    for (const same of ['Mud, Normal flight again', '7 SP again', '12 SP again']) {
      await button(page, same).click();
      await expect(button(page, same)).toBeHidden();
    }
    await nextTurn(page);
  }
  await page.reload();
  await expect(heading(page)).toContainText('26 Nov 1942 turn 4');
  await button(page, 'Earlier turn').click();
  await expect(region(page, 'Weather')).toContainText('Mud');
  await expect(region(page, 'Allied supply')).toContainText('12 SP');
});

test('a Case Blue player requests nothing of another game, until one is chosen', async ({ page }) => {
  const bodies: Promise<string>[] = [];
  page.on('response', (response) => bodies.push(response.text()));
  // Words that only each game's own tables have.
  const marks = ['Frontal Reserves', 'Antwerpen', 'Kirovograd', 'Maikop'];
  const seen = async () => {
    const all = (await Promise.all(bodies)).join();
    return marks.filter((mark) => all.includes(mark));
  };
  await page.goto('./');
  await button(page, 'Start campaign').click();
  await rollTheRest(page);
  expect(await seen()).toEqual(['Maikop']);
  await page.goto('./#/new');
  await choose(page, 'Beyond the Rhine');
  await expect(page.getByLabel('First turn', { exact: true })).toHaveValue('5 Sep 1944');
  expect(await seen()).toEqual(['Antwerpen', 'Maikop']);
});

test('the look-ups show the game chosen at set-up, which says what it lacks', async ({ page }) => {
  await page.goto('./');
  await choose(page, 'Beyond the Rhine');
  await expect(page.getByLabel('First turn', { exact: true })).toHaveValue('5 Sep 1944');
  await page.getByText('How far it is checked').click();
  await expect(page.getByText('It lacks the orders of arrival')).toBeVisible();
  await page.goto('./#/tables');
  await expect(page.getByRole('link', { name: /Commonwealth supply/i }).first()).toBeVisible();
});
