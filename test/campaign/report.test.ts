import { describe, expect, it } from 'vitest';
import { openCampaign } from '../../src/campaign/file.ts';
import { campaignKind } from '../../src/campaign/kind.ts';
import { logReport } from '../../src/campaign/report/log.ts';
import { turnReport } from '../../src/campaign/report/turn.ts';
import { changeFacts, changeSettings } from '../../src/campaign/situation.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { writeNote } from '../../src/campaign/turn.ts';
import { caseBlue } from '../support/games.ts';
import { readJournals } from '../../src/kernel/file.ts';
import { run } from '../../src/kernel/replay.ts';
import { fixture } from '../kernel/file-support.ts';

const OPEN = '1941-11-05';
const campaign = openCampaign(caseBlue, readJournals(fixture('campaign'))[0]);
const after = (...commands) =>
  commands.reduce((now, command) => run(campaignKind(caseBlue), now, command), campaign);
const report = ({ state }, index: number, format = 'text', name = 'Game') =>
  turnReport(name, state, state.records[index], format);

describe('a turn for the opponent', () => {
  it('gives the results that stand, with their dice and sums', () => {
    expect(report(campaign, 0).split('\n')).toEqual(
      expect.arrayContaining([
        '29 Oct 1941, turn 1 of 6',
        'Weather, North: Lt Mud, Limited flight. Dice: ground 3, typed; flight 2, typed',
        'Supply: 14 SP (worked out again with the same dice). Dice: 9, typed',
        '  Status 9 = 6 GBII + 0 CB + 2 Schwerpunkt + 1 Maikop oil fields',
        '  Fighter (1) to GBII, Pax (4) lost to EatG, Pax (6) to GBII',
        'Rail cap: GBII 9, EatG see scenario, CB 0',
        'Sea cap: none',
        'Remove from GBII: 8 Corps HQ, 20-4-3 Inf Div (28)',
        'Note: Straße nach Тула blocked.',
      ]),
    );
    expect(report(campaign, 0)).not.toContain('13 SP');
    expect(report(campaign, 0, 'md')).toMatch(/^# Game\n\n## 29 Oct 1941.*\n- \*\*Supply:\*\* 14 SP/s);
  });

  it('shows overrules, one-time rules, chart rolls and pending decisions', () => {
    const text = report(campaign, 1);
    expect(text).toContain('Supply: 5 SP (overruled)\n');
    expect(text).toContain('Frostbite (North): 4 of 6 infantry divisions down a step. Dice: 3 5 2 1 6 2');
    expect(text).toContain('Initiative: 9');
    expect(text).toMatch(/Decide on GBII \(pending\): .*Scherer/);
  });

  it('says of an open turn what is not rolled, due or stale', () => {
    const text = report(campaign, 2);
    expect(text).toContain('(still open)');
    expect(text).toContain('Repls: not rolled yet');
    expect(text).toContain('Frostbite (South): due this turn');
    expect(text).not.toContain('situation has changed');
    const stale = after(changeFacts(OPEN, caseBlue.sides[0], (before) => ({ ...before, facts: [] })));
    expect(report(stale, 2)).toContain('situation has changed');
  });

  it('shows the first-player roll', () => {
    const other = openCampaign(caseBlue, readJournals(fixture('collection'))[0]);
    expect(report(other, 0)).toMatch(/First-player roll: \w+ chooses\. Dice: \d+ \(\d\+\d\); \d+/);
  });

  it('labels the Soviet side unverified', () => {
    const both = after(changeSettings({ sides: ['axis', 'soviet'] }), rollTheRest(OPEN));
    expect(report(both, 2)).toMatch(/Soviet tables are unverified.*Soviet supply: \d+ SP/s);
  });
});

describe('the log', () => {
  it('numbers every roll and marks what was undone', () => {
    const text = logReport('Game', campaign, 'text');
    expect(text.match(/Roll \d+/g)).toEqual(Array.from({ length: 13 }, (_, i) => `Roll ${i + 1}`));
    expect(text.match(/^\(undone\).*/gm)).toEqual(['(undone) Roll 6. Supply: 8 SP. Dice: 3 (1+2)']);
    expect(logReport('Game', campaign, 'csv').split('\n')).toEqual(
      expect.arrayContaining([
        'turn,event,roll_number,topic,result,dice,details,undone',
        '1941-10-29,5,3,Supply (replaced),13 SP,"9, typed",Status 8 = 6 GBII + 0 CB + 2 Schwerpunkt,no',
      ]),
    );
  });
});

describe('names and notes stay text', () => {
  const noted = (note: string) => after(writeNote(OPEN, note));
  const everyReport = (replay, name: string) => [
    ...['text', 'md', 'csv'].map((format) => logReport(name, replay, format)),
    ...['text', 'md'].map((format) => report(replay, 2, format, name)),
  ];

  it('in Markdown', () => {
    const note = '<img src=x> **b** [a](http://x.test) `c` &lt;\n# Head\n- item\n1. one\n===\n\n    | t |';
    expect(report(noted(note), 2, 'md').split('**Note:** ')[1].split('  \n  ')).toEqual([
      '&lt;img src=x&gt; \\*\\*b\\*\\* \\[a\\](http\\://x.test) \\`c\\` &amp;lt;',
      '\\# Head',
      '\\- item',
      '1\\. one',
      '\\===',
      '\\| t \\|\n',
    ]);
    expect(logReport('_My_\n<b>', campaign, 'md')).toMatch(/^# \\_My\\_ &lt;b&gt;\n/);
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    ['-2', "'-2"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['\u0001=1', "' =1"],
    ['a "b", c\nd', '"a ""b"", c\nd"'],
  ])('in a spreadsheet: %j', (note, cell) => {
    expect(logReport('Game', noted(note), 'csv')).toContain(`,Note,${cell},,,no\n`);
  });

  it('in a terminal, where no line of a note can pass for a result', () => {
    const nasty = 'a\u001b[2J\u0007\u009b\u202e\rSupply: 99 SP';
    for (const text of everyReport(noted(nasty), nasty))
      expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(report(noted(nasty), 2, 'text', nasty)).not.toMatch(/^ {0,2}Supply: 99/m);
  });

  it('and no report shows a seed', () => {
    expect(fixture('campaign')).toContain('format-1-');
    for (const text of everyReport(campaign, 'Game')) expect(text).not.toContain('format-1-');
  });
});
