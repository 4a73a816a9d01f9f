import { region, startCampaign } from './campaign-support.ts';
import { DESKTOP, expect, expectClean, PHONE, test } from './support.ts';

const open = (page, query = '') => page.goto(`#/arrivals${query && `?${query}`}`);
const button = (page, name) => page.getByRole('button', { name });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** Presses Tab until the control has the focus. */
async function tabTo(page, control) {
  const target = await control.elementHandle();
  for (let i = 0; i < 60; i++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never reached the control');
}

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(size, () => {
    test.use({ viewport });

    test('a turn’s deep link shows what applies, and folds the rest away', async ({ page }) => {
      await open(page, 'date=1942-08-26&maps=cb');
      await expect(heading(page, 'Remove from CB')).toBeVisible();
      await expect(link(page, '14-3-3 Rum Inf Div (5 Rum)')).toBeHidden();
      await page.getByText('2 entries do not apply').click();
      await expect(link(page, '14-3-3 Rum Inf Div (5 Rum)')).toBeVisible();
      await expect(page.getByText('EatG is not in play.').first()).toBeVisible();
      await expectClean(page);
    });

    test('a search’s deep link keeps look-alikes apart, and leads to a unit’s page', async ({ page }) => {
      await open(page, 'q=551');
      await expect(region(page, 'Search results').getByRole('link')).toHaveText([
        /Pol Bn/,
        /Ukrainian Ost Bn/,
      ]);
      await page.getByRole('link', { name: 'Pol Bn (551)' }).click();
      await page.getByText('1 look-alike').click();
      await expect(page.getByRole('link', { name: 'Ukrainian Ost Bn (551)' })).toBeVisible();
      await expectClean(page);
      await link(page, 'Cost to rebuild').click();
      await expect(region(page, '1-3-2 Pol Bn (551)')).toContainText('1 Pax rebuilds two');
    });

    test('a formation’s deep link shows its history, and its place on a date', async ({ page }) => {
      await open(page, 'unit=23-pz-div&date=1942-07-22&maps=cb');
      await expect(region(page, 'History').getByRole('listitem')).toHaveText([
        /^1 May 1942Does not apply/,
        /^22 Jul 1942Arrive on CB/,
        /^22 Oct 1942Arrive on CB/,
        /^29 Nov 1942Remove from CB/,
        /^1 Apr 1943Does not apply/,
      ]);
      await expect(page.getByText('On CB since 22 Jul 1942.')).toBeVisible();
      await button(page, 'Previous turn').click();
      await expect(page.getByText('On EatG since 1 May 1942.')).toBeVisible();
      expect((await link(page, '23 Pz Div').first().boundingBox())?.height).toBeGreaterThanOrEqual(44);
      await link(page, 'Cost to rebuild').click();
      await expect(region(page, '23 Pz Div')).toContainText('126 PG Rgt1 Eq + 1 Pax');
    });

    test('the pull sheet’s deep link prints in black and white, without the controls', async ({ page }) => {
      await page.emulateMedia({ colorScheme: 'dark' });
      await open(page, 'view=pull-sheet&date=1942-08-22&to=1942-08-26');
      const pull = region(page, 'Pull from the trays');
      await expect(pull.getByRole('heading', { level: 3 })).toHaveText(['German', 'Rumanian']);
      await expect(pull.getByRole('heading', { level: 4 })).toHaveText([
        'Security',
        '1 Rum Pz Div',
        'Infantry',
      ]);
      await expect(region(page, 'Take off the maps').getByLabel('Inf Div (132) 26 Aug · CB')).toBeVisible();
      await expectClean(page);
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('nav:visible, button:visible, select:visible')).toHaveCount(0);
      await expect(page.getByText('22 Aug 1942 to 26 Aug 1942 · GBII, EatG, CB')).toBeVisible();
      const colours = await page.evaluate(() =>
        [...document.querySelectorAll('body, main *')]
          .filter((element) => element.checkVisibility())
          .flatMap((element) => [getComputedStyle(element).color, getComputedStyle(element).backgroundColor]),
      );
      expect(colours.filter((colour) => !/^rgba?\((\d+), \1, \1\b/.test(colour))).toEqual([]);
      await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    });
  });
}

test('it starts from the open campaign, and any turn is three taps from the turn sheet', async ({ page }) => {
  await startCampaign(page, { first: '22 Jul 1942', maps: { GBII: 'Out' } });
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Arrivals' }).click();
  await expect(heading(page, '22 Jul 1942')).toBeVisible();
  await expect(page.getByText('For EatG, CB')).toBeVisible();
  await expect(button(page, /^May 1943/)).toBeInViewport();
  const reachable = await page.getByRole('group', { name: 'Months' }).evaluate((months) =>
    [...months.querySelectorAll('[aria-pressed]')].flatMap((month) => {
      month.click();
      return [...document.querySelectorAll('.arrivals-days [aria-pressed]')].map((day) => day.ariaLabel);
    }),
  );
  expect(new Set(reachable).size).toBe(178);
  await button(page, /^Aug 1942/).click();
  await button(page, '26 Aug 1942, 3 counters').click();
  await expect(link(page, '14-3-3 Rum Inf Div (5 Rum)')).toBeInViewport();
  await expect(page).toHaveURL(/date=1942-08-26$/);
  await button(page, 'Next turn').click();
  await expect(heading(page, '29 Aug 1942')).toBeVisible();
});

test('the switch, the maps and the filters change the answer, and survive a reload', async ({ page }) => {
  await open(page, 'date=1942-08-29');
  await button(page, 'Maps, filters').click();
  await page.getByRole('group', { name: 'EatG' }).getByLabel('Out').check();
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Remove from CB']);
  await page.getByRole('group', { name: 'GBII' }).getByLabel('Out').check();
  await page.getByRole('group', { name: /^CB/ }).getByLabel('Out').check();
  await expect(page.getByText('No map set is in play.')).toBeVisible();
  await expect(page).toHaveURL(/maps=cb$/);
  await page.getByLabel('As scheduled').check();
  await expect(page.getByRole('heading', { level: 3 })).toHaveText([
    'Remove from EatG',
    'Transfer from CB to EatG',
  ]);
  await button(page, 'Whole month').click();
  await page.getByLabel('Map set').selectOption('EatG');
  await page.getByLabel('Effect').selectOption('Arrive');
  await page.getByLabel('Nationality').selectOption('Italian');
  await page.getByLabel('Unit type').selectOption('HQ');
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['1 Aug 1942', '8 Aug 1942']);
  await expect(page.locator('.arrivals-counter')).toHaveCount(2);
  await button(page, 'Clear filters').click();
  await expect(link(page, 'Dora RR Gun Bn')).toBeVisible();
});

test('a range is picked on the calendar, and the whole war is drawn as it is needed', async ({ page }) => {
  await open(page, 'date=1942-08-29');
  await button(page, 'Range').click();
  await button(page, /^Sep 1942/).click();
  await button(page, /^5 Sep 1942/).click();
  await link(page, 'Pull sheet').click();
  await expect(page.getByText('29 Aug 1942 to 5 Sep 1942')).toBeVisible();
  await button(page, 'More: Turns').click();
  await expect(page).toHaveURL(/to=1942-09-08/);
  await link(page, 'Calendar').click();
  await button(page, 'All turns').click();
  await expect(heading(page, '1 Oct 1941')).toBeVisible();
  await expect(heading(page, '26 Oct 1941')).toBeHidden();
  await button(page, 'Show more').scrollIntoViewIfNeeded();
  await expect(heading(page, '26 Oct 1941')).toBeVisible();
});

test('the keyboard alone reaches a turn, a counter and a search result', async ({ page }) => {
  await open(page, 'maps=cb');
  for (const control of [
    button(page, /^Aug 1942/),
    button(page, /^26 Aug/),
    link(page, '20-4-3 Inf Div (132)'),
  ]) {
    await tabTo(page, control);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('Out of the game since 26 Aug 1942.')).toBeVisible();
  await tabTo(page, link(page, 'Calendar'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('searchbox'));
  await page.keyboard.type('sherer kg');
  await expect(region(page, 'Search results').getByRole('link')).toHaveText([/Scherer/]);
  await page.keyboard.press('Enter');
  await expect(heading(page, '(10)-5-0 Sec KG (Scherer)')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('sherer kg');
});

test('a bad address is named, and gets no answer until it is put right', async ({ page }) => {
  for (const [query, message] of [
    ['date=1942-08-02', 'The turns on either side are 1 Aug 1942 and 5 Aug 1942'],
    ['date=1942-08-05&to=1942-08-01', 'is before the start'],
    ['nation=martian', 'Unknown nationality "martian"'],
    ['date=1942-08-01&maps=kursk', 'Unknown map set "kursk"'],
  ]) {
    await open(page, query);
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
    await expect(page.locator('.arrivals-turn')).toHaveCount(0);
  }
  await button(page, 'Use the default instead').click();
  await expect(heading(page, '1 Aug 1942')).toBeVisible();
  await open(page, 'unit=Schreer');
  await expect(page.getByText('Unknown unit "Schreer"')).toBeVisible();
  await page.getByRole('link', { name: 'Scherer' }).click();
  await expect(region(page, 'History')).toContainText('1 Nov 1941');
});
