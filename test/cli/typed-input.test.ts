import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatCsv } from '../../src/campaign/report/csv.ts';
import { campaignLog, readCampaign, startCampaign, supply, writeCampaign } from '../../src/index.ts';
import { scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();
const on = (command: string, ...flags: string[]) => [command, '--date', '8 Jul 42', '--seed', 's', ...flags];

describe('a list', () => {
  it.each([
    ['supply', '--maps', 'eatg cb', 'eatg,cb'],
    ['supply', '--maps', 'gbii : partial; EatG  Case Blue:short sheet;', 'gbii:partial,eatg,cb:short'],
    ['supply', '--maps', 'Case Blue gbii', 'gbii,cb'],
    ['supply', '--options', 'other supply row partial-focus', 'other-supply-row,partial-focus'],
    ['supply', '--roll', '4;5', '4,5'],
    ['caps', '--rail', 'gbii:3 Case Blue: 1;eatg:table', 'gbii:3,cb:1,eatg:table'],
  ])('%s %s "%s" is read as "%s"', async (command, flag, typed, clean) => {
    expect(await json(on(command, flag, typed))).toEqual(await json(on(command, flag, clean)));
  });

  it('of one-time rules may have spaces too', async () => {
    const file = path();
    await json(['new', file, '--date', '1 Dec 41', '--done-before', 'panje-mud truck attrition']);
    expect(readFileSync(file, 'utf8')).toContain('"doneBefore":["panje-mud","truck-attrition"]');
  });

  it('is refused with the item that is unknown', async () => {
    expect(await refusal(on('supply', '--maps', 'eatg crimea'))).toMatch(/Unknown map set "crimea"/);
    expect(await refusal(on('supply', '--maps', 'cb cb'))).toMatch(/named twice/);
    expect(await refusal(on('caps', '--rail', 'gbii:3 cb'))).toMatch(/"cb" is not a map set with its cap/);
    expect(await refusal(on('supply', '--maps', 'eatg', 'cb'))).toMatch(/in quotes/);
  });
});

describe('the digits of other scripts', () => {
  it.each(['١٢', '۱۲', '१२', '１２', '𝟙𝟚', '\u200f٦،٦'])('%s is a roll of 12', async (roll) => {
    expect((await json(on('supply', '--roll', roll))).roll).toBe(12);
  });

  it('are read in dates, figures and strengths', async () => {
    expect(supply({ date: '١٩٤٢-٠٧-٠٨' }).date).toBe('1942-07-08');
    expect((await json(on('supply', '--status', '٧'))).status).toBe(7);
    expect((await json(['unit', '٢٣ Pz'])).name).toBe((await json(['unit', '23 Pz'])).name);
    const combat = 'combat --line open --attacker-ar ٣ --defender-ar ３ --defence ２ --attack';
    expect((await json(`${combat} ٧٫٥+٤٫٥`)).odds).toBe('6:1');
    expect(await refusal(`${combat} 3½`)).toMatch(/not a strength/);
  });
});

describe('marks of direction', () => {
  const name = 'a\u200fb\u061cc\u200ed\u202ee\u2067f';
  const marks = /\p{Bidi_Control}/u;

  it('are dropped from a name as it is given or imported', () => {
    expect(readCampaign(writeCampaign({ ...startCampaign(), name })).name).toBe('abcdef');
    expect(startCampaign({ name }).name).toBe('abcdef');
  });

  it('reach no report, spreadsheet or terminal', async () => {
    const campaign = { ...startCampaign(), name };
    for (const format of ['text', 'md'] as const) expect(campaignLog(campaign, format)).toContain('abcd e f');
    expect(formatCsv([[name, '\u200f=1']])).toBe("abcd e f,'=1\n");
    expect(await refusal(on('supply', '--maps', 'cb', '--side', name))).not.toMatch(marks);
    const { out } = await adjutant(['new', path(name), '--json']);
    expect(out).not.toMatch(marks);
    expect(JSON.parse(out).file).toContain(name);
  });
});
