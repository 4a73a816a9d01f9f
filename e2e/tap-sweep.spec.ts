// SWEEP_SEED picks other members of each family, and other gaps between the taps.
import { nextTurn, rollTheRest, startCampaign } from './campaign-support.ts';
import { expect, test } from './support.ts';
import { sweep } from './sweep/sweep.ts';

const MAX_FAULTS = 8;

test('a double tap on any control leaves the journal and the screen as one tap does', async ({
  page,
}, info) => {
  test.setTimeout(900_000);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startCampaign(page);
  await rollTheRest(page);
  await nextTurn(page);
  const { tried, missed, faults, reloads } = await sweep(page, process.env['SWEEP_SEED'] ?? '1', MAX_FAULTS);
  const body = JSON.stringify({ reloads, missed, tried }, null, 1);
  await info.attach('families', { body, contentType: 'application/json' });
  expect(faults).toEqual([]);

  // The crawl must not pass by finding little.
  expect(missed.length).toBeLessThan(tried.length / 20);
  expect(tried.filter((family) => family.includes('[')).length).toBeGreaterThan(50);
  for (const list of ['more', 'aids']) {
    await page.goto(`./#/${list}`);
    await page.reload();
    await page.locator('.screen-list').first().waitFor();
    for (const link of await page.locator('.screen-list a, .shell-bar a').all()) {
      const [screen] = (await link.getAttribute('href')).match(/^#\/(aids\/)?[^/?]*/);
      if (screen === '#/more' || screen === '#/aids') continue;
      expect(
        tried.some((family) => family.startsWith(`${screen} `)),
        screen,
      ).toBe(true);
    }
  }
});
