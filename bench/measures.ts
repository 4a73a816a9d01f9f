// Each thing that is measured, as a player does it.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { BrowserContext, Page } from 'playwright';
import { sum } from '../src/kernel/lists.ts';
import { heapMegabytes, longestTask, repeat, slowTab, timeAction, timeLoad } from './lab.ts';

/** The turn sheet draws its rows and their buttons in one go. */
export const SHEET = '.step button';
export const SETUP = '.action-bar .primary';

const button = (page: Page, name: string | RegExp): ReturnType<Page['getByRole']> =>
  page.getByRole('button', { name, exact: true });

async function inTab<T>(
  profile: BrowserContext,
  work: (page: Page) => Promise<T>,
  slowdown?: number,
): Promise<T> {
  const page = await slowTab(profile, slowdown);
  const result = await work(page);
  await page.close();
  return result;
}

export interface Timing {
  readonly ms: number;
  readonly heap: number;
}

const timing = async (page: Page, ms: number): Promise<Timing> => ({ ms, heap: await heapMegabytes(page) });

/** Checking the file and storing it, without the time that the player takes to confirm. */
export function importFile(profile: BrowserContext, file: string, slowdown?: number): Promise<Timing> {
  return inTab(
    profile,
    async (page) => {
      await page.goto('./#/campaigns');
      await button(page, 'Import a file').waitFor();
      const check = await timeAction(page, { selector: 'dialog .primary', from: 'change' }, () =>
        page.locator('input[type=file]').setInputFiles(file),
      );
      const store = await timeAction(page, { selector: '.toast', changed: true, from: 'click' }, () =>
        button(page, 'Import').click(),
      );
      return timing(page, check + store);
    },
    slowdown,
  );
}

/** The list of campaigns checks every hash of each that is in view. */
export function verifyCampaign(profile: BrowserContext): Promise<Timing> {
  return inTab(profile, async (page) => {
    await page.goto('./');
    await page.locator(SHEET).first().waitFor();
    const sign = { selector: '[data-checked=true]', saying: 'over after 178 turns', from: 'click' };
    return timing(page, await timeAction(page, sign, () => page.locator('.turn-campaign').click()));
  });
}

export function exportCampaign(profile: BrowserContext): Promise<Timing> {
  return inTab(profile, async (page) => {
    await page.goto('./#/campaigns');
    await button(page, /^Export (?!all)/).waitFor();
    await page.locator('[data-checked=true]').waitFor();
    const ms = await timeAction(page, { selector: '.toast', changed: true, from: 'click' }, () =>
      button(page, /^Export (?!all)/).click(),
    );
    return timing(page, ms);
  });
}

export function startBaseline(profile: BrowserContext): Promise<number> {
  return inTab(profile, (page) => timeLoad(page, './bench/baseline.html', 'h1'));
}

export function startApp(profile: BrowserContext): Promise<Timing> {
  return inTab(profile, async (page) => timing(page, await timeLoad(page, './', SHEET)));
}

/** The gzipped kB of every file that had arrived when `screen` was drawn. */
export function firstLoad(profile: BrowserContext, screen: string): Promise<number> {
  const weigh = async (page: Page): Promise<number> => {
    await timeLoad(page, './', screen);
    const urls = await page.evaluate(() => {
      const drawn = performance.getEntriesByName('drawn')[0]?.startTime ?? Infinity;
      return performance
        .getEntriesByType('resource')
        .filter(({ startTime, duration }) => startTime + duration < drawn)
        .map(({ name }) => name);
    });
    const paths = ['/index.html', ...urls.map((url) => new URL(url).pathname)];
    return sum(paths.map((path) => gzipSync(readFileSync(`dist${path}`)).length)) / 1000;
  };
  return inTab(profile, weigh, 1);
}

/** A supply roll, undone each time. Its result is drawn only after it is stored. */
export function rolls(profile: BrowserContext, times: number): Promise<number[]> {
  return inTab(profile, async (page) => {
    await page.goto('./', { waitUntil: 'networkidle' });
    // The first tap in an imported campaign asks who is playing.
    for (const name of ['Roll supply', 'It is me', 'Undo supply']) {
      await button(page, name).click();
      await page.waitForTimeout(500);
    }
    return repeat(times, async () => {
      await button(page, 'Roll supply').waitFor();
      await page.waitForTimeout(500);
      const ms = await timeAction(page, { selector: '.step .big', from: 'click' }, () =>
        button(page, 'Roll supply').click(),
      );
      await page.waitForTimeout(400);
      await button(page, 'Undo supply').click();
      return ms;
    });
  });
}

/** Types each word key by key. Every key must change what `results` shows. */
export function keystrokes(
  profile: BrowserContext,
  url: string,
  label: string,
  results: string,
  words: readonly string[],
): Promise<number[]> {
  return inTab(profile, async (page) => {
    await page.goto(url, { waitUntil: 'networkidle' });
    const field = page.getByLabel(label, { exact: true });
    const times: number[] = [];
    for (const word of words) {
      await field.selectText();
      for (const key of word) {
        await page.waitForTimeout(200);
        times.push(
          await timeAction(page, { selector: results, changed: true, from: 'keydown' }, () =>
            page.keyboard.press(key),
          ),
        );
      }
    }
    return times;
  });
}

export function scrollLog(profile: BrowserContext): Promise<Timing> {
  return inTab(profile, async (page) => {
    await page.goto('./#/log', { waitUntil: 'networkidle' });
    await page.locator('.log').first().waitFor();
    await page.mouse.move(200, 400);
    const ms = await longestTask(page, () =>
      repeat(100, async () => {
        await page.mouse.wheel(0, 800);
        await page.waitForTimeout(100);
      }),
    );
    if ((await page.evaluate(() => scrollY)) < 20_000) throw new Error('The log did not scroll.');
    return timing(page, ms);
  });
}

/** The longest task of a page's first forecast, from the sheet until the last stage of one view is painted. */
export function forecastTask(profile: BrowserContext, query: string): Promise<number> {
  return inTab(profile, async (page) => {
    await page.goto('./', { waitUntil: 'networkidle' });
    await page.locator(SHEET).first().waitFor();
    return longestTask(page, async () => {
      await timeAction(page, { selector: '.page:has(.plan-tabs) section' }, () =>
        page.evaluate((hash) => (location.hash = hash), `/plan?${query}`),
      );
      await page.waitForTimeout(1500);
    });
  });
}

/** From the tap on the sheet until the campaigns in view have had every hash checked. */
export function listCampaigns(profile: BrowserContext): Promise<number> {
  return inTab(profile, async (page) => {
    await page.goto('./', { waitUntil: 'networkidle' });
    const ms = await timeAction(page, { selector: 'li:nth-child(4)[data-checked=true]', from: 'click' }, () =>
      page.locator('.turn-campaign').click(),
    );
    await button(page, 'Show all 200').waitFor();
    return ms;
  });
}

/** With no environment: a setting such as `NODE_EXTRA_CA_CERTS` pads every start, and would flatter a ratio. */
export function timeNode(...args: string[]): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env: {} });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return performance.now() - start;
}
