import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { branchCampaign } from '../../src/campaign/file.ts';
import { nextThrow, rollSlot } from '../../src/campaign/steps/roll.ts';
import { changesOn } from '../../src/campaign/changes.ts';
import { acceptWitness } from '../../src/campaign/dice/witness.ts';
import { verifyFile } from '../../src/index.ts';
import { formatJournal, readJournals } from '../../src/kernel/file.ts';
import { chainTap } from '../../src/kernel/journal.ts';
import { tapsOf } from '../../src/kernel/order.ts';
import { slot, table } from '../campaign/play.ts';
import { server } from '../sharing/support.ts';
import { caseBlue } from '../support/games.ts';
import { scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();
const combat = (attack) =>
  `combat --attack ${attack} --defence 4 --line open --attacker-ar 4 --defender-ar 2`;
const logOf = async (file) => (await adjutant(`log ${file}`)).out;
const warningsOf = async (file) => (await json(`verify ${file}`)).warnings.map(({ message }) => message);
const journalIn = (file) => readJournals(readFileSync(file, 'utf8'))[0];

async function shared(...flags) {
  const [host, a, b] = [await server(), path(), path()];
  await json(`new ${a} --seed shared --date 1941-11-15 --maps gbii,eatg --name Typhoon`);
  const links = await json(['share', a, '--server', host.url, ...flags]);
  await json(['join', links.link, b]);
  return { host, a, b, ...links };
}

async function level(a, b) {
  for (const file of [a, b, a]) await json(`sync ${file}`);
  expect(await logOf(b)).toBe(await logOf(a));
}

/** Edits each tap's events, and works every hash out again. */
function forge(file, edit) {
  const journal = journalIn(file);
  const entries = [];
  for (const tap of tapsOf(journal.entries)) {
    entries.push(...chainTap(entries, edit(tap.map(({ event }) => event)), tap[0].seat));
  }
  writeFileSync(file, formatJournal({ ...journal, entries }));
}

describe('share, join and sync', () => {
  it('bring two copies level, and keep the link out of the file', async () => {
    const { a, b, link, host } = await shared();
    await json(`turn ${a} --count 2`);
    await json(`roll ${b} ${combat(17)} --seat Bob`);
    await json(`sync ${b}`);
    expect(await json(`sync ${a}`)).toMatchObject({ added: 1, setAside: [] });
    await level(a, b);
    expect(await logOf(a)).toMatch(/^Typhoon.*Combat.*By Bob/s);
    expect(readFileSync(a, 'utf8')).not.toContain(link.split('/').at(-1));
    expect((await json(['share', a, '--server', host.url])).link).toBe(link);
    expect(await refusal(['join', link, b])).toContain('already exists');
  });

  it('let a read-only link fetch, and not write', async () => {
    const { a, readOnlyLink } = await shared();
    const reader = path();
    await json(['join', readOnlyLink, reader]);
    await json(`roll ${a} supply`);
    await level(a, reader);
    for (const line of [
      `note ${reader} x`,
      `turn ${reader}`,
      `roll ${reader} repls`,
      `merge ${reader} ${a}`,
    ]) {
      expect(await refusal(line)).toContain('read-only');
    }
  });

  it('exit with 1 when the server is gone, and change nothing', async () => {
    const { a, link, host } = await shared('--witnessed');
    const [before, other] = [readFileSync(a), path()];
    host.stop();
    for (const line of [`sync ${a}`, `roll ${a} supply`, `turn ${a}`, `join ${link} ${other}`]) {
      expect(await adjutant(line)).toMatchObject({
        status: 1,
        err: expect.stringContaining('cannot be reached'),
      });
    }
    expect([readFileSync(a), existsSync(other)]).toEqual([before, false]);
    await json(`roll ${a} supply --roll 9`);
    expect(await logOf(a)).toContain('Typed dice are not witnessed');
    expect(await warningsOf(a)).toEqual([]);
  });

  it('take what the old link had into a new one, and tell those who are left behind', async () => {
    const { a, b, host } = await shared();
    await json(`note ${b} Before --seat Bob`);
    expect((await json(`sync ${b}`)).newLinkBy).toBeNull();
    await json(`share ${a} --server ${host.url} --new-link --seat Ann`);
    await json(`note ${a} After`);
    expect((await json(`sync ${a}`)).newLinkBy).toBeNull();
    expect(await logOf(a)).toContain('Before');
    expect((await json(`sync ${b}`)).newLinkBy).toBe('Ann');
    expect((await adjutant(`sync ${b}`)).out).toContain('Ann has made a new link');
    expect(await logOf(b)).not.toContain('After');
  });

  it("carry a correction, and a player's own game", async () => {
    const { a, link, host } = await shared();
    await json(`correct ${a} --table supply --row 6-8 --column 10 --value 77`);
    await json(`sync ${a}`);
    const [corrected, own, joined] = [path(), path(), path()];
    await json(['join', link, corrected]);
    expect((await json(`supply --campaign ${corrected} --status 10 --roll 7`)).sp).toBe(77);
    await json(`new ${own} --game test/fixtures/games/tiny.yaml`);
    await json(['join', (await json(`share ${own} --server ${host.url} --witnessed`)).link, joined]);
    await json(`turn ${joined} --seat Bob`);
    await level(joined, own);
    expect(await logOf(own)).toMatch(/By Bob.*Witnessed/s);
    expect(await warningsOf(own)).toEqual([]);
  });

  it('never send another campaign that is saved under the same name', async () => {
    const { a } = await shared();
    copyFileSync('test/fixtures/format-1/campaign.json', a);
    expect(await refusal(`sync ${a}`)).toContain('is not shared');
  });
});

describe('witnessed dice', () => {
  it('are the same for two who roll one step, and after an undo, and check out', async () => {
    const { a, b } = await shared('--witnessed');
    const repls = await json(`roll ${a} repls`);
    expect(await json(`roll ${b} repls --seat Bob`)).toEqual(repls);
    const fought = await json(`roll ${b} ${combat(17)} --seat Bob`);
    await json(`undo ${b} --seat Bob`);
    expect(await json(`roll ${b} ${combat(17)} --seat Bob`)).toEqual(fought);
    await json(`turn ${a} --count 3`);
    await level(a, b);
    expect(await warningsOf(b)).toEqual([]);
    const rolls = (await json(`log ${a}`)).turns.flatMap(({ events }) =>
      events.filter((row) => row.rollNumber),
    );
    expect(rolls.length).toBeGreaterThan(10);
    for (const { details } of rolls) expect(details.join()).toMatch(/Witnessed: server roll \d+/);
    const whatIf = { turn: '1941-11-19', name: 'What if', lineage: 'other' };
    writeFileSync(b, formatJournal(branchCampaign(caseBlue, journalIn(a), whatIf)));
    await json(`turn ${b}`);
    expect(await warningsOf(b)).toEqual([]);
  });

  it.each([
    [
      'a changed die',
      (event) => (event.rolls ? { ...event, rolls: event.rolls.map(turned) } : event),
      /not the dice of server roll 1/,
    ],
    [
      'changed inputs',
      (event) => (event.rolls ? { ...event, inputs: { ...event.inputs, attack: '40' } } : event),
      /signed no such roll.*roll 1 was taken and not used|roll 1 was taken and not used.*signed no such roll/,
    ],
    [
      'a changed signed roll',
      (event) => (event.roll ? { ...event, roll: { ...event.roll, seed: 'f'.repeat(64) } } : event),
      /roll 1 is forged/,
    ],
  ])('expose %s, though the hashes are worked out again', async (_, edit, words) => {
    const { a } = await shared('--witnessed');
    await json(`roll ${a} ${combat(17)}`);
    expect(await warningsOf(a)).toEqual([]);
    forge(a, (events) => events.map(edit));
    expect((await warningsOf(a)).join()).toMatch(words);
    expect(verifyFile(readFileSync(a)).warnings.map(({ message }) => message)).toEqual(await warningsOf(a));
    expect(await logOf(a)).toContain('Not witnessed');
  });

  function turned({ label, roll }) {
    const faces = roll.faces.map((face) => 7 - face);
    return { label, roll: { ...roll, faces, total: faces.reduce((x, y) => x + y) } };
  }

  it('expose a roll that was taken and hidden, to the rival and in the own file', async () => {
    const { a, b } = await shared('--witnessed');
    const before = readFileSync(a);
    await json(`roll ${a} ${combat(17)}`);
    writeFileSync(a, before);
    await json(`sync ${b}`);
    expect(await warningsOf(b)).toEqual([expect.stringContaining('roll 1 was taken and not used')]);
    expect(await logOf(b)).toContain('roll 1 was taken and not used');
    await json(`roll ${a} ${combat(18)}`);
    forge(a, (events) => events.filter(({ roll }) => roll?.number !== 1));
    expect(await warningsOf(a)).toEqual([expect.stringContaining('roll 1 was taken, and not recorded')]);
  });

  it('expose a result that the dice do not give, in the first line, in JSON and by --strict', async () => {
    const { a } = await shared('--witnessed');
    await json(`roll ${a} ${combat(17)}`);
    await json(`roll ${a} barrage --strength 30 --re 2 --line open`);
    expect(await json(`verify ${a} --strict`)).toMatchObject({ ok: true, warnings: [] });
    forge(a, (events) => events.map((event) => (event.rolls ? { ...event, result: 'DL9.' } : event)));
    const fault = { cause: 'witness', message: expect.stringContaining('which its dice give') };
    expect(await json(`verify ${a}`)).toMatchObject({ ok: false, warnings: [fault, fault] });
    expect(await adjutant(`verify ${a} --strict`)).toMatchObject({
      status: 1,
      out: expect.stringMatching(/^THE WITNESSED DICE DO NOT CHECK OUT: 2 faults/),
    });
  });

  it('expose a roll that was looked at a turn ahead, even once it is played', async () => {
    const { a } = await shared('--witnessed');
    const before = readFileSync(a);
    await json(`turn ${a} --count 2`);
    writeFileSync(a, before);
    await json(`roll ${a} ${combat(17)}`);
    await json(`turn ${a} --count 2`);
    const { warnings } = await json(`verify ${a}`);
    expect(warnings.length).toBeGreaterThan(0);
    for (const { date, message } of warnings) {
      expect([date, message]).toEqual([
        '1941-11-19',
        expect.stringContaining('drawn before this turn began'),
      ]);
    }
  });

  it('expose a rework that has other dice', async () => {
    const { a } = await shared('--witnessed');
    await json(`roll ${a} supply`);
    const rework = (change) => (events) =>
      events.flatMap((one) =>
        one.how === 'rolled' ? [one, { ...one, how: 'reworked', roll: change(one) }] : one,
      );
    forge(
      a,
      rework(({ roll }) => roll),
    );
    expect(await warningsOf(a)).toEqual([]);
    forge(
      a,
      rework(() => ({ faces: [], total: 12, typed: false })),
    );
    expect(await warningsOf(a)).toContainEqual(expect.stringContaining('other dice than were rolled'));
  });

  it('expose dice from the seed', async () => {
    const { a } = await shared('--witnessed');
    const [{ event }] = table({ seed: 'shared', first: '1941-11-15', maps: 'gbii,eatg' })
      .on(rollSlot, slot('axis', 'supply'))
      .replay.entries.slice(-1);
    const journal = journalIn(a);
    writeFileSync(
      a,
      formatJournal({ ...journal, entries: [...journal.entries, ...chainTap(journal.entries, [event])] }),
    );
    expect(await warningsOf(a)).toEqual([expect.stringContaining('signed no such roll')]);
  });

  it("need a logged acceptance of a server's new key, and a link", async () => {
    const { a, host } = await shared('--witnessed');
    await json(`roll ${a} supply`);
    const mailed = path();
    copyFileSync(a, mailed);
    expect(await refusal(`roll ${mailed} repls`)).toContain('no link');
    host.stop();
    await server({ port: host.port });
    expect(await adjutant(`roll ${a} repls`)).toMatchObject({
      status: 1,
      err: expect.stringContaining('another key'),
    });
    await json(`share ${a} --server ${host.url} --witnessed`);
    await json(`roll ${a} repls`);
    expect((await logOf(a)).match(/server whose key begins/g)).toHaveLength(2);
    expect(await warningsOf(a)).toEqual([]);
  });

  it('are not taken by a look ahead', () => {
    const game = table({ first: '1941-11-15' }).do(
      acceptWitness({ key: 'a'.repeat(64), room: 'b'.repeat(64) }),
    );
    expect(nextThrow(game.state, slot('axis', 'supply'), {})).toMatchObject({ count: 2 });
    game.on(rollSlot, slot('axis', 'repls'), { repls: [{ faces: [], total: 12, typed: true }] });
    game.do(() => [{ type: 'settings', turn: game.turn, maps: { gbii: 'full', eatg: 'full' } }]);
    expect(changesOn(game.state, game.now)).toMatchObject([
      { text: expect.stringContaining('needs more dice') },
    ]);
    expect(() => game.on(rollSlot, slot('axis', 'supply'))).toThrow('come from its server');
  });
});
