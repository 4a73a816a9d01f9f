// Prints the table of docs/speed.md. Arguments choose among its parts, which are named at the end.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext } from 'playwright';
import { launchOptions } from '../scripts/chromium.ts';
import { campaignFile, collectionFile } from './journals.ts';
import { median, newProfile, repeat, samples, SLOWDOWN } from './lab.ts';
import * as measure from './measures.ts';
import { serveSite } from './site.ts';

const folder = mkdtempSync(join(tmpdir(), 'adjutant-bench-'));
const { url, server } = await serveSite(folder);
const browser = await chromium.launch(launchOptions());

function row(what: string, value: number, limit: number, unit: string, detail = ''): void {
  const figure = `${value.toFixed(unit === '×' ? 2 : 0)} ${unit}${detail && ` (${detail})`}`;
  console.log(`| ${what} | ${limit} ${unit} | ${figure} | ${value <= limit ? 'yes' : 'no'} |`);
}

function ratio(what: string, times: readonly number[], base: readonly number[], limit: number): void {
  row(
    what,
    median(times) / median(base),
    limit,
    '×',
    `${median(times).toFixed(0)} ms against ${median(base).toFixed(0)} ms`,
  );
}

function interaction(what: string, times: readonly number[], limit: number): void {
  row(what, median(times), limit, 'ms', `slowest of ${times.length}: ${Math.max(...times).toFixed(0)} ms`);
}

function save(closed: number, events: number): string {
  const file = join(folder, `${closed}-${events}.json`);
  if (!existsSync(file)) writeFileSync(file, campaignFile(`Bench ${events}`, closed, events));
  return file;
}

/** A profile that holds one campaign, opened once, and the baseline's row. */
async function profileWith(file: string): Promise<BrowserContext> {
  const profile = await newProfile(browser, url);
  await measure.importFile(profile, file, 1);
  await measure.startApp(profile);
  await measure.startBaseline(profile);
  return profile;
}

async function bytes(): Promise<void> {
  const [empty, stored] = [await newProfile(browser, url), await profileWith(save(10, 280))];
  row('Gzipped, before a first visit is usable', await measure.firstLoad(empty, measure.SETUP), 110, 'kB');
  row('The same for a stored campaign', await measure.firstLoad(stored, measure.SHEET), 110, 'kB');
}

async function start(): Promise<void> {
  const [young, finished] = [await profileWith(save(10, 280)), await profileWith(save(178, 5000))];
  // In turns, so that a slow spell of the machine falls on all three alike.
  const runs = await repeat(samples(11), async () => ({
    base: await measure.startBaseline(young),
    young: (await measure.startApp(young)).ms,
    finished: (await measure.startApp(finished)).ms,
  }));
  const of = (key: keyof (typeof runs)[number]): number[] => runs.map((run) => run[key]);
  ratio('Cold start on turn 11, against the baseline page', of('young'), of('base'), 1.8);
  ratio('The same for a finished campaign', of('finished'), of('base'), 2.2);
}

async function input(): Promise<void> {
  const profile = await profileWith(save(177, 5000));
  interaction('A roll, stored and painted', await measure.rolls(profile, samples(15)), 80);
  const search = ['23p', 'fus', 'jg3', 'she', 'ju8'];
  interaction(
    'A key in search',
    await measure.keystrokes(profile, './#/arrivals', 'Find a unit', 'main', search),
    50,
  );
  const strengths = ['24', '135', '48', '160', '37', '125'];
  interaction(
    'A key in combat',
    await measure.keystrokes(profile, './#/combat?defence=6', 'Attack', '.combat-summary', strengths),
    50,
  );
}

async function timingsOf(
  file: string,
): Promise<Record<'import' | 'open' | 'export' | 'verify', measure.Timing[]>> {
  const runs = await repeat(samples(3), async () => {
    const profile = await newProfile(browser, url);
    const run = {
      import: await measure.importFile(profile, file),
      open: await measure.startApp(profile),
      export: await measure.exportCampaign(profile),
      verify: await measure.verifyCampaign(profile),
    };
    await profile.close();
    return run;
  });
  const of = (key: keyof (typeof runs)[number]): measure.Timing[] => runs.map((run) => run[key]);
  return { import: of('import'), open: of('open'), export: of('export'), verify: of('verify') };
}

async function size(): Promise<void> {
  const file = save(178, 50_000);
  const [usual, large] = [await timingsOf(save(178, 5000)), await timingsOf(file)];
  for (const task of ['open', 'export', 'import', 'verify'] as const) {
    const [ten = [], one = []] = [large, usual].map((timings) => timings[task].map(({ ms }) => ms));
    ratio(`50,000 events against 5,000: ${task}`, ten, one, 12);
  }
  const scroll = await measure.scrollLog(await profileWith(file));
  row(
    '50,000 events: largest heap after a task',
    Math.max(...[...Object.values(large).flat(), scroll].map(({ heap }) => heap)),
    200,
    'MB',
  );
  row(
    '50,000 events: longest task while scrolling the log',
    Math.max(50, scroll.ms),
    100,
    'ms',
    scroll.ms === 0 ? 'or less' : '',
  );
}

async function forecast(): Promise<void> {
  const profile = await profileWith(save(0, 0));
  const views = ['weather', 'supply', 'timeline'];
  for (const [what, span] of [
    ['A forecast as it opens: the longest task', ''],
    ['The same for all 178 turns', '&turns=178'],
  ] as const) {
    const times: number[] = [];
    for (const view of views) {
      const tasks = await repeat(samples(3), () => measure.forecastTask(profile, `view=${view}${span}`));
      times.push(Math.max(50, median(tasks)));
    }
    const each = views.map((view, i) => `${view} ${times[i]?.toFixed(0) ?? ''}`).join(', ');
    row(what, Math.max(...times), 50, 'ms', each);
  }
}

async function list(): Promise<void> {
  const file = join(folder, 'collection.json');
  writeFileSync(file, collectionFile(200, 10, 280));
  const profile = await profileWith(file);
  interaction(
    'The list of 200 campaigns',
    await repeat(samples(5), () => measure.listCampaigns(profile)),
    1000,
  );
}

async function cli(): Promise<void> {
  const lookUps = [
    'supply --date 1942-07-08 --roll 9',
    'move --terrain rough --weather mud --mobility leg',
    'arrivals --date 1942-07-22 --maps cb',
    'unit 23pz',
  ];
  for (const line of lookUps) {
    const runs = await repeat(
      samples(21),
      () => [measure.timeNode('lib/cli.cjs', ...line.split(' ')), measure.timeNode('-e', '0')] as const,
    );
    ratio(
      `\`adjutant ${line.split(' ')[0] ?? ''}\` against \`node -e 0\``,
      runs.map(([ms]) => ms),
      runs.map(([, ms]) => ms),
      2.5,
    );
  }
}

const PARTS: Record<string, () => Promise<void>> = { bytes, start, input, forecast, list, size, cli };

try {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !(name in PARTS));
  if (unknown) throw new Error(`There is no part "${unknown}". There are: ${Object.keys(PARTS).join(', ')}.`);
  console.log(
    `${cpus().length} cores (${cpus()[0]?.model ?? ''}), Node ${process.version}, Chromium ${browser.version()} slowed ${SLOWDOWN} times\n`,
  );
  console.log('| What | At most | Measured | Met |\n|---|---|---|---|');
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    await PARTS[name]?.();
    for (const profile of browser.contexts()) await profile.close();
  }
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
