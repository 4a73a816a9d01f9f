import { copyFileSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as library from '../../src/index.ts';
import { scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();
const JULY = '--date 1942-07-08 --maps gbii:partial,eatg,cb:short';
const COMBAT = '--attack 17 --defence 4 --line open --attacker-ar 4 --defender-ar 2';
const BARRAGE = '--strength 26 --re 3 --line close';

async function started(flags = JULY) {
  const file = path();
  await json(`new ${file} --seed mail ${flags}`);
  return file;
}

function copyOf(file) {
  const copy = path();
  copyFileSync(file, copy);
  return copy;
}

const logOf = async (file, format = 'text') => (await adjutant(`log ${file} --format ${format}`)).out;
const rowsOf = async (file) => (await json(`log ${file}`)).turns.flatMap(({ events }) => events);

describe('roll', () => {
  it('answers as the look-up does, leaves the turn open, and changes nothing when repeated', async () => {
    const file = await started();
    const rolled = await json(`roll ${file} supply --roll 9`);
    expect(rolled).toMatchObject({ status: 7, roll: 9, sp: 12 });
    expect(rolled).toMatchObject(await json(`supply ${JULY} --roll 9`));
    const before = readFileSync(file);
    expect(await json(`roll ${file} supply --roll 2`)).toMatchObject({
      sp: 12,
      cautions: expect.arrayContaining([expect.stringContaining('already settled')]),
    });
    expect(readFileSync(file)).toEqual(before);
    expect((await json(`turn ${file}`)).turns[0]).toMatchObject({ date: '1942-07-08', supply: { sp: 12 } });
  });

  it.each(['--date 1941-11-15', '--game smolensk', '--game beyond-the-rhine', '--game third-winter'])(
    'gives the dice that turn gives, with %s',
    async (flags) => {
      const file = await started(flags);
      const [whole] = (await json(`turn ${copyOf(file)}`)).turns;
      for (const { step, side, skipped, for: whose, text, zones, ...figures } of whole.steps) {
        const line = [
          'roll',
          file,
          step,
          ...(side ? ['--side', side] : []),
          ...(whose ? ['--for', whose] : []),
        ];
        if (zones) line.push('--zone', zones[0]);
        if (skipped) expect(await refusal(line)).toMatch(/enter (it|the result) in the app/);
        else expect(await json(line), text).toMatchObject(figures);
      }
      expect((await json(`turn ${file}`)).turns).toEqual([whole]);
    },
  );

  it('takes a die for each zone, facts, a one-time rule and the first player', async () => {
    const file = await started('--date 1941-11-15');
    const looked = await json('weather --date 1941-11-15 --roll 6 --flight-roll 1');
    const { zones } = await json(`roll ${file} weather --roll 6,1 --flight-roll 1,6`);
    expect(zones).toMatchObject([
      { zone: 'north', ground: looked.ground, flight: looked.flight },
      { zone: 'south', roll: 1 },
    ]);
    expect(await json(`roll ${file} first-player --roll 7,7,3,9`)).toMatchObject({ winner: 'soviet' });
    const { status } = await json('supply --date 1941-11-15 --status 11');
    expect(await json(`roll ${file} supply --status 11`)).toMatchObject({ status });
    const winter = await started('--date 1941-12-15 --maps gbii');
    expect(await refusal(`roll ${winter} supply --flight-roll 3`)).toContain('--flight-roll');
    expect(await refusal(`roll ${winter} frostbite --count 3`)).toContain('does not call for');
    await json(`roll ${winter} weather --roll 6`);
    expect((await json(`roll ${winter} frostbite --roll 1,6,3`)).working).toContain('Dice: 1 6 3, typed');
    expect(await refusal(`roll ${file} suply`)).toContain('supply');
  });

  it.each([
    [
      'combat',
      COMBAT,
      (dice) =>
        dice.length === 5
          ? `--dice ${dice[0] + dice[1]},${dice[2]},${dice[3] + dice[4]}`
          : `--dice ${dice[0] + dice[1]},1,${dice[2] + dice[3]}`,
    ],
    ['barrage', BARRAGE, ([a, b, loss]) => `--roll ${a + b}${loss ? ` --loss-roll ${loss}` : ''}`],
  ])('logs a %s, whose faces give the same in the look-up', async (chart, flags, typed) => {
    const file = await started();
    const { dice, ...rolled } = await json(`roll ${file} ${chart} ${flags} --place Voronezh --seat Anna`);
    expect(rolled).toEqual(await json(`${chart} ${flags} ${typed(dice)}`));
    expect((await rowsOf(file)).at(-1)).toMatchObject({ type: 'chart', seat: 'Anna', rollNumber: 1 });
    expect(readFileSync(file, 'utf8')).toContain('"place":"Voronezh"');
    expect((await json(`verify ${file}`)).warnings).toEqual([]);
  });
});

describe('note and undo', () => {
  it("add to the note, and take back only the seat's own last tap", async () => {
    const file = await started();
    await json(['note', file, 'Rain']);
    expect(await json(['note', file, 'Mud', '--seat', 'Bob'])).toMatchObject({ note: 'Rain\nMud' });
    await json(`roll ${file} combat ${COMBAT} --seat Bob`);
    await json(`roll ${file} supply`);
    expect(await json(`undo ${file} --seat Bob`)).toEqual({ undone: 'combat roll' });
    expect(await logOf(file)).toMatch(
      /\(undone\) Roll 1\. Combat.*\n {2}By Bob\n {2}Undone by Bob\nRoll 2\. .*upply/,
    );
    expect(await refusal(`undo ${file} --seat Carl`)).toContain('Carl has no step to undo');
    expect(await refusal(['note', file, ' '])).toContain('empty');
  });
});

describe('merge', () => {
  async function bothWays(a, b) {
    const untouched = readFileSync(b);
    const first = await json(`merge ${a} ${b}`);
    expect(readFileSync(b)).toEqual(untouched);
    await json(`merge ${b} ${a}`);
    for (const format of ['text', 'md', 'csv']) expect(await logOf(a, format)).toBe(await logOf(b, format));
    expect(await json(`merge ${a} ${b}`)).toEqual({ added: 0, setAside: [] });
    return first;
  }

  it('joins two copies that release 1 played on, with their undos', async () => {
    const [a, b] = ['a', 'b'].map((copy) => copyOf(`test/fixtures/format-1/copy-${copy}.json`));
    const hashesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).events.map(({ hash }) => hash);
    const all = new Set([a, b].flatMap(hashesIn));
    expect((await bothWays(a, b)).added).toBeGreaterThan(0);
    expect(new Set(hashesIn(a))).toEqual(all);
    expect((await json(`verify ${a}`)).warnings).toEqual([]);
  });

  it('shows what is set aside, and whose it is', async () => {
    const a = await started();
    const b = copyOf(a);
    await json(`roll ${a} supply --roll 9 --seat Anna`);
    await json(['note', a, 'Sent', '--seat', 'Anna']);
    await json(`roll ${b} supply --roll 3 --seat Bob`);
    expect(await bothWays(a, b)).toEqual({
      added: 1,
      setAside: [
        { seat: 'Bob', what: expect.stringContaining('supply'), why: expect.stringContaining("Anna's") },
      ],
    });
    expect((await rowsOf(a)).at(-1)).toMatchObject({
      seat: 'Bob',
      undone: true,
      setAside: expect.any(String),
    });
    expect(await logOf(a)).toContain('(set aside) Roll 2.');
  });

  it('warns when two copies were played under one seat, and so had the same dice', async () => {
    const [a, b] = [path(), path()];
    const combat = 'combat --defence 4 --line open --attacker-ar 3 --defender-ar 3 --attack';
    await json(`new ${a}`);
    copyFileSync(a, b);
    await json(`roll ${a} ${combat} 8`);
    await json(`roll ${b} ${combat} 12`);
    expect((await adjutant(`merge ${a} ${b}`)).out).toMatch(/Added 1 step.*marks 1 roll.*--seat/s);
  });

  it('refuses another campaign', async () => {
    const [a, b] = [await started(), await started()];
    const before = readFileSync(a);
    expect(await refusal(`merge ${a} ${b}`)).toContain('another campaign');
    expect(readFileSync(a)).toEqual(before);
  });
});

describe('the library', () => {
  it('does the same jobs', async () => {
    const file = await started();
    const start = library.readCampaign(readFileSync(file));
    const fight = { attack: 17, defence: '4', line: 'open', attackerAr: 4, defenderAr: 2, seat: 'Bob' };
    const { campaign: bob, ...fought } = library.rollCombat(start, fight);
    expect(fought).toEqual(await json(`roll ${copyOf(file)} combat ${COMBAT} --seat Bob`));
    const { campaign: fired, ...barrage } = library.rollBarrage(start, {
      strength: 26,
      re: 3,
      line: 'close',
    });
    expect(barrage).toEqual(await json(`roll ${file} barrage ${BARRAGE}`));
    const supplied = library.rollStep(library.undoLast(fired).campaign, 'supply', { roll: 9 });
    expect(supplied.sp).toBe(12);
    const merged = library.mergeCampaigns(library.addNote(supplied.campaign, 'Hello').campaign, bob);
    expect(merged).toMatchObject({ added: 1, setAside: [] });
    expect(library.campaignLog(merged.campaign)).toMatch(/\(undone\).*Barrage.*Hello.*By Bob/s);
    expect(() => library.rollCombat(start, { attack: 17 })).toThrow(library.InputError);
  });
});

describe("a Massive Assault's flight", () => {
  it('is chosen with the turn, which keeps the ground that was rolled', async () => {
    const file = await started('--scenario 7.11');
    const plain = (await json(`turn ${copyOf(file)} --weather-roll 6`)).turns[0].weather;
    const chosen = (await json(`turn ${file} --weather-roll 6 --flight limited`)).turns[0].weather;
    const [zone] = Object.keys(plain);
    expect(plain[zone].flight).toBe('normal');
    expect(chosen).toMatchObject({ [zone]: { ground: plain[zone].ground, flight: 'limited' } });
    expect((await json(`verify ${file}`)).warnings).toEqual([]);
  });

  it('is chosen for one zone once the ground is known', async () => {
    const file = await started('--date 1942-11-19');
    await json(`roll ${file} weather --flight-roll 6,6`);
    expect(await json(`roll ${file} weather --zone south --flight limited`)).toMatchObject({
      flight: 'limited',
    });
    expect((await json(`turn ${file}`)).turns[0].weather).toMatchObject({
      north: { flight: 'normal' },
      south: { flight: 'limited' },
    });
  });

  it.each([
    ['turn FILE --flight foggy', /--flight: Unknown flight "foggy"/],
    ['turn FILE --flight limited --count 2', /--flight: It is for one turn/],
    ['roll FILE weather --zone south --flight limited', /no such weather/],
    ['roll FILE supply --flight limited', /--flight: The supply roll does not take it/],
  ])('%s is refused, and nothing is rolled', async (line, message) => {
    const file = await started('--scenario 7.11');
    const before = readFileSync(file);
    expect(await refusal(line.replace('FILE', file))).toMatch(message);
    expect(readFileSync(file)).toEqual(before);
  });
});
