import type { Locator, Page } from '@playwright/test';
import { button, region } from './campaign-support.ts';
import { expect } from './support.ts';

export const odds = (page: Page) => region(page, 'Odds');
export const result = (page: Page) => page.getByRole('status', { name: 'Result' });
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
export const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
export const keyIn = (page: Page, where: string, name: string | number) =>
  group(page, where).getByRole('button', { name: String(name), exact: true });
export const pad = (page: Page, name: string) => keyIn(page, 'Number pad', name === '.' ? 'Point' : name);

export async function throwDice(page: Page, throws: Record<string, number>) {
  await button(page, 'Type dice').click();
  for (const [name, total] of Object.entries(throws)) await keyIn(page, name, total).click();
  await expect(result(page)).not.toBeEmpty();
}

/** The events of one type in the stored journal. */
export function stored(page: Page, type: string) {
  return page.evaluate(async (wanted) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('adjutant'));
    const pages = await done(db.transaction('pages').objectStore('pages').getAll());
    db.close();
    const events = pages.flatMap(({ entries }) => JSON.parse(entries)).map(({ event }) => event);
    return events.filter((event) => event.type === wanted);
  }, type);
}

/** A player's hand, which counts its presses. A choice from a list is two. */
export function countingHand(page: Page) {
  const hand = {
    presses: 0,
    async tap(control: Locator) {
      hand.presses++;
      // A finger waits for nothing, and hits whatever lies on that spot.
      await control.click({ force: true });
    },
    async key(figure: string | number) {
      for (const digit of String(figure)) await hand.tap(pad(page, digit));
    },
    async choose(label: string, option: string) {
      hand.presses += 2;
      await page.getByLabel(label, { exact: true }).selectOption(option);
    },
    async roll() {
      await hand.tap(button(page, 'Roll'));
      await expect(result(page)).not.toBeEmpty();
    },
  };
  return hand;
}
