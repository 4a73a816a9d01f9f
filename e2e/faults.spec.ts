import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.ts';
import { button, nextTurn, region, rollTheRest, startCampaign } from './campaign-support.ts';
import {
  chooseFile,
  download,
  go,
  heading,
  item,
  openBlank,
  openFixture,
  storedEntries,
  typesOf,
} from './files-support.ts';
import { expect, expectClean, test } from './support.ts';
import { paceTaps } from './tap-clock.ts';

const alert = (page: Page) => page.getByRole('alert');
const dice = (page: Page) =>
  page.getByRole('img', { name: /^Roll / }).evaluateAll((all) => all.map((one) => one.ariaLabel));
const eventsIn = async (page: Page, name: string) => JSON.parse((await download(page, name)).text).events;
const count = (entries, type: string) => typesOf(entries).filter((one) => one === type).length;

async function secondTab(page: Page) {
  const other = await page.context().newPage();
  await other.goto('./');
  await expect(button(other, 'Roll the rest')).toBeVisible();
  return other;
}

test('the browser is killed right after a roll', async ({ baseURL }, info) => {
  const launch = () =>
    chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions(),
      baseURL,
      serviceWorkers: 'block',
    });
  const doomed = await launch();
  await paceTaps(doomed);
  const session = await doomed.browser().newBrowserCDPSession();
  const page = doomed.pages()[0];
  await startCampaign(page);
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = doomed.waitForEvent('close');
  await rollTheRest(page);
  const rolled = await dice(page);
  // Its helper processes go too, so that none can finish a write.
  for (const { id } of processInfo) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // That one has ended by itself.
    }
  }
  await closed;

  const revived = await launch();
  const again = revived.pages()[0];
  await again.goto('./');
  await expect(button(again, 'Roll the rest')).toBeDisabled();
  expect(rolled.length).toBeGreaterThan(3);
  expect(await dice(again)).toEqual(rolled);
  await revived.close();
});

test('two tabs act at once and both follow, and a double tap counts once', async ({ page }) => {
  await startCampaign(page);
  const other = await secondTab(page);
  // The buttons are tapped while a third party holds the database, so neither tab has seen the other's step.
  const atOnce = async (mine: string, theirs: string) => {
    await page.evaluate(
      () =>
        new Promise((held) => {
          const open = indexedDB.open('adjutant');
          open.onsuccess = () => {
            const store = open.result.transaction('journals', 'readwrite').objectStore('journals');
            const spin = () => void (window['hold'] && (store.count().onsuccess = spin));
            window['hold'] = true;
            held(spin());
          };
        }),
    );
    await button(page, mine).dispatchEvent('click');
    await button(other, theirs).dispatchEvent('click');
    await page.evaluate('window.hold = false');
  };
  await atOnce('Roll supply', 'Roll the rest');
  for (const tab of [page, other]) await expect(button(tab, 'Roll the rest')).toBeDisabled();
  expect(await dice(page)).toEqual(await dice(other));
  await atOnce('Next turn', 'Next turn');
  for (const tab of [page, other]) await expect(heading(tab)).toContainText('turn 2 of');

  await button(page, 'Roll the rest').evaluate((element: HTMLElement) => [element.click(), element.click()]);
  await expect(button(other, 'Roll the rest')).toBeDisabled();
  await button(page, 'Next turn').evaluate((element: HTMLElement) => [element.click(), element.click()]);
  for (const tab of [page, other]) await expect(heading(tab)).toContainText('turn 3 of');
  const stored = await storedEntries(page);
  expect(['supply', 'repls', 'close'].map((type) => count(stored, type))).toEqual([2, 2, 2]);
  for (const tab of [page, other]) await expect(alert(tab)).toBeHidden();
});

test('another tab upgrades the database', async ({ page, context }) => {
  await startCampaign(page);
  const before = await storedEntries(page);
  const newer = await context.newPage();
  await openBlank(newer);
  await newer.evaluate(
    () => new Promise((done) => (indexedDB.open('adjutant', 30).onsuccess = () => done(0))),
  );
  await expect(alert(page)).toContainText('Adjutant cannot save. A newer Adjutant');
  await rollTheRest(page);
  await expect(alert(page)).toContainText(/Not saved: 1 step.*A newer Adjutant/);
  expect(count(await eventsIn(page, 'Export'), 'supply')).toBe(1);
  expect(await storedEntries(page)).toEqual(before);
});

test('the connection closes under us, and then the storage is cleared', async ({
  page,
  context,
  baseURL,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window['connection'] = this;
      return transaction.apply(this, args);
    };
  });
  await startCampaign(page);
  await page.evaluate('connection.close()');
  await rollTheRest(page);
  await expect(alert(page)).toBeHidden();
  const before = await storedEntries(page);
  expect(count(before, 'supply')).toBe(1);

  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(baseURL).origin,
    storageTypes: 'indexeddb',
  });
  await expect(alert(page)).toContainText(/Not saved.*no longer stored in this browser/);
  await button(page, 'Try again').click();
  await expect(alert(page)).toBeHidden();
  await page.reload();
  await expect(button(page, 'Roll the rest')).toBeDisabled();
  expect(await storedEntries(page)).toEqual(before);
});

/** Opens the fixture on a really full disk, and returns the way to free it. */
async function openOnFullDisk(page: Page, baseURL: string, route: string) {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(baseURL).origin;
  // Chromium remembers for a while how much room there was, so the room is used up, not just taken away.
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 500_000 });
  await openFixture(page, route);
  await expect(heading(page)).toBeVisible();
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.evaluate(async () => {
    const open = indexedDB.open('adjutant');
    await new Promise((done) => (open.onsuccess = done));
    for (let size = 2 ** 20; size > 16;) {
      const transaction = open.result.transaction('pages', 'readwrite');
      const store = transaction.objectStore('pages');
      store.put({ journal: 'ballast', index: 0, entries: `[${' '.repeat(size)}]` });
      size /= await new Promise<number>((done) => {
        transaction.oncomplete = () => done(1);
        transaction.onabort = () => done(2);
      });
    }
    open.result.close();
  });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}

test('the disk is full', async ({ page, baseURL }) => {
  const freeSpace = await openOnFullDisk(page, baseURL, '/');
  const before = await storedEntries(page);
  await rollTheRest(page);
  await nextTurn(page);
  const warning = /Not saved: 2 steps of "Tuesdays". The storage is full/;
  await expect(alert(page)).toContainText(warning);
  await expectClean(page);
  for (const route of ['/log', '/campaigns', '/terrain', '/campaigns']) {
    await go(page, route);
    await expect(heading(page)).toHaveText(new RegExp(route.slice(1), 'i'));
    await expect(alert(page)).toContainText(warning);
  }
  await expect(item(page, 'Tuesdays')).toContainText('turn 26 of 178');
  const exported = await eventsIn(page, 'Export Tuesdays');
  expect(count(exported, 'close')).toBe(25);
  expect(await eventsIn(page, 'Export')).toEqual(exported);
  expect(await storedEntries(page)).toEqual(before);

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await freeSpace();
  await button(page, 'Bring back False start').click();
  await button(page, 'Open False start').click();
  await expect(heading(page)).toContainText('5 Jun 1942');
  await expect(alert(page)).toContainText(warning);
  await go(page, '/campaigns');
  await button(page, 'Open Tuesdays').click();
  await expect(heading(page)).toContainText('turn 26 of 178');
  await button(page, 'Try again').click();
  await expect(alert(page)).toBeHidden();
  await page.reload();
  await expect(heading(page)).toContainText('turn 26 of 178');
});

test('steps that are not saved become a copy if another tab plays on', async ({ page, baseURL }) => {
  const freeSpace = await openOnFullDisk(page, baseURL, '/');
  await rollTheRest(page);
  await nextTurn(page);
  await freeSpace();
  const other = await secondTab(page);
  await button(other, 'Roll supply').click();
  await expect(alert(page)).toContainText(/Not saved: 2 steps.*Another tab has played on/);
  await button(page, 'Save as a copy').click();
  await expect(alert(page)).toBeHidden();
  await go(page, '/campaigns');
  await expect(item(page, 'Tuesdays (other tab)')).toContainText('turn 26 of 178');
  await expect(item(page, 'Tuesdays')).toContainText('turn 25 of 178');
});

for (const [how, bar] of Object.entries({
  missing: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  barred: () => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  },
})) {
  test(`IndexedDB is ${how}`, async ({ page }) => {
    await page.addInitScript(bar);
    await page.goto('./');
    await expect(alert(page)).toContainText('Adjutant cannot save. This browser gives the app no storage');
    await button(page, 'Start campaign').click();
    await expect(alert(page).last()).toHaveText(/^This browser gives the app no storage/);
    await go(page, '/terrain');
    await expect(page.getByRole('main')).toContainText('Heavy Woods');
    await expect(alert(page)).toContainText('Look-ups still work');

    // An aid works on in memory, also after a visit to another screen.
    await go(page, '/aids/star');
    await page.getByLabel('Player 1 name').fill('Ann');
    await page.getByLabel('Player 1 name').press('Enter');
    await expect(alert(page)).toContainText('Not saved: 1 step of "Match 1"');
    await go(page, '/campaigns');
    await button(page, 'Open Match 1').click();
    await expect(button(page, /^Undo /)).toBeEnabled();
    expect(typesOf(await eventsIn(page, 'Export'))).toEqual(['begin', 'terms']);
    await button(page, 'Discard').click();
    await button(page, 'Discard for good').click();
    await expect(alert(page)).toContainText('Adjutant cannot save');
  });
}

test('one stored campaign is damaged', async ({ page }) => {
  await openFixture(page, '/', (stores) => {
    for (const row of stores.journals.rows) delete row.binnedAt;
    stores.journals.rows.find(({ name }) => name === 'False start').changedAt = 0;
    const first = stores.pages.rows.find(({ entries }) => entries.includes('Kessel'));
    first.entries = first.entries.slice(0, first.entries.indexOf('"type":"close","turn":"1941-11-01"'));
    return stores;
  });
  await expect(alert(page)).toContainText('"Tuesdays" is damaged');
  await page.getByRole('main').getByRole('link', { name: 'Campaigns' }).click();
  await expect(item(page, 'Tuesdays')).toContainText('Not whole');

  const { text } = await download(page, 'Export Tuesdays');
  expect(text).toContain('"type":"close","turn":"1941-12-19"');
  await expect(page.getByRole('status')).toContainText('it is no whole backup');
  await expect(await chooseFile(page, text)).toContainText('Keep the 9 whole turns');
  await button(page, 'Close').click();
  const all = JSON.parse((await download(page, 'Export all')).text);
  expect(all.journals.map(({ name }) => name)).toEqual(['Match 1', 'False start']);
  await expect(alert(page)).toContainText('Left out of the export, as not readable: "Tuesdays"');

  await button(page, 'Keep the 9 whole turns up to 29 Oct 1941 as a copy').click();
  await expect(region(page, 'Your campaigns')).toContainText('1 Nov 1941, turn 10 of 178');
  await button(page, 'Open False start').click();
  await rollTheRest(page);
});
