import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { button, nextTurn, region, rollTheRest, startCampaign, typeDice } from './campaign-support.ts';
import { field } from './combat-support.ts';
import { download, go, heading } from './files-support.ts';
import {
  adjutant,
  allStored,
  cable,
  found,
  join,
  linkOn,
  logOn,
  mark,
  test,
  writeNote,
} from './sharing-support.ts';
import { expect, expectClean } from './support.ts';

async function fight(page, attack: number) {
  const figures = { Attack: attack, 'Attacker AR': 3, Defence: 4, 'Defender AR': 3 };
  for (const [name, figure] of Object.entries(figures)) await field(page, name).fill(String(figure));
  await button(page, 'Roll').click();
  await expect(field(page, 'Attack')).toHaveValue('');
}

test('three combats fought offline stand though the turn has ended, and all four logs are equal', async ({
  device,
}, info) => {
  const [olga, anna, boris] = [await device(), await device(), await device()];
  const file = info.outputPath('joined.json');
  const plug = await cable(anna);
  const link = await found(olga);
  await join(anna, link, 'Anna');
  await join(boris, link, 'Boris');
  adjutant('join', link, file);
  await expect(olga.getByRole('list', { name: 'Connected' })).toContainText(
    /(?=.*Anna, Axis)(?=.*Boris, Axis)/,
  );
  await expectClean(olga);

  await plug(false);
  await go(anna, '/combat');
  for (const attack of [8, 12, 16]) await fight(anna, attack);
  await expect(mark(anna)).toContainText('Offline, to be sent later');
  await rollTheRest(boris);
  await go(olga, '/');
  await expect(mark(olga)).toContainText('Boris: weather');
  await nextTurn(olga);
  await expect(heading(boris)).toContainText('5 Oct 1941');
  adjutant('sync', file);
  adjutant('note', file, 'From the terminal', '--seat', 'Carl');
  adjutant('sync', file);

  await plug(true);
  await expect(mark(anna)).toContainText(/All sent.*Carl: note/);
  for (const page of [olga, boris]) await expect(mark(page)).toContainText('Anna: combat roll');
  adjutant('sync', file);
  const log = adjutant('log', file, '--format', 'md');
  const [first, second] = log.split('## 5 Oct 1941');
  expect(first.match(/\d+ against 4/g)).toEqual(['8 against 4', '12 against 4', '16 against 4']);
  expect(first.match(/By Anna/g)).toHaveLength(3);
  expect(second).toContain('From the terminal');
  expect(log).not.toMatch(/undone|set aside/i);
  for (const page of [olga, anna, boris]) expect((await logOn(page)).trim()).toBe(log.trim());
});

test("a clash is shown and settled, undo asks for others' work, and two tabs do no harm", async ({
  device,
}) => {
  const [olga, anna] = [await device(), await device()];
  const plug = await cable(anna);
  const link = await found(olga);
  await join(anna, link, 'Anna');
  const tab = await olga.context().newPage();
  await tab.goto('./');
  await go(olga, '/');

  await plug(false);
  await typeDice(olga, 'supply', 11);
  await writeNote(olga, 'The longer line goes first');
  await typeDice(anna, 'supply', 3);
  await plug(true);
  for (const page of [anna, olga, tab]) await expect(mark(page)).toContainText('1 step set aside');
  await mark(anna).click();
  await expect(region(anna, 'Set aside')).toContainText(/Anna's supply.*Dice: 3, typed.*clashes with Olga's/);
  await button(anna, 'Use it instead').click();
  for (const page of [anna, olga, tab]) await expect(mark(page)).not.toContainText('set aside');
  expect(await logOn(tab)).toMatch(/\(undone\)[^\n]*Supply[^\n]*11/);

  await go(anna, '/');
  await rollTheRest(anna);
  await expect(button(olga, 'Roll the rest')).toBeDisabled();
  await nextTurn(olga);
  await expect(heading(anna)).toContainText('5 Oct 1941');
  await rollTheRest(anna);
  await expect(button(olga, 'Roll the rest')).toBeDisabled();
  await button(olga, 'Undo end of turn').click();
  await expect(olga.getByRole('dialog')).toContainText("would also set aside Anna's weather");
  await button(olga, 'Cancel').click();
  await expect(heading(olga)).toContainText('5 Oct 1941');
  await button(olga, 'Undo end of turn').click();
  await button(olga, 'Go ahead').click();
  await expect(heading(anna)).toContainText('1 Oct 1941');
  await mark(anna).click();
  await button(anna, 'Dismiss').click();
  await expect(region(anna, 'Set aside')).toBeHidden();
  await expect(tab.getByText('Not saved')).toBeHidden();
});

test('a rival gets nothing private, a watcher changes nothing, and a new link shuts a member out', async ({
  device,
}) => {
  const [olga, anna, watcher] = [await device(), await device(), await device()];
  const before = async () => {
    await writeNote(olga, 'Feint at Voronezh', true);
    await writeNote(olga, 'Rain again');
    await go(olga, '/plan');
    await button(olga, 'Supply').click();
    await olga.getByLabel('SP needed', { exact: true }).fill('173');
    await go(olga, '/combat');
    await field(olga, 'Attack').fill('41+1/7');
    await button(olga, 'Save this stack').click();
    await field(olga, 'Name').fill('Hidden reserve');
    await button(olga, 'Save').click();
    await field(olga, 'Attack').fill('53+1/7');
  };
  const link = await found(olga, { before });
  await olga.getByLabel('To watch').check();
  await watcher.goto(await linkOn(olga));
  await expect(mark(watcher)).toContainText('Watching');
  expect(watcher.url()).toMatch(/#\/table$/);
  await expect(watcher.getByRole('main')).toContainText('1 Oct 1941');
  await go(watcher, '/');
  await button(watcher, 'Roll the rest').click();
  await expect(watcher.getByText('This device only watches')).toBeVisible();

  await anna.goto(link.slice(0, -1));
  await expect(anna.getByRole('alert')).toContainText('not a whole link');
  await anna.goto(link);
  await anna.getByLabel('Your name').fill('Anna');
  await anna.getByLabel('Soviet').check();
  await button(anna, 'Play').click();
  await expect(olga.getByRole('list', { name: 'Connected' })).toContainText('Anna, Soviet');
  await button(olga, 'Send my turn').click();
  const { text } = await download(olga, 'Send the file');
  await button(olga, 'Close').click();
  await expect(olga.getByText('without your private notes')).toBeVisible();
  // A note, a saved stack, a half-entered combat and a plan.
  const secrets = [/Feint/, /Hidden reserve/, /53\+1\/7/, /axis\W+173\b/];
  for (const kept of secrets) expect(await allStored(olga)).toMatch(kept);
  for (const theirs of [text, await allStored(anna), await allStored(watcher)]) {
    expect(theirs).toContain('Rain again');
    for (const kept of secrets) expect(theirs).not.toMatch(kept);
  }
  const secret = link.split('/').at(-1);
  expect(text + (await allStored(watcher))).not.toContain(secret);

  await go(olga, '/campaigns');
  expect((await download(olga, 'Export all')).text).not.toContain('Feint');
  expect((await download(olga, 'Save private notes as text')).text).toBe(
    '## Don, 1 Oct 1941\n\nFeint at Voronezh\n',
  );

  await go(olga, '/share');
  await button(olga, 'New link').click();
  await button(olga, 'Make a new link').click();
  await expect(olga.getByText('Nobody else is connected')).toBeVisible();
  const renewed = await linkOn(olga);
  await go(olga, '/');
  await writeNote(olga, 'After the new link');
  await expect(mark(olga)).toContainText('All sent');
  await anna.reload();
  await mark(anna).filter({ hasText: 'Old link' }).click();
  await expect(anna.getByRole('main')).toContainText('Olga has made a new link');
  expect(await allStored(anna)).not.toContain('After the new link');
  await anna.goto(renewed);
  await expect(region(anna, 'It is here already')).toContainText('Newer than "Don" here');
  await button(anna, 'Play on in "Don"').click();
  await expect(anna.getByRole('main')).toContainText('After the new link');
  await expect(mark(olga)).toContainText('with Anna');
  await expect(mark(anna)).toContainText('All sent');
});

test('a corrected campaign is joined by a pasted link, and with no service worker plays on without the server', async ({
  device,
  server,
}, info) => {
  const [file, own] = [info.outputPath('corrected.json'), info.outputPath('own.json')];
  const linkTo = (path) => JSON.parse(adjutant('share', path, '--server', server.url, '--json')).link;
  adjutant('new', own, '--game', 'test/fixtures/games/tiny.yaml');
  adjutant('new', file);
  adjutant('correct', file, ...'--table supply --row 6-8 --column 10 --value 77'.split(' '));
  const anna = await device();
  await anna.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const awaited = new Set(readdirSync('dist/assets'));
  anna.on('requestfinished', (request) => awaited.delete(request.url().split('/').at(-1)));
  await join(anna, linkTo(own), 'Anna');
  await go(anna, '/join');
  await field(anna, 'Link').fill(`Here it is: ${linkTo(file)} - see you`);
  await button(anna, 'Join').click();
  await anna.getByLabel('Your name').fill('Anna');
  await button(anna, 'Play').click();
  await expect(button(anna, 'Roll the rest')).toBeVisible();
  await expect.poll(() => [...awaited], { timeout: 30_000 }).toEqual([]);

  await server.stop();
  await typeDice(anna, 'supply', 7);
  await expect(anna.getByRole('main')).toContainText('77 SP');
  await go(anna, '/combat');
  await fight(anna, 12);
  await go(anna, '/share');
  await button(anna, 'Stop sharing').click();
  await expect(anna.getByRole('dialog')).toContainText('may not have reached them');
  await button(anna, 'Stop').click();
  await expect(mark(anna)).toBeHidden();
  expect(await logOn(anna)).toContain('12 against 4');
  await go(anna, '/campaigns');
  const saved = info.outputPath('saved.json');
  writeFileSync(saved, (await download(anna, 'Export All maps from 1 Oct 1941')).text);
  expect(JSON.parse(adjutant('verify', saved, '--json')).warnings).toEqual([]);
});

test('witnessed dice need the server, typed ones are marked, and a new key is accepted in the log', async ({
  device,
  server,
}) => {
  const olga = await device();
  await found(olga, { witnessed: true });
  await go(olga, '/');
  await rollTheRest(olga);
  await nextTurn(olga);
  await typeDice(olga, 'repls', 2);
  await server.stop();
  await button(olga, 'Roll the rest').click();
  await expect(olga.getByText('No witnessed dice. The server cannot be reached.')).toBeVisible();
  await typeDice(olga, 'supply', 7);

  await server.start('another disk');
  await button(olga, 'Roll the rest').click();
  await button(olga, 'Accept').click();
  await expect(button(olga, 'Roll the rest')).toBeDisabled();
  const log = await logOn(olga);
  expect(new Set(log.match(/whose key begins \w+/g)).size).toBe(2);
  expect(log.match(/not witnessed/gi)).toHaveLength(2);
});

test('a campaign that is not shared asks for nothing but the app, and loads no code for sharing', async ({
  device,
}) => {
  const page = await device();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await startCampaign(page);
  await rollTheRest(page);
  await button(page, 'Back up').waitFor();
  await go(page, '/share');
  await button(page, 'Send my turn').click();
  await expect(region(page, 'Report')).toContainText('Weather');

  const files = readdirSync('dist', { recursive: true }).map((name) => `/${name}`);
  expect(asked.filter((path) => path !== '/' && !files.includes(path))).toEqual([]);
  const shares = (path) =>
    path.endsWith('.js') &&
    /share\.json|Yjs was already|adjutant roll 1/.test(readFileSync(`dist${path}`, 'utf8'));
  expect(files.filter(shares)).not.toEqual([]);
  expect(asked.filter(shares)).toEqual([]);
});
