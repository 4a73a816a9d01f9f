import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { button, nextTurn, region, rollTheRest, startCampaign } from './campaign-support.ts';
import { chooseFile, download, go, heading, item, openFixture } from './files-support.ts';
import { expect, test } from './support.ts';

const tuesdaysIn = (stores) => stores.journals.rows.find(({ name }) => name === 'Tuesdays');

/** Stores Tuesdays again, under each of these names. */
const withCopies = (names: string[]) => (stores) => {
  const row = tuesdaysIn(stores);
  const pages = stores.pages.rows.filter(({ journal }) => journal === row.id);
  names.forEach((name, i) => {
    const id = `copy-${i}`;
    stores.journals.rows.push({ ...row, id, name, backup: undefined, changedAt: row.changedAt - 1 - i });
    stores.pages.rows.push(...pages.map((page) => ({ ...page, journal: id })));
  });
  return stores;
};

function playedElsewhere(text: string) {
  const file = test.info().outputPath('elsewhere.json');
  writeFileSync(file, text);
  execFileSync(process.execPath, ['lib/cli.cjs', 'turn', file, '--count', '2']);
  return readFileSync(file);
}

test('a newer file replaces its own campaign, not a what-if, and what is open stays open', async ({
  page,
}) => {
  // A what-if as release 1 made it, with its parent's lineage and dice.
  await openFixture(page, '/campaigns', withCopies(['Kiev first']));
  const file = playedElsewhere((await download(page, 'Export Tuesdays')).text);
  await button(page, 'Open Kiev first').click();
  await rollTheRest(page);
  await go(page, '/campaigns');
  await button(page, 'Open Tuesdays').click();
  await expect(heading(page)).toContainText('turn 25 of');
  await go(page, '/campaigns');

  const dialog = await chooseFile(page, file);
  await expect(dialog).toContainText('Newer than "Tuesdays" here');
  await expect(dialog.getByLabel('Merge')).toBeChecked();
  await dialog.getByLabel('Replace').check();
  await button(page, 'Import').click();
  await expect(item(page, 'Tuesdays')).toContainText(/current.*turn 27 of/);
  await expect(item(page, 'Kiev first')).toContainText('turn 25 of');

  await button(page, 'Bring back Tuesdays').click();
  await expect(item(page, 'Tuesdays (from the bin)')).toContainText('turn 25 of');
  await expect(item(page, 'Tuesdays')).toContainText('current');
  await page.reload();
  await expect(item(page, 'Tuesdays')).toContainText('current');
});

test('bringing a campaign back leaves open the one that stood in for it', async ({ page }) => {
  await openFixture(page, '/campaigns', withCopies(['Other']));
  await expect(item(page, 'Tuesdays')).toContainText('current');
  await button(page, 'Delete Tuesdays').click();
  await expect(item(page, 'Other')).toContainText('current');
  await button(page, 'Bring back Tuesdays').click();
  await expect(item(page, 'Tuesdays')).toBeVisible();
  await expect(item(page, 'Other')).toContainText('current');
});

test('the exports of successive turns are named for them', async ({ page }) => {
  await startCampaign(page, { name: 'Don' });
  await page.clock.setFixedTime('2030-05-06T12:00:00');
  expect((await download(page, 'Back up')).name).toMatch(/^Don-turn-1-2030-05-0\d-\d{6}\.json$/);
  await rollTheRest(page);
  await nextTurn(page);
  expect((await download(page, 'Back up')).name).toMatch(/^Don-turn-2-/);
});

test('a cut-off export of all offers its whole campaigns, and the whole turns of the last', async ({
  page,
}) => {
  await openFixture(page, '/campaigns', withCopies(['Second', 'Third']));
  const { text } = await download(page, 'Export all');
  for (const name of ['Tuesdays', 'Second', 'Third']) await button(page, `Delete ${name}`).click();
  await expect(region(page, 'Your campaigns')).toContainText('None yet');

  const dialog = await chooseFile(page, text.slice(0, -900));
  await expect(dialog.getByRole('alert')).toContainText(/In "Third": The file is cut off.*3 whole saves/);
  await button(page, 'Import').click();
  await expect(dialog).toContainText('What was whole is imported');
  await button(page, /^Keep the \d+ whole turns/).click();
  await expect(dialog).toBeHidden();
  for (const name of ['Tuesdays', 'Second']) await expect(item(page, name)).toContainText('turn 25 of');
  await expect(item(page, 'Third (rescued)')).toContainText('Dec 1941');
});

test('a desktop downloads its backup, though it has a share panel', async ({ page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { canShare: () => true, share: async () => undefined }),
  );
  await openFixture(page, '/');
  expect(JSON.parse((await download(page, 'Back up')).text).count).toBe(128);
});

test('a backup made under a clock that ran years ahead does not silence the reminder', async ({ page }) => {
  await openFixture(page, '/', (stores) => {
    tuesdaysIn(stores).backup = { at: Date.now() + 3e11, count: 127 };
    return stores;
  });
  await expect(region(page, 'Share and keep')).toContainText(
    'Time for a backup. Backed up at an unknown time',
  );
});

test('a list of 200 campaigns reads only those in view, and remembers where they stand', async ({ page }) => {
  await page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    window['read'] = new Set();
    IDBObjectStore.prototype.getAll = function (range, ...rest) {
      if (this.name === 'pages') window['read'].add((range.query ?? range).lower[0]);
      return getAll.call(this, range, ...rest);
    };
  });
  await openFixture(page, '/campaigns', withCopies(Array.from({ length: 199 }, (_, i) => `Game ${i + 1}`)));
  await expect(item(page, 'Game 2')).toContainText('turn 25 of');
  await button(page, 'Show all 200').click();
  await item(page, 'Game 199').scrollIntoViewIfNeeded();
  await expect(item(page, 'Game 199')).toContainText('turn 25 of');
  const read = await page.evaluate('read.size');
  expect(read).toBeGreaterThan(3);
  expect(read).toBeLessThan(40);

  // A standing is shown before it is stored. Writes keep their order, so it is stored once a later one is.
  await button(page, 'Delete Game 199').click();
  await expect(item(page, 'Game 199', 'Bin')).toBeVisible();
  await page.reload();
  await button(page, 'Show all 199').click();
  await expect(item(page, 'Game 198')).toContainText('turn 25 of');
  await expect(item(page, 'Game 198')).toHaveAttribute('data-checked', 'false');
});
