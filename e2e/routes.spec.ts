// Every screen and each of its tabs, offline. With SCREENSHOTS set to a folder, four pictures of each are saved there.
import type { Page } from '@playwright/test';
import { button, nextTurn, rollTheRest, startCampaign } from './campaign-support.ts';
import { go, heading } from './files-support.ts';
import { routeOf, ROUTES, SCREENS } from './route-support.ts';
import { DESKTOP, expect, expectClean, PHONE, test } from './support.ts';

/** Views that only a fuller address shows. */
const DEEPER = [
  '/?turn=1942-07-19',
  '/arrivals?unit=23-pz-div',
  '/arrivals?view=pull-sheet',
  '/correct-arrivals?side=axis&entry=e13',
  '/combat?way=stacks',
  '/combat/barrage',
  '/games/unknown',
  '/join/cut-short',
  '/tables/weather',
  '/tables/axis-supply',
  '/tables/terrain-movement',
  '/tables/rebuild',
  '/tables/readings',
  '/tables/corrections',
  '/paste?table=weather&zone=south',
];

const LOOKS = [PHONE, DESKTOP].flatMap((viewport) =>
  (['light', 'dark'] as const).map((colorScheme) => ({ viewport, colorScheme })),
);

async function visit(page: Page, route: string) {
  await go(page, '/nowhere');
  await expect(heading(page)).toHaveText('No such page');
  await go(page, route);
  await expect(heading(page)).not.toHaveText(/No such page|cannot be shown/);
}

async function wear(page: Page, { viewport, colorScheme }) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
}

/** axe is slow, so the views take the four looks in turn. None may scroll sideways at the other width either. */
async function check(page: Page, view: string, count: number) {
  await wear(page, LOOKS[count % LOOKS.length]);
  await expectClean(page);
  await wear(page, LOOKS[(count + 2) % LOOKS.length]);
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);
  const hiddenTabs = () =>
    [...document.querySelectorAll('.tabs [aria-current]')]
      .map((tab) => tab.getBoundingClientRect())
      .filter(({ left, right }) => left < -1 || right > innerWidth + 1).length;
  await expect.poll(() => page.evaluate(hiddenTabs)).toBe(0);
  const folder = process.env['SCREENSHOTS'];
  for (const look of folder ? LOOKS : []) {
    await wear(page, look);
    const name = `${look.viewport.width}-${look.colorScheme}${view.replace(/\W+/g, '-')}`;
    await page.screenshot({ path: `${folder}/${name}.png` });
  }
}

test.use({ serviceWorkers: 'allow' });

test('every screen is clean with no network', async ({ page, context }) => {
  test.setTimeout(600_000);
  expect(SCREENS).toEqual(expect.arrayContaining(['/', '/new', '/plan', '/aids/star']));
  expect(new Set([...SCREENS, ...DEEPER].map(routeOf))).toEqual(new Set(ROUTES));
  let count = 0;
  const look = (view: string) => test.step(view, () => check(page, view, count++));

  await page.goto('./');
  await expect(button(page, 'Start campaign')).toBeVisible();
  await look('/first visit');
  await startCampaign(page, { first: '19 Jul 1942', maps: { GBII: 'Partial' } });
  await rollTheRest(page);
  await nextTurn(page);
  await rollTheRest(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await context.setOffline(true);
  await page.reload();

  for (const route of [...SCREENS, ...DEEPER]) {
    await visit(page, route);
    await look(route);
    if (DEEPER.includes(route)) continue;
    for (const tab of (await page.locator('.tabs button').all()).slice(1)) {
      await tab.click();
      await expect(tab).toHaveAttribute('aria-current', 'page');
      await look(`${route} ${await tab.textContent()}`);
    }
  }
});
