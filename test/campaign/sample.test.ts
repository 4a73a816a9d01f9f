import { expect, it } from 'vitest';
import { eventsUpTo } from '../../src/campaign/state.ts';
import { trackersOn } from '../../src/campaign/own/trackers.ts';
import { verifyFile } from '../../src/index.ts';
import { formatJournal } from '../../src/kernel/file.ts';
import { replay } from '../../src/kernel/replay.ts';
import { playSample } from '../../src/ui/screens/sample/play-sample.ts';
import { caseBlue } from '../support/games.ts';
import { kind } from './play.ts';

const play = () => playSample(caseBlue, caseBlue.reference, 'test');

it('the sample has four turns of both sides, with combats, a tracker and notes', () => {
  const { state } = replay(kind, play().entries);
  const events = (type) => eventsUpTo(state, state.current, type);
  expect(state.records.map(({ turn }) => turn)).toEqual([
    '1942-06-29',
    '1942-07-01',
    '1942-07-05',
    '1942-07-08',
  ]);
  expect(new Set(events('supply').map(({ side, turn }) => side + turn)).size).toBe(8);
  expect(events('chart').map(({ side, place }) => `${side} ${place}`)).toEqual([
    'axis Volchansk',
    'axis Kupyansk',
    'axis Novy Oskol',
    'soviet Valuiki',
    'axis Rossosh',
    'soviet Ostrogozhsk',
  ]);
  expect(trackersOn(state, state.current)).toMatchObject([{ name: 'Axis VP', value: 4 }]);
  expect(events('note')).toHaveLength(3);
});

it('the sample comes from its seed, and verifies', () => {
  const text = formatJournal(play());
  expect(formatJournal(play())).toBe(text);
  expect(verifyFile(text).warnings).toEqual([]);
});
