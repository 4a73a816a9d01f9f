import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROOT, scratch, spawned } from './campaign-support.ts';
import { expectApp, serving } from './serve-support.ts';

const home = dirname(scratch()());
const command = join(home, 'node_modules', '.bin', 'adjutant');

// The settings that `npm test` hands down would point npm back at the checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));

async function succeeds(program: string, ...args: string[]) {
  const { status, out, err } = await spawned(program, args, { cwd: home, env });
  expect(status, out + err).toBe(0);
  return out;
}

beforeAll(async () => {
  writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
  const packed = await succeeds(
    'npm',
    'pack',
    ROOT,
    '--ignore-scripts',
    '--json',
    '--foreground-scripts=false',
  );
  const tarball = `./${JSON.parse(packed)[0].filename}`;
  await succeeds('npm', 'install', tarball, '--offline', '--no-audit', '--no-fund');
}, 180_000);

describe('the tarball, installed outside the checkout', () => {
  it('plays a turn', async () => {
    await succeeds(command, 'new', 'game.json', '--date', '8 Jul 42', '--maps', 'gbii:partial,eatg,cb:short');
    expect(await succeeds(command, 'turn', 'game.json', '--roll', '9')).toContain('Supply: 12 SP');
  });

  it('serves the app', async () => {
    await expectApp(await serving(command, home));
  });

  it('shares a campaign', async () => {
    const server = await serving(command, home, '--share', '--data', 'rooms');
    await succeeds(command, 'new', 'mine.json', '--date', '8 Jul 42', '--maps', 'gbii:partial,eatg,cb:short');
    const { link } = JSON.parse(await succeeds(command, 'share', 'mine.json', '--server', server, '--json'));
    await succeeds(command, 'join', link, 'yours.json');
    await succeeds(command, 'turn', 'yours.json', '--roll', '9', '--seat', 'Anna');
    for (const file of ['yours.json', 'mine.json']) await succeeds(command, 'sync', file);
    expect(await succeeds(command, 'log', 'mine.json')).toMatch(/12 SP.*By Anna/s);
  });

  it('has a library with types that need no other package', async () => {
    writeFileSync(
      join(home, 'use.ts'),
      `import * as adjutant from 'ocs-adjutant';
      const { campaign, turns } = adjutant.playTurns(adjutant.startCampaign({ maps: { cb: 'full' } }), { roll: 12 });
      const played: adjutant.PlayedTurn = turns[0];
      // @ts-expect-error The types are real: an SP count is no string.
      const sp: string = played.supply.sp;
      console.log(JSON.stringify([sp, campaign.next, Object.keys(adjutant)]));`,
    );
    const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
    await succeeds(process.execPath, tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts');
    // Every name here is a promise: add to the list, but never take from it.
    const names =
      'InputError addNote arrivals campaignLog caps correct games mergeCampaigns playTurns readArrivals readCampaign readGame repls rollBarrage rollCombat rollStep startCampaign supply undoLast verifyFile weather writeCampaign writeErrata';
    expect(JSON.parse(await succeeds(process.execPath, 'use.js'))).toEqual([
      3,
      '1941-10-05',
      names.split(' '),
    ]);
  });
});
