// A slowed Chromium, and clocks that run inside the page.
import type { Browser, BrowserContext, Page } from 'playwright';

export const SLOWDOWN = 4;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** `BENCH_SAMPLES=1` tries every measure once. */
const MOST_SAMPLES = Number(process.env['BENCH_SAMPLES'] ?? Infinity);

export const samples = (wanted: number): number => Math.min(wanted, MOST_SAMPLES);

export async function repeat<T>(times: number, measure: (i: number) => Promise<T> | T): Promise<T[]> {
  const results: T[] = [];
  for (let i = 0; i < times; i++) results.push(await measure(i));
  return results;
}

/** An empty profile at phone size. Without a service worker, every start fetches everything. */
export async function newProfile(browser: Browser, baseURL: string): Promise<BrowserContext> {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(90_000);
  return context;
}

/** A new tab with a slowed CPU and an empty HTTP cache. */
export async function slowTab(context: BrowserContext, rate = SLOWDOWN): Promise<Page> {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send('Network.clearBrowserCache');
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
  // The browser is still busy with the new tab, and with the one that closed before it.
  await page.waitForTimeout(500);
  return page;
}

/** What to wait for: an element that matches, or one whose text has changed. */
interface Sign {
  readonly selector: string;
  readonly changed?: boolean;
  /** Words that its text must have. */
  readonly saying?: string;
  /** The event that starts the clock. Without one, it runs from the navigation. */
  readonly from?: string;
}

/**
 * Runs in the page. The clock stops once the frame that shows the sign has been painted. It reports through
 * the console, as a script that waited for it in the page would be part of what is timed.
 */
function startClock({ selector, changed, saying = '', from }: Sign): void {
  const text = (): string | null | undefined => document.querySelector(selector)?.textContent;
  const before = changed ? text() : undefined;
  let start = 0;
  if (from) addEventListener(from, (event) => (start = event.timeStamp), { capture: true, once: true });
  const observer = new MutationObserver(() => {
    if (!text()?.includes(saying) || text() === before) return;
    observer.disconnect();
    performance.mark('drawn');
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => console.debug(performance.now() - start);
      channel.port2.postMessage(null);
    });
  });
  observer.observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
}

/** The milliseconds that the page reports on its console once `action` has taken effect. */
async function readClock(page: Page, action: () => Promise<unknown>): Promise<number> {
  const [report] = await Promise.all([
    page.waitForEvent('console', (message) => message.type() === 'debug'),
    action(),
  ]);
  return Number(report.text());
}

/** Milliseconds from the navigation until `selector` is painted. */
export async function timeLoad(page: Page, url: string, selector: string): Promise<number> {
  await page.addInitScript(startClock, { selector });
  return readClock(page, () => page.goto(url, { waitUntil: 'commit' }));
}

/** Milliseconds from the event that `action` causes until its effect is painted. */
export async function timeAction(page: Page, sign: Sign, action: () => Promise<unknown>): Promise<number> {
  await page.evaluate(startClock, sign);
  return readClock(page, action);
}

/** The longest task that `work` causes; 0 if none reached the 50 ms that the browser reports. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  await work();
  await page.waitForTimeout(300);
  return Math.max(...(await tasks.jsonValue()));
}

export async function heapMegabytes(page: Page): Promise<number> {
  const cdp = await page.context().newCDPSession(page);
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  return usedSize / 1e6;
}
