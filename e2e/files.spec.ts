import { execFileSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { beginJournal, chainTap } from '../src/kernel/journal.ts';
import { collectionPieces } from '../src/kernel/file.ts';
import { button, nextTurn, region, rollTheRest, startCampaign } from './campaign-support.ts';
import {
  chooseFile,
  download,
  go,
  heading,
  item,
  openFixture,
  storedEntries,
  typesOf,
} from './files-support.ts';
import { expect, expectClean, test } from './support.ts';

const adjutant = (...args: string[]) =>
  execFileSync(process.execPath, ['lib/cli.cjs', ...args], { encoding: 'utf8', maxBuffer: 1e8 });

test('178 turns go from browser to file to command line to a clean profile, and are identical', async ({
  page,
  browser,
}, info) => {
  const file = info.outputPath('campaign.json');
  await startCampaign(page, { name: 'Größer Дон' });
  await rollTheRest(page);
  await nextTurn(page);
  writeFileSync(file, (await download(page, 'Back up')).text);
  adjutant('turn', file, '--count', '176');

  await go(page, '/campaigns');
  const dialog = await chooseFile(page, readFileSync(file));
  await expect(dialog).toContainText('Newer than "Größer Дон" here (5 Oct 1941, turn 2 of 178)');
  await dialog.getByLabel('Replace').check();
  await button(page, 'Import').click();
  await expect(item(page, 'Größer Дон', 'Bin')).toContainText('turn 2 of 178');
  await button(page, 'Open Größer Дон').click();
  await rollTheRest(page);
  await button(page, 'End campaign').click();
  await expect(region(page, 'The campaign is over')).toContainText('178 turns');
  const exported = (await download(page, 'Back up')).text;
  await go(page, '/log');
  const markdown = (await download(page, 'Export as Markdown')).text;

  writeFileSync(file, exported);
  expect(adjutant('verify', file)).toMatch(/178 turns played\.\s*$/);
  expect(adjutant('log', file, '--format', 'md').trim()).toBe(markdown.trim());

  const clean = await (await browser.newContext()).newPage();
  await clean.goto('./#/campaigns');
  await expect(await chooseFile(clean, readFileSync(file))).toContainText('New to this browser');
  await button(clean, 'Import').click();
  await expect(item(clean, 'Größer Дон')).toContainText('over after 178 turns');
  expect((await download(clean, 'Export Größer Дон')).text).toBe(exported);
  await go(clean, '/log');
  const csv = await download(clean, 'Export as CSV');
  expect(csv.name).toMatch(/^Größer-Дон-log-\d{4}-\d\d-\d\d-\d{6}\.csv$/);
  expect(csv.text).toBe(`\ufeff${adjutant('log', file, '--format', 'csv')}`);
  await clean.context().close();
});

test('a database of format 1 opens; rename, delete, bring back, and empty the bin', async ({ page }) => {
  await openFixture(page, '/campaigns');
  await expect(item(page, 'Tuesdays')).toContainText('22 Dec 1941, turn 25 of 178');
  await expect(item(page, 'Tuesdays')).toContainText('changed since');
  await expect(item(page, 'Match 1', 'Other games')).toContainText('A match of 1 step');
  await expectClean(page);

  const name = '<img src=x onerror=alert(1)>';
  await button(page, 'Rename Tuesdays').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Rename').click();
  await expect(item(page, name)).toContainText(name);
  await button(page, `Delete ${name}`).click();
  await button(page, `Bring back ${name}`).click();
  await expect(item(page, name)).toContainText('turn 25 of 178');

  await button(page, 'Bring back False start').click();
  await button(page, 'Open False start').click();
  await expect(heading(page)).toContainText('5 Jun 1942');
  await go(page, '/campaigns');
  await button(page, 'Delete False start').click();
  await button(page, 'Empty the bin').click();
  await expect(page.getByRole('dialog')).toContainText('This erases "False start".');
  await button(page, 'Erase for good').click();
  await expect(region(page, 'Bin')).toBeHidden();
  expect(await storedEntries(page)).toHaveLength(128 + 2);
  await button(page, 'Open Match 1').click();
  await expect(page.getByLabel('Saved match')).toContainText('Match 1');

  await button(page, 'New, rename or delete').click();
  await button(page, 'New match').click();
  await button(page, 'Start').evaluate((element: HTMLElement) => [element.click(), element.click()]);
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'New, rename or delete').click();
  await button(page, 'Delete this match').click();
  await expect(page.getByRole('status')).toContainText('Deleted');
  await expect(page.getByLabel('Saved match').getByRole('option')).toHaveText(['Match 1']);
});

test('an import says how a file relates, and stores only what the player chooses', async ({ page }) => {
  await openFixture(page, '/campaigns');
  const all = (await download(page, 'Export all')).text;
  await expect(item(page, 'Tuesdays')).toContainText(/Backed up today(?!,)/);
  // As Notepad saves it.
  const dialog = await chooseFile(page, Buffer.from(`\ufeff${all.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(dialog).toContainText('The same as "Match 1" here');
  await expect(dialog).toContainText('The same as "Tuesdays" here');
  await expect(button(page, 'Import')).toBeDisabled();
  await expectClean(page);
  await button(page, 'Close').click();

  await button(page, 'Open Tuesdays').click();
  await rollTheRest(page);
  await go(page, '/campaigns');
  await expect(await chooseFile(page, all)).toContainText('Older than "Tuesdays" here');
  await button(page, 'Close').click();

  const file = test.info().outputPath('other.json');
  const { journals, ...envelope } = JSON.parse(all);
  writeFileSync(file, JSON.stringify({ ...envelope, ...journals.find(({ name }) => name === 'Tuesdays') }));
  adjutant('turn', file, '--roll', '7');
  await expect(await chooseFile(page, readFileSync(file))).toContainText(
    'Diverged on 22 Dec 1941 from "Tuesdays"',
  );
  await button(page, 'Import').dblclick();
  await expect(item(page, 'Tuesdays (copy)')).toContainText('turn 26 of 178');
  await expect(item(page, 'Tuesdays')).toContainText('turn 25 of 178');
  await expect(region(page, 'Your campaigns').getByRole('listitem')).toHaveCount(2);
});

test('a bad file is refused with its cause, and whole turns are offered', async ({ page }, info) => {
  await openFixture(page, '/campaigns');
  const { text } = await download(page, 'Export Tuesdays');
  const before = await storedEntries(page);
  const good = { kind: 'campaign', name: 'Good', entries: JSON.parse(text).events };
  const begun = (id) => beginJournal({ id } as never, 'Odd', { lineage: 'l', seed: 's' }, []);
  const { entries } = begun('star');
  const senseless = { ...begun('star'), entries: [...entries, ...chainTap(entries, [{ type: 'line' }])] };
  for (const [content, cause] of [
    ['{"name":"something else"}', 'not an Adjutant file'],
    [text.replace('"format":2', '"format":3'), 'from a newer Adjutant'],
    [text.replace('Kessel', 'Kettle'), 'was edited or damaged'],
    [collectionPieces([good, senseless]).join(''), 'In "Odd": Event 2 (line) is not valid'],
    [collectionPieces([good, begun('chess')]).join(''), 'only a newer Adjutant has'],
  ]) {
    await expect((await chooseFile(page, content)).getByRole('alert')).toContainText(cause);
    await button(page, 'Close').click();
  }
  const huge = info.outputPath('huge.json');
  writeFileSync(huge, '');
  truncateSync(huge, 3e9);
  await page.locator('input[type=file]').setInputFiles(huge);
  await expect(page.getByRole('alert')).toContainText('The file has 3000 MB; the limit is 100 MB');
  await button(page, 'Close').click();
  expect(await storedEntries(page)).toEqual(before);

  const cut = text.slice(0, text.indexOf('"type":"close","turn":"1941-10-12"'));
  await expect(await chooseFile(page, cut)).toContainText('The file is cut off');
  await button(page, 'Keep the 3 whole turns up to 8 Oct 1941 as a copy').click();
  await expect(item(page, 'Tuesdays (rescued)')).toContainText('12 Oct 1941, turn 4 of 178');
});

test('one tap copies a turn, and a branch starts from an earlier one', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFixture(page, '/?turn=1941-10-05');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.getByText('Track, remind, share').click();
  await button(page, 'Copy as text').click();
  await expect.poll(copied).toMatch(/^Tuesdays\n\n5 Oct 1941, turn 2 of 178\n.*Вязьма/s);
  await button(page, 'Copy as Markdown').click();
  await expect.poll(copied).toMatch(/^# Tuesdays\n\n## 5 Oct 1941/);
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Copy as text').click();
  await expect(page.getByRole('textbox', { name: 'This turn' })).toHaveValue(/Вязьма/);
  await button(page, 'Close').click();

  await button(page, 'Branch from this turn').click();
  await expect(page.getByLabel('Fresh dice')).toBeChecked();
  await button(page, 'Make the branch').click();
  await expect(page.getByRole('link', { name: 'Tuesdays (what if)' })).toBeVisible();
  await expect(heading(page)).toContainText('5 Oct 1941');
  await expect(button(page, 'Roll the rest')).toBeEnabled();
  expect(typesOf(JSON.parse((await download(page, 'Back up')).text).events).at(-1)).toBe('reseed');
  await go(page, '/campaigns');
  await expect(item(page, 'Tuesdays')).toContainText('turn 25 of 178');
});

test.describe('on an iPhone', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1',
  });

  test('the nudge names the seven days, and only a finished share counts as a backup', async ({ page }) => {
    await page.addInitScript(() => {
      const answers = ['AbortError', undefined, 'NotAllowedError'];
      Object.assign(navigator, {
        canShare: ({ files }) => files[0].type === 'text/plain',
        share: async ({ files }) => {
          Object.assign(window, { shared: [files[0].name, JSON.parse(await files[0].text()).count] });
          const refusal = answers.shift();
          if (refusal) throw new DOMException('', refusal);
        },
      });
    });
    await openFixture(page, '/');
    const tools = region(page, 'Share and keep');
    await expect(tools).toContainText(/Time for a backup.*seven days/);
    await button(page, 'Back up').click();
    await expect
      .poll(() => page.evaluate('window.shared'))
      .toEqual([expect.stringMatching(/\.json\.txt$/), 128]);
    await expect(button(page, 'Back up')).toHaveAttribute('aria-busy', 'false');
    await expect(tools).toContainText('changed since');
    await button(page, 'Back up').click();
    await expect(tools).toContainText(/Backed up today(?!,)/);
    await expect(tools).not.toContainText('Time for a backup');
    expect((await download(page, 'Back up')).name).toMatch(/^Tuesdays-.*\.json$/);
  });
});
