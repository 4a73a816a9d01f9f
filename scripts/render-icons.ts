// Renders the PNG icons from public/icon.svg. After a change to it, run `npx tsx scripts/render-icons.ts`.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.ts';

const rounded = readFileSync('public/icon.svg', 'utf8');

/** For a system that cuts its own shape: no corners, and the flag well inside the circle that always stays. */
const square = rounded
  .replace(/ rx="\d+"/, '')
  .replace('<g ', '<g transform="translate(32 32) scale(0.8) translate(-32 -32)" ');

const ICONS = [
  { name: '180', size: 180, svg: square },
  { name: '192', size: 192, svg: rounded },
  { name: '512', size: 512, svg: rounded },
  { name: 'maskable', size: 512, svg: square },
];

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { name, size, svg } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `public/icon-${name}.png`, omitBackground: true });
}
await browser.close();
