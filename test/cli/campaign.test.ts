import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  campaignLog,
  playTurns,
  readCampaign,
  startCampaign,
  verifyFile,
  writeCampaign,
} from '../../src/index.ts';
import { collectionPieces, formatJournal, readJournals } from '../../src/kernel/file.ts';
import { fixture, rechained, reversedKeys } from '../kernel/file-support.ts';
import { scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();
const words = (flags: string) => flags.split(' ').filter(Boolean);
const turn = async (file: string, flags = '') => (await json(['turn', file, ...words(flags)])).turns;

async function started(flags = '--date 1942-07-08') {
  const file = path();
  await json(['new', file, '--seed', 'test', ...words(flags)]);
  return file;
}

function saved(content: string | Buffer = fixture('campaign')) {
  const file = path();
  writeFileSync(file, content);
  return file;
}

/** Expects a refusal that leaves the file, and the folder around it, as they were. */
async function harmless(command: string, file: string, flags = '') {
  const before = readFileSync(file);
  const message = await refusal([command, file, ...words(flags)]);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(dirname(file))).toEqual(['game.json']);
  return message;
}

describe('new', () => {
  it('starts the full game by default, with dice of its own', async () => {
    const [one, other] = [path(), path()];
    expect(await json(['new', one])).toMatchObject({ next: '1941-10-01', last: '1943-05-29' });
    await json(['new', other]);
    expect(await turn(one, '--count 9')).not.toEqual(await turn(other, '--count 9'));
  });

  it('keeps the set-up that it is given', async () => {
    const file = await started(
      '--date 1941-12-22 --maps gbii,cb --status 3 --rail cb:7 --options one-weather-roll --done-before frostbite,truck-attrition --arrivals-on-map',
    );
    const [played] = await turn(file, '--flight-roll 6');
    expect(played).toMatchObject({ supply: { status: 3 }, caps: { rail: { gbii: 3, cb: 7 } }, applied: [] });
    expect(played.weather.south).toMatchObject({ ground: 'deep-freeze', flightRoll: 6 });
    expect(played.oneTime.map(({ rule }) => rule)).toEqual(['frozen-engines', 'frozen-engines']);
    const [next] = await turn(file, '--status table --rail cb:table');
    expect(next).toMatchObject({ supply: { status: 7 }, caps: { rail: { cb: 0 } } });
  });

  it('never overwrites', async () => {
    expect(await harmless('new', saved('my notes'))).toMatch(/already exists/);
  });

  it.each([
    ['--date 1942-07-08 --to 1942-07-01', /before the start/],
    ['--date 1942-07-09', /not a turn/],
    ['--maps cb:out', /No map set/],
    [`--seed ${'s'.repeat(201)}`, /at most 200/],
    ['--done-before snow', /Unknown one-time rule/],
  ])('refuses bad input and makes no file (%#)', async (flags, message) => {
    const file = path();
    expect(await refusal(['new', file, ...words(flags)])).toMatch(message);
    expect(existsSync(file)).toBe(false);
  });
});

describe('turn', () => {
  it("plays the booklet's example as the starting turn", async () => {
    const file = await started('--date 1942-07-08 --maps gbii:partial,eatg,cb:short');
    expect(await turn(file, '--roll 9')).toMatchObject([
      { date: '1942-07-08', supply: { status: 7, roll: 9, sp: 12 } },
    ]);
    expect(await turn(file)).toMatchObject([{ date: '1942-07-12' }]);
  });

  it('rolls the same one turn at a time, all at once, and in the library', async () => {
    const flags = '--date 1941-10-26 --maps gbii';
    const file = await started(flags);
    const singly = [...(await turn(file)), ...(await turn(file)), ...(await turn(file))];
    expect(await turn(await started(flags), '--count 3')).toEqual(singly);
    const start = startCampaign({ date: '26 Oct 41', maps: 'gbii', seed: 'test' });
    const { campaign, turns } = playTurns(start, { count: 3 });
    expect(turns).toEqual(singly);
    expect([start.next, campaign.next]).toEqual(['1941-10-26', '1941-11-05']);
    expect(readCampaign(writeCampaign(campaign))).toEqual(campaign);
    expect(campaignLog(campaign, 'md')).toBe((await adjutant(['log', file, '--format', 'md'])).out);
  });

  it('carries facts and the Schwerpunkt forward until they are changed', async () => {
    const file = await started('--date 1942-07-08 --maps cb');
    const statuses = [];
    for (const flags of [
      '',
      '--maikop --schwerpunkt cb',
      '--grozny',
      '--no-maikop',
      '--schwerpunkt historical',
    ]) {
      statuses.push((await turn(file, flags))[0].supply.status);
    }
    expect(statuses).toEqual([2, 5, 6, 5, 3]);
  });

  it('takes every die typed, and marks them in the log', async () => {
    const file = await started('--date 1941-10-22 --maps gbii,cb');
    const dice = '--weather-roll 6,1 --flight-roll 2,3 --roll 6,6 --repl-roll 6 --allocation 4';
    expect((await turn(file, dice))[0]).toMatchObject({
      weather: { north: { ground: 'mud', flight: 'limited' }, south: { ground: 'dry', flight: 'normal' } },
      oneTime: [{ rule: 'panje-mud', zone: 'north' }],
      supply: { status: 8, roll: 12, sp: 14 },
      repls: { modifiedRoll: 5, allocation: [{ kind: 'pax', to: 'eatg', kept: false }] },
    });
    expect((await adjutant(['log', file])).out.match(/typed/g)).toHaveLength(7);
  });

  it('finishes a half-played turn, and works a stale step out again with the same dice', async () => {
    const [finished] = await turn(saved());
    expect(finished).toMatchObject({ date: '1941-11-05', supply: { status: 9, roll: 9, sp: 14 } });
    expect(finished.weather.south).toMatchObject({ roll: 6, flightRoll: 6 });
    expect(finished.repls.roll).toBeGreaterThanOrEqual(2);
    const file = saved();
    expect((await turn(file, '--no-maikop'))[0].supply).toEqual({ status: 8, roll: 9, sp: 13 });
    expect(readCampaign(readFileSync(file)).events.slice(0, 30)).toEqual(
      readCampaign(fixture('campaign')).events,
    );
    expect((await json(['verify', file])).warnings).toEqual([]);
  });

  it('prints the working, the one-time rules that are due and the decisions that are pending', async () => {
    const { out } = await adjutant(['turn', saved()]);
    expect(out).toContain('Status 9 = 6 GBII + 0 CB + 2 Schwerpunkt + 1 Maikop oil fields');
    expect(out).toMatch(/Frostbite \(South\): due this turn\n {2}One die for each Axis infantry division/);
    expect(out).toMatch(/pending, from 1 Nov 1941\): .*Scherer/);
    expect(out).toMatch(/15 Nov 1941\. Remove from GBII/);
    expect(out).toMatch(/The next turn is 8 Nov 1941\.\n$/);
  });

  it('plays to the end and says so, and then refuses', async () => {
    const file = await started('--date 1943-05-26');
    expect(await json(['turn', file, '--count', '5'])).toMatchObject({
      turns: [{ date: '1943-05-26' }, { date: '1943-05-29' }],
      next: null,
      notices: ['The campaign ended after 2 of the 5 turns asked for.'],
    });
    expect(await harmless('turn', file, '--maikop')).toMatch(/campaign is over.*29 May 1943/);
  });

  it('says when a typed die was not needed', async () => {
    const { notices } = await json(['turn', await started(), '--weather-roll', '3']);
    expect(notices).toEqual([expect.stringMatching(/needs no die/)]);
  });

  it.each([
    ['--roll 13', /two dice/],
    ['--count 0', /--count/],
    ['--count 2 --repl-roll 7', /Typed dice are for one turn/],
    ['--maikop --roll 9', /supply is already settled/],
    ['--flight-roll 3', /weather needs 0 more rolls/],
    ['--repl-roll 6 --allocation 1,2', /takes 1 allocation die, but 2/],
    ['--schwerpunkt rome', /Unknown map set/],
  ])('refuses %s and changes nothing', async (flags, message) => {
    expect(await harmless('turn', saved(), flags)).toMatch(message);
  });
});

describe('log', () => {
  it.each(['text', 'md', 'csv'])(
    'as %s depends on the campaign alone, however it was saved',
    async (format) => {
      const resaved = JSON.stringify(reversedKeys(JSON.parse(fixture('campaign'))), null, 4);
      const notepad = saved(Buffer.from(`\ufeff${resaved.replaceAll('\n', '\r\n')}`, 'utf16le'));
      const clean = await adjutant(['log', saved(), '--format', format]);
      expect(clean.out).toContain('Straße nach Тула');
      expect(await adjutant(['log', notepad, '--format', format])).toEqual(clean);
    },
  );

  it('gives JSON without the seed, and refuses an unknown format', async () => {
    const log = await json(['log', saved()]);
    expect(log.turns[1].events).toContainEqual(
      expect.objectContaining({ n: 18, rollNumber: 6, undone: true }),
    );
    expect(JSON.stringify(log)).not.toContain('format-1-');
    expect(await refusal(['log', saved(), '--format', 'pdf'])).toMatch(/text, md or csv/);
  });
});

describe('verify', () => {
  const [journal] = readJournals(fixture('campaign'));
  const [, aid] = readJournals(fixture('collection'));

  it('passes a whole file', async () => {
    const result = {
      journals: [{ kind: 'campaign', name: 'Tuesday evenings', events: 30, turns: 2 }],
      warnings: [],
    };
    expect(await json(['verify', saved()])).toEqual({ ok: true, ...result });
    expect(verifyFile(fixture('campaign'))).toEqual(result);
  });

  it("warns, and passes, where today's tables give another result", async () => {
    const { status, out } = await adjutant([
      'verify',
      saved(formatJournal(rechained(journal, 30, { sp: 15 }))),
    ]);
    expect(status).toBe(0);
    expect(out).toMatch(/Warning: Event 30 .*"15 SP.*"14 SP/);
  });

  it("checks a collection, and other games' journals by hash alone", async () => {
    const file = saved(fixture('collection'));
    expect((await adjutant(['verify', file])).out).toMatch(
      /"Edelweiss": 5 events.*some-aid, checked by hash/s,
    );
    expect(await harmless('turn', file)).toMatch(/collection of 2 journals/);
    const bad = collectionPieces([aid, rechained(journal, 20, { ground: 'lava' })]).join('');
    expect(await refusal(['verify', saved(bad)])).toMatch(/In "Tuesday evenings": Event 20/);
  });

  it('names an event that a newer Adjutant wrote, and plays no turn after it', async () => {
    const file = saved(formatJournal(rechained(journal, 13, { type: 'poem' })));
    expect((await json(['verify', file])).warnings).toContainEqual(
      expect.objectContaining({ event: 13, cause: 'newer' }),
    );
    expect(await harmless('turn', file)).toMatch(/Event 13 \(poem\)/);
  });

  describe.each(['verify', 'log', 'turn'])('%s refuses', (command) => {
    it.each([
      [
        'an edited event',
        fixture('campaign').replace('"sp":5', '"sp":50'),
        /Event 23 was edited.*1 whole turn/,
      ],
      [
        'a cut',
        fixture('campaign').slice(0, -200),
        /cut off: event 30 of 30.*2 whole turns before it, up to 1 Nov 1941/,
      ],
      ['a foreign file', '{"name":"x"}', /not an Adjutant file/],
      ['a newer file', fixture('campaign').replace('"format":1', '"format":7'), /newer Adjutant/],
      ["another game's journal", formatJournal(aid), /no campaign/],
    ])('%s', async (_, content, message) => {
      expect(await harmless(command, saved(content))).toMatch(message);
    });

    it('a missing file, a directory and a file over the size limit', async () => {
      const file = path();
      expect(await refusal([command, file])).toMatch(/Cannot read .*game\.json: no such file/);
      mkdirSync(file);
      expect(await refusal([command, file])).toMatch(/a directory/);
      expect(await refusal(['new', join(file, 'no', 'game.json')])).toMatch(/Cannot create .*no such file/);
      const big = saved();
      truncateSync(big, 100_000_001);
      expect(await refusal([command, big])).toMatch(/limit is 100 MB/);
    });
  });
});
