import { describe, expect, test } from 'vitest';
import { readCampaign, startCampaign, verifyFile, writeCampaign } from '../../src/index.ts';
import { json } from '../cli/run.ts';
import { fixtureText, play, record, report, results, withFile } from './answers.ts';

describe('a seeded campaign plays to its end as in release 1', () => {
  test.each(record('campaigns'))('$start.name', ({ start, legs, turns }) => {
    const played = play(startCampaign(start), legs);
    expect(played.turns).toEqual(turns);
    expect(played.campaign.next).toBeNull();
  });
});

test('the report reads as in release 1, and the CSV keeps its columns', () => {
  const { start, legs, text, md, csv } = record('report');
  expect(report({ start, legs })).toMatchObject({ text, md, csv });
});

describe.each(record('files'))('the file $file, written by release 1', (recorded) => {
  const text = fixtureText(recorded.file);

  test('opens with every entry as it was, and verifies', () => {
    expect(readCampaign(text)).toMatchObject({ ...recorded.opened, events: JSON.parse(text).events });
    expect(verifyFile(text)).toMatchObject(recorded.verified);
  });

  test('plays on with the same dice for both sides, and still verifies', async () => {
    const { campaign, turns } = play(readCampaign(text), [{ count: recorded.turns.length }]);
    expect(turns).toEqual(recorded.turns);
    expect(await results(campaign)).toEqual(recorded.results);
    expect(verifyFile(writeCampaign(campaign)).warnings).toEqual([]);
  });

  test('plays on from the command line', async () => {
    const played = await withFile(text, (file) => json(['turn', file]));
    expect(played).toMatchObject(recorded.command);
  });
});
