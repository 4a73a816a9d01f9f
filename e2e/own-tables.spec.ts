import type { Page } from '@playwright/test';
import { verifyFile } from '../lib/index.js';
import { button, nextTurn, rollTheRest, startCampaign } from './campaign-support.ts';
import { chooseFile, download, go, heading } from './files-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function paste(page: Page, text: string, understood: string) {
  await field(page, 'The table, as text').fill(text);
  await expect(page.getByText(understood)).toBeVisible();
}

async function typeDice(page: Page, step: string | RegExp, ...totals: number[]) {
  await page.getByRole('button', { name: step }).first().click();
  for (const total of totals) await button(page, String(total)).click();
}

test('with a pasted South table one die gives each zone its own weather, and the forecast follows', async ({
  page,
}) => {
  await page.goto('./#/new');
  await field(page, 'First turn').selectOption('12 Oct 1941');
  await page.getByText('Readings of the booklet').click();
  await page.getByLabel('One weather roll for both zones').check();
  await page.getByLabel('My booklet gives the South its own weather').check();
  await button(page, 'Start campaign').click();

  await paste(page, 'Dry\tMud\nOct 12-29\t1-Feb\t3-6', '"1-Feb" looks like a date');
  await paste(page, 'South\nTurns Dry Mud Limited Normal\nOCT 12–19 1–3 4–6 1 2–6', '3 cells change.');
  await page.reload();
  await expect(page.getByRole('group', { name: 'As read' }).locator('.corrected')).toHaveText([
    /^1-3/,
    /^-/,
    /^4-6/,
  ]);
  await expectClean(page);
  await button(page, 'Take this table').click();

  // The booklet has Dry on 1-4 on these turns.
  await typeDice(page, /^Type dice for weather/, 4, 4);
  await expect(page.locator('.weather-line')).toHaveText([/North.*Dry/, /South.*Mud/]);
  await page.goto('./#/plan');
  await page.getByText('Table: weather by turn').click();
  await expect(page.getByRole('row', { name: /^15 Oct 1941, South/ })).toContainText('50%');
});

test('a game made of pasted tables is played, and played on in a clean browser', async ({
  page,
  browser,
}) => {
  await page.goto('./#/games');
  await field(page, 'Game to look up').selectOption({ index: 1 });
  await link(page, /^tables$/).click();
  await expect(page.locator('.page-head')).toContainText('Smolensk');
  await link(page, 'Another game').click();
  await field(page, 'Name of the game').fill('Desert');
  await field(page, 'Sides').fill('Red, Blue');
  await field(page, 'First turn').fill('1 Jun 42');
  await field(page, 'Last turn').fill('29 Jul 42');
  await button(page, 'Make the game').click();

  const take = async (table: RegExp | undefined, text: string, understood: string) => {
    if (table) await link(page, table).click();
    await paste(page, text, understood);
    await button(page, 'Take this table').click();
  };
  await take(
    /^Weather/,
    'Turns;Clear;Sand;Limited;Normal\nJune;1-5;6;2-4;5-12\nJuly;Auto;-;2;3-12',
    'Flight, by 2d6: Limited and Normal.',
  );
  await take(/^Red supply/, 'Roll SP\n2-6 3\n7-12 5', 'Rolled with 2d6.');
  await take(/^Blue supply/, '| Die | SP |\n|---|---|\n| 1-6 | 9 |', 'Rolled with 1d6.');
  await take(/^Red repls/, 'Roll,Pax,Eq\n2-8,1,-\n9-12,2,1', '2 rows read.');
  await take(/^Red caps/, 'June July\nRail 2 3', 'The columns start on 1 Jun 1942, 1 Jul 1942.');
  await take(/^Terrain: movement/, 'Track Truck Leg\nOpen 1 1 1\nWadi +2 +4 +1', 'taken for hexsides: Wadi.');
  await take(/^Rebuilds/, 'Inf Rgt 2 pax', '1 row read.');
  await page.getByText('Add another roll').click();
  await field(page, 'Name of the roll').fill('Convoy');
  await button(page, 'Paste its table').click();
  await take(undefined, 'Die Result\n1-6 It arrives', 'Rolled with 1d6.');

  await link(page, 'Add a scenario').click();
  await field(page, 'Name').fill('Gazala');
  await field(page, 'First turn').selectOption('5 Jun 1942');
  await field(page, 'First ground').selectOption('Sand');
  await page.getByText('Red: caps, pools and dead pile').click();
  await field(page, 'Rail cap').fill('7');
  await button(page, 'Save the scenario').click();
  await expect(link(page, /Gazala/)).toBeVisible();
  await expectClean(page);
  expect((await download(page, 'Save as a file')).text).toContain('7-12: [5]');

  await page.reload();
  await link(page, /^New campaign$/).click();
  await field(page, 'Scenario').selectOption('5 Jun 1942 · Gazala');
  await button(page, 'Start campaign').click();
  await typeDice(page, /^Type dice for .*supply/i, 7);
  await rollTheRest(page);
  const sheet = page.getByRole('main');
  for (const text of [/Sand/, /5\sSP/, /9\sSP/, /It arrives/, /Rail cap\s7/])
    await expect(sheet).toContainText(text);
  for (let turn = 0; turn < 2; turn++) {
    await nextTurn(page);
    await rollTheRest(page);
  }
  await nextTurn(page);
  await page.goto('./#/campaigns');
  const exported = await download(page, 'Export Desert from 5 Jun 1942');

  const clean = await (await browser.newContext()).newPage();
  await clean.goto(new URL('#/campaigns', page.url()).href);
  await (await chooseFile(clean, exported.text)).getByRole('button', { name: 'Import', exact: true }).click();
  await expect(clean.getByRole('dialog')).toBeHidden();
  await clean.goto(new URL('#/', page.url()).href);
  await expect(clean.getByRole('heading', { level: 1 })).toContainText('15 Jun 1942');
  await button(clean, 'Roll the rest').click();
  await button(clean, 'It is me').click();
  await expect(clean.getByRole('main')).toContainText(/9\sSP/);
  await clean.context().close();
});

test('an order of arrival is pasted into an own game', async ({ page }) => {
  await page.goto('./#/games');
  await field(page, 'Name of the game').fill('Desert');
  await field(page, 'Sides').fill('Red, Blue');
  await field(page, 'First turn').fill('1 Jun 42');
  await field(page, 'Last turn').fill('29 Jul 42');
  await button(page, 'Make the game').click();
  await link(page, /^Blue order of arrival/).click();
  const text = field(page, 'Blue order of arrival, as printed');
  await text.fill((await text.getAttribute('placeholder')) ?? '');
  await button(page, 'Read it').click();
  await button(page, 'Use it').click();
  await expect(link(page, /^Red order of arrival/)).toContainText('missing');
  await page.reload();
  await expect(link(page, /^Blue order of arrival/)).toHaveText('Blue order of arrival');
});

test('"Export all" carries own games that have no campaign, and an import overwrites none', async ({
  page,
  browser,
}) => {
  for (const name of ['Desert', 'Steppe']) {
    await page.goto('./#/games');
    await field(page, 'Start from').selectOption('Smolensk: Barbarossa Derailed');
    await field(page, 'Name of the game').fill(name);
    await button(page, 'Make the game').click();
    await expect(heading(page)).toHaveText(name);
  }
  await startCampaign(page);
  await go(page, '/campaigns');
  const { text } = await download(page, 'Export all');
  expect(verifyFile(text).journals.map(({ kind }) => kind)).toEqual(['campaign', 'game', 'game']);

  const other = await browser.newPage();
  const bringIn = async (content: string) => {
    await other.goto('./#/campaigns');
    return chooseFile(other, content);
  };
  await expect(await bringIn(text.replace('"aliases":[]', '"aliases":["x"]'))).toContainText(
    'In "Desert": Event 2 was edited or damaged',
  );
  await button(other, 'Close').click();
  await bringIn(text);
  await button(other, 'Import').click();
  await expect(other.getByText('Imported 3 of 3.')).toBeVisible();
  const kept = (one: Page) =>
    one.evaluate(() =>
      Object.entries(localStorage)
        .flatMap(([key, game]) => (key.includes('.own.') && game.startsWith('{') ? game : []))
        .sort(),
    );
  expect(await kept(other)).toEqual(await kept(page));

  await go(other, '/games');
  await link(other, 'Desert').click();
  await link(other, /^Axis supply/).click();
  await button(other, 'Remove').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(heading(other)).toHaveText('Desert');
  await expect(await bringIn(text)).toContainText(/It differs from "Desert" here.*The same as "Steppe" here/);
  await button(other, 'Import').click();
  await expect(other.getByText('Imported "Desert".')).toBeVisible();
  await go(other, '/games');
  for (const name of [/^Desert$/, 'Desert (copy)', 'Steppe']) await expect(link(other, name)).toBeVisible();
  await other.close();
});
