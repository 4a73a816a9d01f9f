import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playTurns, startCampaign, writeCampaign } from '../../src/index.ts';
import { scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();
const SHARED = '--date 1941-10-12 --maps gbii,cb:short --side Axis --schwerpunkt cb --seed 1';

describe('the shared flags', () => {
  it.each([
    ['weather --roll 5 --flight-roll 1', { ground: 'lt-mud', flight: 'limited' }],
    ['supply --roll 7', { status: 8, sp: 11 }],
    ['repls --roll 6 --allocation 6', { allocation: [{ kind: 'pax', to: 'cb', kept: true }] }],
    ['caps', { rail: { gbii: 4, cb: 5 } }],
    ['forecast --to 1941-10-12', { turns: [{ status: 8 }] }],
  ])('all go with %s', async (line, expected) => {
    expect(await json(`${line} ${SHARED}`)).toMatchObject(expected);
  });

  it.each(['--maps', '--side', '--schwerpunkt'])('are checked where idle: weather %s', async (flag) => {
    expect(await refusal(`weather --date 1941-10-12 ${flag} nowhere`)).toMatch(`${flag}: `);
  });

  it("go with a campaign, unless they name another side or seed than the file's", async () => {
    const file = path();
    await json(['new', file, ...SHARED.split(' ')]);
    const before = readFileSync(file, 'utf8');
    expect(await refusal(['turn', file, '--side', 'soviet'])).toMatch('keeps the Axis side');
    expect(await refusal(['turn', file, '--seed', '2'])).toMatch('its own seed');
    expect(readFileSync(file, 'utf8')).toBe(before);
    const { turns } = await json(['turn', file, '--side', 'axis', '--seed', '1', '--roll', '7']);
    expect(turns).toMatchObject([{ supply: { status: 8, sp: 11 } }]);
  });

  it('take --json before the command', async () => {
    expect(JSON.parse((await adjutant(`--json supply --roll 7 ${SHARED}`)).out).sp).toBe(11);
  });
});

describe('the library', () => {
  const campaign = startCampaign({ seed: 'test' });

  it('writes no file that would not open again', () => {
    expect(() => writeCampaign({ ...campaign, name: '' })).toThrow(/name/);
    expect(() => writeCampaign({ ...campaign, events: campaign.events.slice(1) })).toThrow(/Event 1/);
  });

  it('refuses a result in place of its campaign', () => {
    expect(() => playTurns(playTurns(campaign) as never)).toThrow(/Give a campaign/);
  });
});
