import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { BROWSERS, type Driver } from './drivers.ts';

const named = (name: string) => `[normalize-space()="${name}" or @aria-label="${name}"]`;
const button = (name: string) => `//button${named(name)}[not(@disabled)]`;
const field = (name: string) => `//input[@id=//label${named(name)}/@for]`;

/** Longer than a double tap, whose second half the app ignores. */
const BETWEEN_TAPS = 600;

/** Keeps an export in the page, as a download would open a dialog of the browser's own. */
const CATCH_EXPORT = `void (HTMLAnchorElement.prototype.click = async function () {
  window.exported = await (await fetch(this.href)).text();
})`;

async function journey(browser: Driver, url: string, file: string) {
  const until = (expression: string) => expect.poll(() => browser.read(expression), { timeout: 30_000 });
  const node = (xpath: string) => `document.evaluate('${xpath}', document, null, 9).singleNodeValue`;
  const textOf = (xpath: string) => `${node(xpath)}?.textContent ?? ''`;
  const shown = (xpath: string) => until(`!!${node(xpath)}`).toBe(true);
  const reach = async (xpath: string) => {
    await shown(xpath);
    await browser.read(`${node(xpath)}.scrollIntoView({ block: 'center' })`);
    await pause(BETWEEN_TAPS);
    return xpath;
  };
  const tap = async (xpath: string) => browser.click(await reach(xpath));
  const go = (route: string) => browser.read(`void (location.hash = '${route}')`);
  const supply = textOf('//section[.//h2="Supply" or .//h3="Supply"][not(.//section)]');

  await browser.open(url);
  await tap(button('Start campaign'));
  await tap(button('Roll the rest'));
  await tap(button('Next turn'));
  await until(textOf('//h1')).toContain('5 Oct 1941');
  await tap(button('Roll the rest'));
  await until(supply).toMatch(/\d SP/);
  const rolled = await browser.read(supply);

  await browser.reload();
  await until(supply).toBe(rolled);

  await go('/combat?attacker-ar=3&defender-ar=3');
  await browser.type(await reach(field('Attack')), '12');
  await browser.type(await reach(field('Defence')), '4');
  await until(textOf('//main')).toContain('12 against 4: Open 3:1');
  await tap(button('Roll'));
  await until(`document.querySelector('.lit-cell')?.textContent ?? ''`).toMatch(/^[AD]/);

  await go('/campaigns');
  await browser.read(CATCH_EXPORT);
  await tap(button('Export all'));
  await until('window.exported ?? ""').toContain('1941-10-05');
  writeFileSync(file, String(await browser.read('window.exported')));

  // Another name for the same server has an empty storage, as a new phone would.
  await browser.open(`${url.replace('127.0.0.1', 'localhost')}#/campaigns`);
  await until(textOf('//main')).toContain('None yet');
  await browser.chooseFile('//input[@type="file"]', file);
  await tap(`//dialog${button('Import')}`);
  await tap('//button[starts-with(@aria-label, "Open ")]');
  await until(textOf('//h1')).toContain('5 Oct 1941');
  await until(supply).toBe(rolled);
}

for (const { name, start, needs, installed } of BROWSERS) {
  test(`start, roll, reload, combat, export and import in ${name}`, async ({ baseURL }, info) => {
    const absent = `${name} is not installed (on Debian: ${needs}).`;
    if (process.env['CI']) expect(installed, absent).toBe(true);
    if (!installed) console.warn(`Skipped the journey: ${absent}`);
    test.skip(!installed, absent);
    test.slow();
    const browser = await start();
    try {
      await journey(browser, baseURL, info.outputPath('backup.json'));
    } finally {
      await browser.close();
    }
  });
}
