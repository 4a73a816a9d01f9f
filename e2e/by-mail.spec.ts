import { readFileSync } from 'node:fs';
import { button, region, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { chooseFile, download, go, item, storedEntries } from './files-support.ts';
import { expect, expectClean, test } from './support.ts';

const copy = (name: string) => readFileSync(`test/fixtures/format-1/copy-${name}.json`, 'utf8');
const hashesIn = (text: string) => JSON.parse(text).events.map(({ hash }) => hash);

async function takeIn(page, text: string) {
  await go(page, '/campaigns');
  await chooseFile(page, text);
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function sendTurn(page) {
  await go(page, '/share');
  await button(page, 'Send my turn').click();
  const report = await region(page, 'Report').innerText();
  const { text } = await download(page, 'Send the file');
  await expect(button(page, 'Send the file')).toHaveAttribute('aria-busy', 'false');
  await button(page, 'Close').click();
  return { report, text };
}

test('two copies that release 1 played on merge when the player says so, and a what-if never', async ({
  page,
}) => {
  await page.goto('./');
  await takeIn(page, copy('a'));
  const whatIf = await chooseFile(page, copy('b').replace('"Two copies"', '"Two copies (what if)"'));
  await expect(whatIf).toContainText('New to this browser');
  await expect(whatIf.getByLabel('Merge')).toBeHidden();
  await button(page, 'Close').click();

  const dialog = await chooseFile(page, copy('b'));
  await expect(dialog).toContainText('merge them only if they are the same game');
  await expect(dialog.getByLabel('Add as a copy')).toBeChecked();
  await dialog.getByLabel('Merge').check();
  await expect(region(page, 'What is new')).toContainText('(undone)');
  await expectClean(page);
  expect(await storedEntries(page)).toHaveLength(35);
  await button(page, 'Import').click();
  await expect(dialog).toBeHidden();
  const merged = (await download(page, 'Export Two copies')).text;
  expect(hashesIn(merged).sort()).toEqual(
    [...new Set([...hashesIn(copy('a')), ...hashesIn(copy('b'))])].sort(),
  );
  await expect(region(page, 'Your campaigns').getByRole('listitem')).toHaveCount(1);

  await button(page, 'Open Two copies').click();
  await button(page, 'Roll the rest').click();
  await button(page, 'It is me').click();
  await expect(button(page, 'Roll the rest')).toBeDisabled();
  expect((await storedEntries(page)).at(-1)).not.toHaveProperty('seat');
});

test('a turn goes by mail with its undone rolls, and the answer joins its campaign', async ({
  page,
  browser,
}) => {
  await startCampaign(page, { name: 'Don' });
  await typeDice(page, 'supply', 2);
  await button(page, /^Undo supply/).click();
  await typeDice(page, 'supply', 12);
  const first = await sendTurn(page);
  expect(first.report).toMatch(/\(undone\) Roll 1\. Supply.*Roll 2\. Supply/s);
  expect((await sendTurn(page)).report).toBe(first.report);

  const anna = await (await browser.newContext()).newPage();
  await anna.goto('./');
  await takeIn(anna, first.text);
  await button(anna, 'Open Don').click();
  await button(anna, 'Roll the rest').click();
  await button(anna, 'Close').click();
  expect(await storedEntries(anna)).toHaveLength(hashesIn(first.text).length);
  await button(anna, 'Roll the rest').click();
  await anna.getByLabel('Your name').fill('Anna');
  await button(anna, 'Play').click();
  await expect(button(anna, 'Roll the rest')).toBeDisabled();
  const answer = await sendTurn(anna);
  await anna.context().close();

  await go(page, '/campaigns');
  await expect((await chooseFile(page, answer.text)).getByLabel('Merge')).toBeChecked();
  await expect(region(page, 'What is new')).toContainText(/Weather.*By Anna/s);
  await expect(region(page, 'What is new')).not.toContainText('Supply');
  await button(page, 'Import').click();
  await expect(item(page, 'Don')).toContainText('current');
  await expect(region(page, 'Bin')).toBeHidden();
  await go(page, '/');
  await button(page, 'Next turn').click();
  await expect(button(page, 'Roll the rest')).toBeEnabled();
  await rollTheRest(page);
  const { report } = await sendTurn(page);
  expect(report).toContain('5 Oct 1941');
  expect(report).not.toContain('(undone)');
});
