import { button, region, startCampaign, typeDice } from './campaign-support.ts';
import { expect, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const lit = (page) => page.getByRole('status', { name: 'What is lit' });

test('a route keeps its mover, and comes back after Clear', async ({ page }) => {
  await page.goto('#/terrain?view=route&weather=dry&mobility=leg&ma=3&route=open_open');
  await radio(page, 'Draw').check();
  await expect(field(page, 'Draw range')).toHaveValue('5');
  await radio(page, 'Move').check();
  await expect(field(page, 'Allowance')).toHaveValue('3');
  await expect(radio(page, 'Leg')).toBeChecked();
  await button(page, 'Clear the route').click();
  await button(page, 'Bring back the route').click();
  await expect(page.getByRole('status', { name: 'Running cost' })).toContainText('2 of 3 MP');
});

test('the pull sheet keeps its ticks through a new range and a reload', async ({ page }) => {
  await page.goto('#/arrivals?view=pull-sheet&date=1942-07-26');
  const tick = page.getByRole('checkbox', { name: /Inf Div \(126\)/ });
  await tick.check();
  await button(page, 'More: Turns').click();
  await expect(page).toHaveURL(/to=1942-08-05/);
  await expect(tick).toBeChecked();
  await page.reload();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(1);
  await button(page, 'Clear the ticks').click();
  await expect(tick).not.toBeChecked();
});

test('Back from a search result finds the whole list, at the same place', async ({ page }) => {
  await page.goto('#/arrivals?q=ost+bn');
  await button(page, /^Show all/).click();
  const result = region(page, 'Search results').getByRole('link', { name: /\(811\)/ });
  await result.click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('811');
  await page.goBack();
  await expect(result).toBeInViewport();
});

test('the printed tables are lit for the weather that the player is using', async ({ page }) => {
  await startCampaign(page, { first: '26 Oct 1941' });
  await typeDice(page, 'weather', 6, 3, 1, 3);
  await page.goto('#/tables/weather-effects');
  await expect(lit(page)).toContainText('Nothing is lit. The zones differ.');
  await page.goto('#/terrain');
  await radio(page, 'South: Dry').check();
  await radio(page, 'Lt Mud').check();
  await page.getByRole('link', { name: 'Printed table' }).click();
  await expect(lit(page)).toContainText(/column L\w+ Mud/);
  await page.goto('#/tables/weather-effects');
  await expect(lit(page)).toContainText('row Dry. It is for the South');
});
