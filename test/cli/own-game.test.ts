import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playTurns, readGame, startCampaign, supply } from '../../src/index.ts';
import { formatGameFile, parseGameFile } from '../../src/ocs/game-file.ts';
import { ROOT, scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();
const TINY = join(ROOT, 'test/fixtures/games/tiny.yaml');
const tiny = readFileSync(TINY, 'utf8');

function saved(content: string | Uint8Array) {
  const file = path('game.yaml');
  writeFileSync(file, content);
  return file;
}

describe('an exported game', () => {
  it.each(['case-blue', 'smolensk', 'beyond-the-rhine', 'third-winter'])('%s has no faults', async (id) => {
    const file = path('game.yaml');
    await json(['game', 'export', id, file]);
    expect(await json(['game', 'check', file])).toMatchObject({ ok: true, id });
  });

  it('never overwrites', async () => {
    const file = saved('mine');
    expect(await refusal(['game', 'export', 'smolensk', file])).toMatch(/never overwritten/);
    expect(readFileSync(file, 'utf8')).toBe('mine');
  });

  it('plays as it was edited, also in a campaign that has lost the file', async () => {
    const [file, campaign] = [path('game.yaml'), path()];
    await json(['game', 'export', 'third-winter', file]);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/6-8: +\[5, +10\]/, '6-8: [5, 40]'));
    const roll = ['--side', 'axis', '--roll', '7'];
    expect((await json(['supply', '--game', file, '--date', '1943-10-05', ...roll])).sp).toBe(45);
    await json(['new', campaign, '--game', file, '--sides', 'axis']);
    rmSync(file);
    expect((await json(['supply', '--campaign', campaign, ...roll])).sp).toBe(45);
    expect((await json(['turn', campaign, ...roll])).turns[0].supply.sp).toBe(45);
    expect((await json(['verify', campaign])).warnings).toEqual([]);
  });
});

describe('an invented game', () => {
  it('plays to its end with its own dice, and skips what has no table', async () => {
    const file = path();
    await json(['new', file, '--game', TINY, '--fact', 'harbour', '--seed', 's']);
    const dice = '--weather-roll 10 --flight-roll 6,6,1 --roll 7 --repl-roll 4,1'.split(' ');
    expect((await json(['turn', file, ...dice])).turns).toMatchObject([
      {
        weather: { map: { ground: 'bog', flight: 'fog' } },
        supply: { sp: 5 },
        repls: { points: { foot: 2, horse: 1 } },
      },
    ]);
    expect(await refusal(['turn', file, '--repl-roll', '17'])).toMatch(/--repl-roll: 17 is not on this die/);
    expect((await adjutant(['turn', file])).out).toMatch(/Truce: Nobody attacks\..*Red supply.*Blue supply/s);
    const { turns, next, notices } = await json(['turn', file, '--count', '4']);
    expect([next, turns[3].steps.at(-1)]).toEqual([null, { side: 'blue', step: 'omens', skipped: true }]);
    expect(notices).toEqual([expect.stringMatching(/Skipped.*Blue omens/)]);
    expect(await json(['verify', file])).toMatchObject({ journals: [{ turns: 6 }], warnings: [] });
  });

  it('plays in the library, by its scenario', () => {
    const game = readGame(tiny);
    expect(supply({ game, date: '3 Mar 50', weather: 'firm', roll: 7 }).sp).toBe(9);
    const { turns } = playTurns(startCampaign({ game, scenario: 'spring' }), { roll: 7 });
    expect(turns).toMatchObject([{ date: '1950-04-03', supply: { sp: 5 } }]);
  });

  it('is the same when written out again, or saved by a Windows editor', () => {
    const files = parseGameFile(tiny);
    expect(parseGameFile(formatGameFile(files))).toEqual(files);
    expect(parseGameFile(Buffer.from(`\uFEFF${tiny.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(files);
  });
});

describe('a broken game', () => {
  it.each([
    ['4-6: [5]', '4-6: [five]', /red\/supply: row 4-6: column SP: "five" is not a number/],
    ['4-6: [5]', '4-6: [5, 6]', /red\/supply: row 4-6: has 2 cells for 1 column/],
    ['4-6: [5]', '4-6: 5', /red\/supply: row 4-6: 5 should be a list in brackets/],
    ['4-6: [5]', '4-5: [5]', /red\/supply: rows: .*6/],
    ['4-6: [5]', '4-6: [5]\n    4-6: [6]', /red\/supply: row 4-6: line \d+: "4-6" is there twice/],
    ['    4-6: [5]', '\t4-6: [5]', /red\/supply: line 49: it is indented with a tab/],
    ['4-6: [5]', '4-6: [5', /red\/supply: .*line (49|50): .*missing/],
    ['dice: 1d8', 'dise: 1d8', /red\/supply: dise: is nothing that belongs here/],
    ['  title: Red supply\n', '', /red\/supply: title: is missing/],
    ['name: Harbour held', 'name: [1]', /red\/side: facts: harbour: name: should be text/],
    ['name: Red', 'name: &a [*a]', /\*a repeats nothing above it/],
    ['blue/omens:', 'blue/omen:', /blue\/omens: this table is missing/],
  ])('with %j as %j is refused with the place and the cause', async (right, wrong, message) => {
    expect(await refusal(['game', 'check', saved(tiny.replace(right, wrong))])).toMatch(message);
  });

  it('has every fault named, wherever it is given', async () => {
    const file = saved(tiny.replace('[1-8,', '[1-7,').replace('[9]', '[x]').replace('1-3: [4]', '1-3: []'));
    const faults =
      /3 faults:\n.*weather: row April.*\n.*red\/supply: row 7 or more.*\n.*blue\/supply: row 1-3/;
    expect(await refusal(['game', 'check', file])).toMatch(faults);
    expect(await refusal(['new', path(), '--game', file])).toMatch(faults);
  });

  it('has the faults of both terrain tables named, row by row', async () => {
    const file = path('game.yaml');
    await json(['game', 'export', 'smolensk', file]);
    const text = readFileSync(file, 'utf8').replace(/(Woods|Forest): +\[(\d|Close),/g, '$1: [x,');
    expect((await refusal(['game', 'check', saved(text)])).match(/terrain-\w+: row \w+/g)).toEqual([
      'terrain-movement: row Woods',
      'terrain-movement: row Forest',
      'terrain-combat: row Woods',
      'terrain-combat: row Forest',
    ]);
  });

  it('has what does not rest on a faulty game table checked, and is told of the rest', async () => {
    const plain = 'plain/notes: { source: me, confidence: own, title: Notes, columns: [A], rows: { B: [] } }';
    const file = saved(`${tiny.replace('calendar:', 'calender:')}\n${plain}`);
    expect(await refusal(['game', 'check', file])).toMatch(/game: calend.*plain\/notes: row B.*check again/s);
  });

  const bomb = Array.from({ length: 20 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join('\n');

  it.each([
    ['nothing', '', /empty/],
    ['a letter', 'Dear Bob,', /no game file/],
    ['a campaign', JSON.stringify(startCampaign(), null, 1), /no game file/],
    ['an alias bomb', `game: &a0 [x]\n${bomb}`, /aliases/],
    ['endless brackets', `game: ${'['.repeat(40)}${']'.repeat(40)}`, /nested more than 16/],
    ['too much', `${tiny}#${'x'.repeat(1e6)}`, /1 MB/],
  ])('a file of %s is refused', async (_, text, message) => {
    expect(await refusal(['game', 'check', saved(text)])).toMatch(message);
  });
});
