import type { Page } from '@playwright/test';
import { button, nextTurn, rollTheRest, startCampaign } from './campaign-support.ts';
import { go, heading } from './files-support.ts';
import { expect, test } from './support.ts';

const bar = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

test('a note outlasts a tap outside and a reload, but not Discard, and stays with its campaign', async ({
  page,
}) => {
  const open = () => button(page, /note/i).click();
  await startCampaign(page);
  await open();
  await field(page, 'Note').fill('Hold Orel');
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await open();
  await expect(field(page, 'Note')).toHaveValue('Hold Orel');
  await button(page, 'Discard').click();
  await open();
  await expect(field(page, 'Note')).toHaveValue('');
  await field(page, 'Note').fill('Hold Tula');
  await startCampaign(page, { name: 'Another' });
  await open();
  await expect(field(page, 'Note')).toHaveValue('');
});

test('a set-up is kept until it is started, and one that does not fit is ignored', async ({ page }) => {
  await page.goto('./#/new');
  await field(page, 'Name').fill('Tuesday');
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('Tuesday');
  await page.evaluate(() => {
    const key = 'adjutant.draft.setup.case-blue';
    sessionStorage.setItem(key, sessionStorage.getItem(key).replace('1941-10-01', '1066-10-14'));
  });
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('');
  await startCampaign(page, { name: 'Friday' });
  await go(page, '/new');
  await expect(field(page, 'Name')).toHaveValue('');
});

test('with storage barred, a draft still outlasts navigation', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Barred', 'SecurityError');
      },
    }),
  );
  await page.goto('./#/new');
  await field(page, 'Name').fill('Tuesday');
  await bar(page, 'More').click();
  await expect(heading(page)).toHaveText('More');
  await page.goBack();
  await expect(field(page, 'Name')).toHaveValue('Tuesday');
});

test('the bar leads back to a battle, until the turn ends', async ({ page }) => {
  await startCampaign(page);
  await bar(page, 'Combat').click();
  await field(page, 'Attack').fill('24');
  await field(page, 'Defence').fill('7');
  await bar(page, 'Terrain').click();
  await expect(page).toHaveTitle(/Terrain/);
  await page.reload();
  for (let taps = 0; taps < 2; taps++) {
    await bar(page, 'Combat').click();
    await expect(field(page, 'Attack')).toHaveValue('24');
    await expect(field(page, 'Defence')).toHaveValue('7');
  }
  await bar(page, 'Turn').click();
  await rollTheRest(page);
  await nextTurn(page);
  await bar(page, 'Combat').click();
  await expect(field(page, 'Attack')).toHaveValue('');
});

test('a battle and a note outlast the closing of the app', async ({ page, context }) => {
  await startCampaign(page);
  await button(page, /note/i).click();
  await field(page, 'Note').fill('Hold Orel');
  await page.mouse.click(5, 5);
  await bar(page, 'Combat').click();
  await field(page, 'Attack').fill('24');
  const again = await context.newPage();
  await again.goto('./#/combat');
  await expect(field(again, 'Attack')).toHaveValue('24');
  await bar(again, 'Turn').click();
  await button(again, /note/i).click();
  await expect(field(again, 'Note')).toHaveValue('Hold Orel');
});

test('Back returns to the place in a list', async ({ page }) => {
  await page.goto('./#/tables');
  const link = page.locator('main a[href^="#/tables/"]').last();
  await link.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(100);
  await link.click();
  await expect(page).toHaveURL(/tables\//);
  await bar(page, 'More').click();
  await expect(heading(page)).toHaveText('More');
  await page.evaluate(() => history.go(-2));
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
});

test('an address with too many slashes, or none, finds its screen', async ({ page }) => {
  await page.goto('./#//log');
  await expect(heading(page)).toHaveText('Log');
  await go(page, 'more');
  await expect(heading(page)).toHaveText('More');
});
