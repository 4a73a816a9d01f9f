// The browser's own settings: font size, forced colours, contrast, motion and translation.
import type { Locator, Page } from '@playwright/test';
import { button, region, rollTheRest, startCampaign } from './campaign-support.ts';
import { go, heading } from './files-support.ts';
import { layoutFaults, setFontSize } from './layout-support.ts';
import { expect, test } from './support.ts';

const LOOK_UPS = {
  '/terrain': 'Light Woods',
  '/terrain?view=combat': 'Attacker',
  '/terrain?view=route': 'Mobility',
  '/arrivals': 'Pull sheet',
  '/combat?attack=12&defence=4': '12 against 4',
  '/log': 'Supply',
  '/forces': 'pool',
  '/plan': 'Turns ahead',
  '/campaigns': 'Your campaigns',
  '/settings': 'Colours',
};

const style = (element: Locator, name: string) =>
  element.evaluate((one, property) => getComputedStyle(one).getPropertyValue(property), name);

async function playTheAutumn(page: Page) {
  const faults = new Set<string>();
  const look = async () => (await layoutFaults(page)).forEach((fault) => faults.add(fault));
  await startCampaign(page);
  await look();
  for (let turn = 1; turn < 19; turn++) {
    await rollTheRest(page);
    await look();
    await button(page, 'Next turn').click();
    const next = heading(page).filter({ hasText: `turn ${turn + 1} of` });
    const anyway = button(page, 'End it anyway');
    await expect(next.or(anyway)).toBeVisible();
    if (await anyway.isVisible()) {
      await look();
      await anyway.click();
    }
    await expect(next).toBeVisible();
  }
  await expect(heading(page)).toHaveText('1 Dec 1941 turn 19 of 178');
  await expect(region(page, 'Rail and sea')).toContainText('GBII 3 EatG 0 CB 0');
  for (const opener of ['Type dice for supply', 'Situation']) {
    await button(page, opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await look();
    await button(page, 'Close').click();
  }
  for (const [route, text] of Object.entries(LOOK_UPS)) {
    await go(page, '/nowhere');
    await expect(heading(page)).toHaveText('No such page');
    await go(page, route);
    await expect(page.getByRole('main')).toContainText(text);
    await look();
  }
  expect([...faults]).toEqual([]);
}

test("the autumn of 1941 fits a phone with the browser's font at 200%", async ({ page }) => {
  test.slow();
  await setFontSize(page, 200);
  await page.goto('./');
  expect(await style(button(page, 'Start campaign'), 'font-size')).toBe('32px');
  await playTheAutumn(page);
  expect(await style(page.locator('body'), 'font-size')).toBe('32px');
});

test.describe('under forced colours', () => {
  test.use({ contextOptions: { forcedColors: 'active' } });

  test('the autumn of 1941 fits a phone', async ({ page }) => {
    test.slow();
    await playTheAutumn(page);
  });

  test('only a ticked counter has a tick', async ({ page }) => {
    await startCampaign(page);
    const counter = page.locator('.counter-tick').first();
    await expect(counter.locator('.tick .icon')).toBeHidden();
    await counter.click();
    await expect(counter.locator('.tick .icon')).toBeVisible();
  });

  test('the current screen, tab and choice stand out', async ({ page }) => {
    await page.goto('./#/terrain');
    // Shadows and the page's own colours are gone, so only these can tell two controls apart.
    const drawn = (element: Locator) =>
      element.first().evaluate((one) => {
        const { borderTopWidth, backgroundColor } = getComputedStyle(one);
        return [borderTopWidth, backgroundColor];
      });
    for (const [chosen, other] of [
      ['.shell-bar [aria-current]', '.shell-bar a:not([aria-current])'],
      ['.tabs [aria-current]', '.tabs button:not([aria-current])'],
      ['.segmented :checked + span', '.segmented :not(:checked) + span'],
    ]) {
      expect(await drawn(page.locator(chosen)), chosen).not.toEqual(await drawn(page.locator(other)));
    }
  });
});

test('with more contrast no text is muted, and with less motion nothing moves', async ({ page }) => {
  await page.emulateMedia({ contrast: 'more', reducedMotion: 'reduce' });
  await startCampaign(page);
  await rollTheRest(page);
  expect(await style(heading(page).locator('small'), 'color')).toBe(await style(heading(page), 'color'));
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a translator leaves the date to follow the turn', async ({ page }) => {
  await startCampaign(page);
  await rollTheRest(page);
  // As Chrome does: each text that may be translated is swapped for a copy.
  await page.evaluate(() => {
    for (const element of document.body.querySelectorAll<HTMLElement>('*')) {
      for (const node of element.translate ? [...element.childNodes] : []) {
        if (node instanceof Text && node.data.trim())
          node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
    }
  });
  await button(page, 'Next turn').click();
  await expect(heading(page)).toHaveText('5 Oct 1941 turn 2 of 178');
});
