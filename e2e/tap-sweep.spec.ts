// SWEEP_SEED picks other members of each family, and other gaps between the taps.
import { nextTurn, rollTheRest, startCampaign } from './campaign-support.ts';
import { SCREENS } from './route-support.ts';
import { expect, test } from './support.ts';
import { sweep } from './sweep/sweep.ts';

const MAX_FAULTS = 8;

/** Screens that show each other's work are swept together. `inDialogs` is the least that a crawl must find there. */
const PARTS = [
  { name: "the other games' aids", pattern: /^\/aids/, inDialogs: 0 },
  {
    name: 'the look-ups',
    pattern: /^\/(arrivals|correct-arrivals|paste|plan|tables|terrain)$/,
    inDialogs: 0,
  },
  { name: 'the screens of play', pattern: /^\/(|combat|forces|log|table)$/, inDialogs: 60 },
  { name: 'the other screens', pattern: /^/, inDialogs: 0 },
];
/** These have no controls of their own. */
const BARE = ['/more', '/aids', '/table'];

for (const part of PARTS) {
  test(`a double tap on any control of ${part.name} does what one tap does`, async ({ page }, info) => {
    test.setTimeout(900_000);
    const screens = SCREENS.filter((screen) => PARTS.find(({ pattern }) => pattern.test(screen)) === part);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await startCampaign(page);
    await rollTheRest(page);
    await nextTurn(page);
    const seed = process.env['SWEEP_SEED'] ?? '1';
    const { tried, missed, faults, reloads } = await sweep(page, screens, seed, MAX_FAULTS);
    const body = JSON.stringify({ reloads, missed, tried }, null, 1);
    await info.attach('families', { body, contentType: 'application/json' });
    expect(faults).toEqual([]);

    // The crawl must not pass by finding little.
    expect(missed.length).toBeLessThan(tried.length / 20);
    expect(tried.filter((family) => family.includes('[')).length).toBeGreaterThan(part.inDialogs);
    const isSwept = (screen) => tried.some((family) => family.startsWith(`#${screen} `));
    expect(screens.filter((screen) => !BARE.includes(screen) && !isSwept(screen))).toEqual([]);
  });
}
