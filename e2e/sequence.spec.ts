import type { Route } from '@playwright/test';
import { button, nextTurn, region, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { expect, expectClean, PHONE, test } from './support.ts';

test.use({ viewport: PHONE });

test('the strip asks for the weather first, and the first player can be changed', async ({ page }) => {
  await startCampaign(page, { first: '22 Dec 1941', maps: { EatG: 'Out', CB: 'Out' } });
  await button(page, 'Situation').click();
  await page.getByText('More on the turn sheet').click();
  await page.getByLabel('Sequence of play').check();
  await button(page, 'Apply').click();
  await button(page, 'Axis goes first').click();
  const strip = region(page, 'Sequence of play');
  await expect(strip).toContainText('The weather comes first');
  await typeDice(page, 'weather', 2);
  await expect(strip).not.toContainText('The weather comes first');
  await button(page, 'Change: Soviet goes first').click();
  await expect(strip.getByRole('option').first()).toHaveText('Soviet turn · Aircraft Refit');
  await expect(strip.getByRole('option').last()).toHaveText('Axis turn · Clean Up');
  await button(page, 'Roll the rest').click();
  await expect(button(page, 'Roll the rest')).toBeDisabled();
  await button(page, 'Next turn').click();
  await expect(page.getByRole('dialog')).toContainText('stands at Soviet turn · Movement');
});

test('a whole turn of phases takes eight presses, and resumes where it was left', async ({ page }) => {
  await startCampaign(page, { first: '5 Oct 1941' });
  await button(page, 'Phases').click();
  await expect(region(page, 'First player')).toBeVisible();
  await rollTheRest(page);
  const heading = page.getByRole('heading', { level: 1 });
  const onward = page.locator('.action-bar button').last();
  const seen = new Set<string>();
  let presses = 0;
  while ((await heading.textContent()).startsWith('5 Oct')) {
    const label = await onward.textContent();
    if (await region(page, 'Sequence of play').isVisible()) {
      const side = (await page.getByLabel('Phase', { exact: true }).inputValue()).split(' ')[0];
      for (const name of await page.locator('.phase-name').allTextContents()) seen.add(`${side} ${name}`);
    }
    if (presses === 3) {
      await page.reload();
      await expect(page.getByLabel('Phase', { exact: true })).toHaveValue(/turn · Combat$/);
      await expect(button(page, /^Admin: .*\d+ SP/)).toHaveAttribute('aria-expanded', 'false');
      await expect(region(page, 'Supply')).toBeHidden();
    }
    await onward.click();
    presses++;
    await expect(onward).not.toHaveText(label);
  }
  expect(presses).toBeLessThanOrEqual(8);
  expect(seen.size).toBe(16);
});

test('a chart takes the table to its phase, and an unsettled step stays in view', async ({ page }) => {
  await startCampaign(page);
  await button(page, 'Phases').click();
  await button(page, 'Axis goes first').click();
  await button(page, 'Next: Combat').click();
  await expect(button(page, 'Roll supply')).toBeVisible();
  await rollTheRest(page);
  await expect(region(page, 'Supply')).toContainText('SP');
  await expectClean(page);
  const offered = [];
  for (const phase of ['Movement', 'Combat']) {
    await page.getByLabel('Phase', { exact: true }).selectOption(`Axis turn · ${phase}`);
    await expect(button(page, `Go to ${phase}`)).toHaveAttribute('aria-current', 'step');
    for (const chart of await page.locator('.phase-charts button').all()) {
      offered.push(await chart.textContent());
      await chart.click();
      await expect(page).toHaveURL(/#\/combat/);
      await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(/No such|1941/);
      await page.getByRole('link', { name: 'Turn', exact: true }).click();
    }
  }
  expect(offered.join()).toBe(
    'Refit,Overrun,Air strike,Breakout,Attrition,Overrun,Barrage,Air strike,Barrage,Combat',
  );
  await page.getByLabel('Phase', { exact: true }).selectOption('Axis turn · Exploitation');
  await expect(button(page, 'Go to Clean Up')).toBeVisible();
  for (const [chart, overrun] of [
    ['Overrun', 'true'],
    ['Combat', 'false'],
  ]) {
    await button(page, chart).click();
    await expect(
      page.locator('.combat-page').getByRole('button', { name: 'Overrun', exact: true }),
    ).toHaveAttribute('aria-pressed', overrun);
    await page.goBack();
  }
  await page.getByLabel('Phase', { exact: true }).selectOption('Axis turn · Combat');
  await button(page, 'Attrition').click();
  await expect(page).toHaveURL(/attrition/);
  await page.goBack();
  await expect(page.getByLabel('Phase', { exact: true })).toHaveValue('Axis turn · Supply');
});

test('a plain turn sheet loads neither the sequence of play nor the charts', async ({ page }) => {
  await startCampaign(page);
  await page.reload();
  await expect(button(page, 'Roll the rest')).toBeVisible();
  const loaded = () =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return ['AL1o1/Do1', '69-116', 'Plan air drops'].filter((mark) => texts.join().includes(mark));
    });
  expect(await loaded()).toEqual([]);
  await page.getByRole('link', { name: 'Combat', exact: true }).click();
  await expect(region(page, 'Odds')).toBeVisible();
  expect(await loaded()).toEqual(['AL1o1/Do1', '69-116', 'Plan air drops']);
});

test('an earlier turn is drawn, though it was asked for while a part of the sheet was downloading', async ({
  page,
}) => {
  await startCampaign(page);
  await button(page, 'Phases').click();
  await rollTheRest(page);
  await nextTurn(page);
  const held = new Promise<Route>((hold) => void page.route('**/SequenceSheet-*.js', hold));
  await page.reload({ waitUntil: 'commit' });
  const download = await held;
  await button(page, 'Earlier turn').click();
  await download.continue();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('1 Oct 1941');
  await expect(region(page, 'Weather')).toContainText('Dry');
});
