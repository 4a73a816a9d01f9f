// Every screen and each of its tabs, offline. With SCREENSHOTS set to a folder, a picture of each is saved there.
import type { Page } from '@playwright/test';
import { nextTurn, rollTheRest, startCampaign } from './campaign-support.ts';
import { go, heading } from './files-support.ts';
import { DESKTOP, expect, expectClean, PHONE, test } from './support.ts';

/** Views that no list of screens links to. */
const DEEPER = [
  '/?turn=1942-07-19',
  '/arrivals?unit=23-pz-div',
  '/arrivals?view=pull-sheet',
  '/correct-arrivals',
  '/correct-arrivals?side=axis&entry=e13',
  '/combat?way=stacks',
  '/join',
  '/tables/weather',
  '/tables/axis-supply',
  '/tables/terrain-movement',
  '/tables/rebuild',
  '/tables/readings',
  '/tables/corrections',
  '/paste',
  '/paste?table=weather&zone=south',
];

async function visit(page: Page, route: string) {
  await go(page, '/nowhere');
  await expect(heading(page)).toHaveText('No such page');
  await go(page, route);
  await expect(heading(page)).not.toHaveText(/No such page|cannot be shown/);
}

async function listedRoutes(page: Page) {
  const routes = new Set<string>();
  for (const list of ['/more', '/aids']) {
    await visit(page, list);
    for (const link of await page.locator('a[href^="#/"]').all()) {
      routes.add((await link.getAttribute('href')).slice(1));
    }
  }
  return [...routes];
}

for (const viewport of [PHONE, DESKTOP]) {
  for (const colorScheme of ['light', 'dark'] as const) {
    test.describe(`${viewport.width} px, ${colorScheme}`, () => {
      test.use({ viewport, colorScheme, serviceWorkers: 'allow' });

      test('every screen is clean with no network', async ({ page, context }) => {
        test.slow();
        await startCampaign(page, { first: '19 Jul 1942', maps: { GBII: 'Partial' } });
        await rollTheRest(page);
        await nextTurn(page);
        await rollTheRest(page);
        await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
        await context.setOffline(true);
        await page.reload();

        const check = async (view: string) => {
          await test.step(view, () => expectClean(page));
          const folder = process.env['SCREENSHOTS'];
          const name = `${viewport.width}-${colorScheme}${view.replace(/\W+/g, '-')}`;
          if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
        };
        const routes = await listedRoutes(page);
        expect(routes).toEqual(expect.arrayContaining(['/', '/new', '/plan', '/aids/star']));
        for (const route of [...routes, ...DEEPER]) {
          await visit(page, route);
          await check(route);
          if (DEEPER.includes(route)) continue;
          for (const tab of (await page.locator('.tabs button').all()).slice(1)) {
            await tab.click();
            await expect(tab).toHaveAttribute('aria-current', 'page');
            await check(`${route} ${await tab.textContent()}`);
          }
        }
      });
    });
  }
}
