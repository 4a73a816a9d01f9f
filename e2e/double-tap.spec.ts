import { button, nextTurn, rollTheRest, startCampaign } from './campaign-support.ts';
import { go, heading } from './files-support.ts';
import { DESKTOP, expect, PHONE, test } from './support.ts';
import { doubleTap } from './tap-clock.ts';

test('by the real clock, a finger that taps twice enters one die, and a slower one the next', async ({
  browserName,
  playwright,
  launchOptions,
  baseURL,
}) => {
  // A browser of its own, as the fixture's has the tests' tap clock.
  const browser = await playwright[browserName].launch(launchOptions);
  const page = await browser.newPage({ baseURL, viewport: PHONE, hasTouch: true, serviceWorkers: 'block' });
  await page.goto('./');
  await button(page, 'Start campaign').tap();
  await button(page, 'Type dice for weather').tap();
  await button(page, '3').click({ trial: true });
  const { x, y } = await button(page, '3').boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() + 1000;
  const touch = async (after, dx) => {
    const timestamp = (start + after) / 1000;
    const touchPoints = [{ x: x + 20 + dx, y: y + 20 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };
  const entered = page.getByRole('dialog').locator('.row').first().locator('> *');
  await touch(0, 0);
  await touch(250, 12);
  await page.waitForTimeout(200);
  await expect(entered).toHaveCount(1);
  await touch(800, 0);
  await expect(page.getByRole('dialog')).toBeHidden();
  await browser.close();
});

test('steppers, keys and quick taps on a neighbour all count', async ({ page }) => {
  await page.goto('./#/combat');
  await doubleTap(button(page, '9'));
  await expect(page.getByLabel('Attack', { exact: true })).toHaveValue('99');
  await page.goto('./#/combat/air-combat');
  await doubleTap(button(page, "Less: Attacker's rating"));
  await expect(page.getByLabel("Attacker's rating", { exact: true })).toHaveValue('1');

  await startCampaign(page);
  await rollTheRest(page);
  const [left, right] = [button(page, 'Roll the rest'), button(page, 'Next turn')];
  await nextTurn(page);
  const [roll, next] = [await left.boundingBox(), await right.boundingBox()];
  await page.mouse.click(roll.x + roll.width - 4, roll.y + roll.height / 2);
  await expect(left).toBeDisabled();
  await page.evaluate(() => (window.tapClock.nextGap = 100));
  await page.mouse.click(next.x + 4, next.y + next.height / 2);
  await expect(heading(page)).toContainText('8 Oct 1941');

  await button(page, 'Undo end of turn').click();
  await button(page, /^Undo weather/).press('Enter');
  await button(page, 'Undo end of turn').press('Enter');
  await expect(heading(page)).toContainText('1 Oct 1941');
});

test('Redo never lies where Undo was', async ({ page }) => {
  await startCampaign(page);
  for (const viewport of [PHONE, DESKTOP]) {
    for (const route of ['/', '/forces']) {
      await page.setViewportSize(viewport);
      await go(page, '/');
      await rollTheRest(page);
      await go(page, route);
      await expect(heading(page)).toContainText(route === '/' ? '1 Oct' : 'Forces');
      const undo = await button(page, /^Undo /).boundingBox();
      await button(page, /^Undo /).click();
      const redo = await button(page, /^Redo /).boundingBox();
      expect(redo.x, `${route} at ${viewport.width}`).toBeGreaterThanOrEqual(undo.x + undo.width - 1);
    }
  }
});

test('going back several steps names all that went', async ({ page }) => {
  await startCampaign(page);
  await button(page, 'Roll weather').click();
  await button(page, 'Roll supply').click();
  await button(page, 'Roll repls').click();
  await expect(button(page, 'Undo repls')).toBeVisible();
  await button(page, 'History').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Undo weather/ })
    .click();
  await expect(page.locator('.toast')).toHaveText('Undid 3 steps: weather, supply and repls');
});
