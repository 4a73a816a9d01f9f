import type { Page } from '@playwright/test';
import { expect } from './support.ts';

interface Start {
  game?: string;
  name?: string;
  first?: string;
  last?: string;
  /** Such as `{ GBII: 'Partial', CB: 'Out' }`. */
  maps?: Record<string, string>;
  seed?: string;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** A row of the turn sheet, or a card, by its title. */
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Starts a campaign as a player would. */
export async function startCampaign(
  page: Page,
  { game, name, first, last, maps = {}, seed = 'e2e' }: Start = {},
) {
  await page.goto('./#/new');
  if (game) await page.getByLabel('Game', { exact: true }).selectOption(game);
  if (name) await page.getByLabel('Name', { exact: true }).fill(name);
  if (first) await page.getByLabel('First turn', { exact: true }).selectOption(first);
  if (last) await page.getByLabel('Last turn', { exact: true }).selectOption(last);
  for (const [set, coverage] of Object.entries(maps)) {
    await page
      .getByRole('group', { name: new RegExp(`^${set} `) })
      .getByLabel(coverage)
      .check();
  }
  await page.getByText('Dice seed').click();
  await page.getByLabel('Seed', { exact: true }).fill(seed);
  await button(page, 'Start campaign').click();
  await expect(button(page, 'Roll the rest')).toBeVisible();
}

/** Taps real dice into a step: `weather`, `supply` or `repls`. */
export async function typeDice(page: Page, step: string, ...totals: number[]) {
  await button(page, `Type dice for ${step}`).click();
  for (const total of totals) await button(page, String(total)).click();
  await expect(button(page, `Type dice for ${step}`)).toBeHidden();
}

export async function rollTheRest(page: Page) {
  await button(page, 'Roll the rest').click();
  await expect(button(page, 'Roll the rest')).toBeDisabled();
}

export async function nextTurn(page: Page) {
  const heading = page.getByRole('heading', { level: 1 });
  const before = (await heading.textContent()) ?? '';
  await button(page, 'Next turn').click();
  await expect(heading).not.toHaveText(before);
}
