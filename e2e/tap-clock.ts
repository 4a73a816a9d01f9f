// Tests click faster than any finger, and the app takes two quick taps on one spot for one. So the page is told
// a player's times: a tap comes a second after the last, unless it is the second half of a double one.
import type { BrowserContext, Locator } from '@playwright/test';

function runTapClock() {
  let now = 0;
  const clock = (window.tapClock = { nextGap: undefined });
  const stamp = (event) => {
    if (event.type === 'mousedown') {
      now += clock.nextGap ?? (event.detail > 1 ? 100 : 1000);
      clock.nextGap = undefined;
    }
    Object.defineProperty(event, 'timeStamp', { value: now });
  };
  for (const type of ['mousedown', 'mouseup']) addEventListener(type, stamp, true);
}

/** For a context that does not come from the `browser` fixture. */
export const paceTaps = (context: BrowserContext) => context.addInitScript(runTapClock);

/** Taps a control, and `gap` milliseconds later whatever then lies on that spot. */
export async function doubleTap(control: Locator, gap = 200) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(gap);
  await page.evaluate((ms) => (window.tapClock.nextGap = ms), gap);
  await page.mouse.click(x + width / 2, y + height / 2);
}
