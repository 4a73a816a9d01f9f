import { button, nextTurn, region } from './campaign-support.ts';
import { go, heading } from './files-support.ts';
import { expect, expectClean, test } from './support.ts';

test('a newcomer tries the sample, finds the rest under More, deletes it and starts in one tap', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const sampleFetched = () => asked.some((url) => url.includes('store-sample'));
  await page.goto('./');
  await expect(page.getByText('Your staff officer for the OCS board wargames')).toBeInViewport();
  await expect(button(page, 'Start campaign')).toBeInViewport();
  expect(sampleFetched()).toBe(false);

  await button(page, 'See a sample').click();
  await expect(heading(page)).toContainText('8 Jul 1942');
  expect(sampleFetched()).toBe(true);
  await expect(page.getByText('This is a sample.')).toBeInViewport();
  await expect(page.getByRole('main')).toContainText('Rossosh');
  await expect(region(page, 'Trackers')).toContainText('Axis VP');
  await expect(button(page, 'Back up')).toBeVisible();
  await expect(page.getByText(/Time for a backup|plain http/)).toHaveCount(0);
  await expectClean(page);
  await nextTurn(page);

  await go(page, '/more');
  await expect(heading(page)).toHaveText('More');
  await page.getByRole('link', { name: /^Trackers/ }).click();
  await expect(button(page, 'Track a count')).toBeInViewport();
  await expect(page).toHaveURL(/#\/$/);
  await page.goBack();
  await page.getByRole('link', { name: /^Corrections/ }).click();
  await expect(heading(page)).toHaveText('Corrections');

  await go(page, '/new');
  await button(page, 'See a sample').click();
  await expect(heading(page)).toContainText('12 Jul 1942');
  await button(page, 'Delete sample').click();
  await expect(heading(page)).toHaveText('Adjutant');
  await button(page, 'Start campaign').click();
  await expect(heading(page)).toContainText('1 Oct 1941');
  await expect(page.getByText('This is a sample.')).toBeHidden();
});
