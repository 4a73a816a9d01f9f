import type { Page } from '@playwright/test';
import { chainTap } from '../src/kernel/journal.ts';
import { DESKTOP, expect, expectClean, PHONE, test } from './support.ts';

const cells = (page: Page, terrain: string) =>
  page.getByRole('row', { name: new RegExp(`^${terrain}`) }).getByRole('cell');
const key = (page: Page, name: string) =>
  page.getByRole('group').getByRole('button', { name: new RegExp(`^${name}`) });
const total = (page: Page) => page.getByRole('status', { name: 'Running cost' });

/** Tabs on until the control has the focus. */
async function tabTo(page: Page, control: ReturnType<Page['locator']>) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('The keyboard does not reach it.');
}

/** Stores a campaign on 26 Oct 1941, with Mud in the North and Dry in the South. */
async function storeCampaign(page: Page) {
  const turn = '1941-10-26';
  const maps = { gbii: 'full', eatg: 'full', cb: 'full' };
  const weather = {
    type: 'weather',
    turn,
    how: 'overruled',
    groundRoll: null,
    flightRoll: null,
    flight: 'normal',
  };
  const events = [
    { type: 'begin', kind: 'campaign', lineage: 'terrain', seed: 'terrain' },
    {
      type: 'setup',
      turn,
      game: 'case-blue',
      last: '1943-05-29',
      maps,
      options: [],
      arrivalsOnMap: true,
      doneBefore: [],
    },
    { ...weather, zones: ['north'], ground: 'mud' },
    { ...weather, zones: ['south'], ground: 'dry' },
  ];
  await page.evaluate(
    async (entries) => {
      const opening = indexedDB.open('adjutant');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction(['journals', 'pages'], 'readwrite');
      const row = { id: 'c', format: 1, kind: 'campaign', name: 'Mud', createdAt: 1, changedAt: 1 };
      writing.objectStore('journals').add({ ...row, count: entries.length, head: entries.at(-1)?.hash });
      writing.objectStore('pages').add({ journal: 'c', index: 0, entries: JSON.stringify(entries) });
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    chainTap([], events),
  );
}

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(size, () => {
    test.use({ viewport });

    test('today’s costs show at once, and follow the weather', async ({ page }) => {
      await page.goto('#/terrain');
      await expect(cells(page, 'Light Woods')).toHaveText(['2', '3', '1']);
      await expect(cells(page, 'Light Woods').nth(1)).toBeInViewport({ ratio: 1 });
      await expect(page.getByText('Dry is only a default')).toBeVisible();
      await page.getByRole('radio', { name: 'Mod Freeze' }).check();
      await expect(cells(page, 'Minor River frozen')).toHaveText(['+2', '+3', 'ne']);
      await expect(cells(page, 'Large Lake P')).toHaveText(['P', 'P', 'P']);
      await page.getByRole('radio', { name: 'Mud', exact: true }).check();
      await expect(page.getByRole('columnheader')).toHaveText([
        'Mud',
        'German Track',
        'Soviet Track',
        'Truck',
        'Leg',
      ]);
      await expect(cells(page, 'Light Woods')).toHaveText(['All', '6', 'All', '4']);
      await expect(page).toHaveURL(/weather=mud/);
      await expectClean(page);
    });

    test('a route adds up, and lives in the URL', async ({ page }) => {
      await page.goto('#/terrain?view=route&weather=dry&mobility=track&ma=8');
      for (const name of ['Secondary Road', 'Major River', 'Hills']) await key(page, name).click();
      await expect(total(page)).toContainText('Stops after hex 1. Prohibited');
      await page.getByRole('button', { name: /^2 Major River/ }).click();
      await page.getByRole('checkbox', { name: /Engineer bridge/ }).check();
      await page.getByRole('dialog').getByRole('button', { name: 'Light Woods' }).click();
      await expectClean(page);
      await page.getByRole('button', { name: 'Done' }).click();
      await page.reload();
      await expect(total(page)).toContainText('5½ of 8 MP');
      await expect(total(page)).toContainText('2 hexes, 2½ MP left.');
      await expect(total(page)).toContainText('No overrun');
      await expectClean(page);
    });

    test('a link opens the combat effects, with a terrain spelled out', async ({ page }) => {
      await page.goto('#/terrain?view=combat&weather=light mud&terrain=Mountain');
      await expect(page.getByRole('dialog')).toContainText(
        'Mech attacks at x1/2, and only along a road; defends at x1.',
      );
      await page.keyboard.press('Escape');
      await expect(page).not.toHaveURL(/terrain=/);
      await expect(cells(page, 'Major City Extremely Close')).toHaveText([
        'x1/3',
        'x1/2',
        'x1',
        'x1/3',
        'x1',
        'x1',
      ]);
      await expectClean(page);
    });
  });
}

test('the campaign gives the weather, with both zones at hand', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/terrain');
  await expect(page.getByText('only a default')).toBeVisible();
  await storeCampaign(page);
  await page.goto('#/more');
  await page.reload();
  const open = () =>
    page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Terrain' }).click();
  await open();
  await expect(page.getByText('Mud in the North, 26 Oct 1941.')).toBeVisible();
  await expect(cells(page, 'Light Woods').nth(2)).toHaveText('All');
  await expect(cells(page, 'Light Woods').nth(2)).toBeInViewport({ ratio: 1 });
  await page.getByRole('radio', { name: 'South: Dry' }).check();
  await expect(cells(page, 'Light Woods')).toHaveText(['2', '3', '1']);
  await page.goto('#/more');
  await open();
  await expect(page.getByText('Dry in the South, 26 Oct 1941.')).toBeVisible();
});

test('supply ignores the mud, and an unconfirmed reading is marked', async ({ page }) => {
  await page.goto('#/terrain?view=route&weather=mud&route=light-woods');
  await expect(total(page)).toContainText('All of 10 MP unconfirmed');
  await page.getByRole('radio', { name: 'Draw' }).check();
  await expect(total(page)).toContainText('3 of 5 MP');
});

test('a bad link says what is wrong, and shows no cost for it', async ({ page }) => {
  for (const [inputs, message] of [
    ['terrain=lite wods', /Did you mean .*Light Woods/],
    ['weather=snow', /Unknown weather "snow"/],
    ['view=route&ma=lots', /"lots" is not a number/],
    ['view=route&route=open_swmp', /Did you mean Swamp/],
  ] as const) {
    await page.goto(`#/terrain?${inputs}`);
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
    await expect(page.getByText(/\d MP/)).toHaveCount(0);
  }
  await page.getByRole('button', { name: 'Start a new route' }).click();
  await expect(total(page)).toContainText('0 of 10 MP');
});

test('it works by keyboard alone', async ({ page }) => {
  await page.goto('#/terrain');
  await tabTo(page, page.getByRole('radio', { name: 'Dry' }));
  await page.keyboard.press('ArrowRight');
  await tabTo(page, page.getByRole('button', { name: 'Explain a terrain' }));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('combobox', { name: 'Terrain' }));
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('dialog', { name: 'Light Woods in Lt Mud' })).toContainText(
    'All (the whole allowance)',
  );
  await page.keyboard.press('Escape');
  await tabTo(page, page.getByRole('button', { name: 'Route' }));
  await page.keyboard.press('Enter');
  await tabTo(page, key(page, 'Railroad'));
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(total(page)).toContainText('8 of 10 MP');
});

test('it prints the costs and their weather, without the controls', async ({ page }) => {
  await page.goto('#/terrain?weather=lt-mud');
  await page.emulateMedia({ media: 'print' });
  await expect(cells(page, 'Open')).toHaveText(['3', '8', '2']);
  await expect(page.getByRole('columnheader', { name: 'Lt Mud' })).toBeVisible();
  await expect(page.getByRole('radio').or(page.getByRole('button'))).toHaveCount(0);
});
