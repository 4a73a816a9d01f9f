// To a browser, any name but localhost on plain http is what the address of `serve --lan` is.
import { writeFileSync } from 'node:fs';
import { launchOptions } from '../scripts/chromium.ts';
import { button, nextTurn, region, rollTheRest } from './campaign-support.ts';
import { chooseFile, download, go, heading } from './files-support.ts';
import { adjutant, found, join, logOn, mark, test } from './sharing-support.ts';
import { expect } from './support.ts';

const HOST = 'laptop.test';
const { args, ...launch } = launchOptions();

test.use({
  launchOptions: {
    ...launch,
    args: [...args, '--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
  },
  serviceWorkers: 'allow',
  lanName: HOST,
});

test('with no secure context the app plays, shares and exports, and a campaign moves on', async ({
  device,
  server,
}, info) => {
  const [olga, anna] = [await device(), await device()];
  const limits = olga.getByText('it cannot work offline');
  await olga.goto('./');
  expect(await olga.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, 'undefined']);
  await expect(limits).toBeVisible();
  await button(olga, 'Got it').click();
  await olga.reload();

  const link = await found(olga, { witnessed: true, before: () => rollTheRest(olga) });
  expect(new URL(link).hostname).toBe(HOST);
  await expect(limits).toBeHidden();
  await button(olga, 'Copy').click();
  await expect(olga.getByRole('dialog').getByRole('textbox')).toHaveValue(link);
  await button(olga, 'Close').click();

  await join(anna, link, 'Anna');
  await nextTurn(anna);
  await rollTheRest(anna);
  await expect(mark(olga)).toContainText('Anna: weather');
  expect(await logOn(olga)).toMatch(/## 5 Oct 1941.*By Anna/s);
  await go(olga, '/settings');
  await expect(region(olga, 'Offline')).toContainText('it cannot work offline');

  await go(olga, '/campaigns');
  await expect(region(olga, 'Storage')).toContainText(`this one is ${HOST}`);
  const { text } = await download(olga, 'Export all');
  writeFileSync(info.outputPath('all.json'), text);
  expect(JSON.parse(adjutant('verify', info.outputPath('all.json'), '--json'))).toMatchObject({ ok: true });

  await olga.goto(server.url.replace(HOST, '127.0.0.1'));
  await olga.getByRole('link', { name: 'Bring your campaigns' }).click();
  await expect(region(olga, 'Your campaigns')).toContainText('None yet');
  await (await chooseFile(olga, text)).getByRole('button', { name: /^Import/ }).click();
  await button(olga, 'Open Don').click();
  await expect(heading(olga)).toContainText('5 Oct 1941');
});
