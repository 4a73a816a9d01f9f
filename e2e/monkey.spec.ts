// MONKEY_SEED makes other moves, and MONKEY_MOVES more of them on each screen. A failure lists the last moves.
import type { Page } from '@playwright/test';
import { games, verifyFile } from '../lib/index.js';
import { button, region, startCampaign } from './campaign-support.ts';
import { routeOf, ROUTES } from './route-support.ts';
import { DESKTOP, expect, PHONE, test } from './support.ts';
import { installHands } from './sweep/hands.ts';
import { installMonkey } from './sweep/monkey.ts';

const SEED = process.env['MONKEY_SEED'] ?? '1';
const MOVES = Number(process.env['MONKEY_MOVES'] ?? 8);

const PARAMETERS = { ':chart': 'barrage', ':id': 'weather', ':secret': 'cut-short' };
/** These may leave another campaign open, or none, so they come last. */
const LAST = ['/games', '/games/:id', '/new', '/campaigns'];

/** Rolls and ends the turn that is being played, whatever the monkey has made of it. */
function finishTurn(page: Page) {
  return page.evaluate(async () => {
    await window.hands.go('/');
    for (const name of ['Roll the rest', 'Next turn', 'End it anyway']) {
      await window.hands.still(4);
      [...document.querySelectorAll('button')].find((one) => one.textContent === name)?.click();
    }
    await window.hands.still(4);
  });
}

async function exportAll(page: Page) {
  await page.evaluate(() => (window.monkey.takeFile(), window.hands.go('/campaigns')));
  await button(page, 'Export all').click();
  const file = await page.waitForFunction(() => window.monkey.takeFile());
  const { journals, warnings } = verifyFile(await file.jsonValue());
  expect(warnings).toEqual([]);
  return journals;
}

for (const [index, { name: game }] of games().entries()) {
  test(`a monkey finds no fault in ${game}, and its export verifies`, async ({ page, context, baseURL }) => {
    test.slow();
    const [foreign, moves, reached] = [[], [], new Set<string>()];
    await context.route(
      (url) => url.origin !== new URL(baseURL).origin,
      (route) => (foreign.push(route.request().url()), route.abort()),
    );
    let error: string | undefined;
    page.on('pageerror', ({ stack }) => (error ??= stack));
    await page.setViewportSize(index % 2 === 0 ? PHONE : DESKTOP);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript(installHands, SEED);
    await page.addInitScript(installMonkey);
    await startCampaign(page, { game, seed: SEED });

    async function play(address: string, count = MOVES) {
      const seed = `${SEED} ${game} ${moves.length}`;
      const { trail, fault } = await page.evaluate((job) => window.monkey.play(job), {
        seed,
        address,
        count,
      });
      for (const step of trail) {
        moves.push(`${step.move} → ${step.address}`);
        reached.add(routeOf(step.address));
      }
      expect(fault ?? error, moves.slice(-2 * count).join('\n')).toBeUndefined();
    }
    async function visit(route: string) {
      const address = route.replace(/:\w+/, (name) => PARAMETERS[name]);
      await page.evaluate((to) => window.hands.go(to), address);
      await play(address);
    }

    for (const [i, route] of ROUTES.filter((one) => !LAST.includes(one)).entries()) {
      await visit(route);
      if ((i + index) % 8 === 0) {
        await page.reload();
        await play(route.split('/:')[0], MOVES / 2);
      }
      if (i % 4 === 0) {
        await play('/', 2 * MOVES);
        await finishTurn(page);
      }
    }
    for (let i = 0; i < 2; i++) await finishTurn(page);
    const played = await exportAll(page);
    for (const route of LAST) await visit(route);
    // The monkey may have put every campaign in the bin.
    await page.evaluate(() => window.hands.go('/campaigns'));
    await page.evaluate(() => window.hands.still(4));
    if (await region(page, 'Your campaigns').getByRole('listitem').count()) await exportAll(page);

    expect(foreign).toEqual([]);
    // It must not pass by doing little.
    expect(ROUTES.filter((route) => !reached.has(route))).toEqual([]);
    const campaigns = played.filter(({ turns }) => turns !== null);
    expect(Math.max(...campaigns.map(({ turns }) => turns))).toBeGreaterThanOrEqual(3);
    expect(Math.max(...campaigns.map(({ events }) => events))).toBeGreaterThan(30);
    for (const [kind, least] of Object.entries({ tap: 150, type: 20, Back: 5 }))
      expect(moves.filter((move) => move.startsWith(kind)).length, kind).toBeGreaterThanOrEqual(least);
  });
}
