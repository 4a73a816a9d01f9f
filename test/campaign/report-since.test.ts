import { describe, expect, it } from 'vitest';
import { formatLog } from '../../src/campaign/report/log.ts';
import { rowsSince } from '../../src/campaign/report/since.ts';
import { turnReport } from '../../src/campaign/report/turn.ts';
import { rollSlot } from '../../src/campaign/steps/roll.ts';
import { writeNote } from '../../src/campaign/turn.ts';
import { replay } from '../../src/kernel/replay.ts';
import { kind, slot, table } from './play.ts';

describe('a report', () => {
  it('since a tap has what is new, and what has been undone after it', () => {
    const game = table().on(writeNote, 'Old news').on(rollSlot, slot('axis', 'supply'));
    const since = (taps) => formatLog('Blau', rowsSince(game.replay, taps), 'text');
    const sent = [game.replay.entries.at(-1).hash];
    expect(since(sent)).toBe('Blau\n');
    game.undo().on(rollSlot, slot('axis', 'repls')).undo();
    const report = since(sent);
    expect(report).toMatch(/\(undone\) Roll 1\. Supply.*\(undone\) Roll 2\. Repls/s);
    expect(report).not.toMatch(/Old news|Set-up/);
    expect(since([])).toContain('Old news');
  });

  it('of a turn has its undone rolls and, where several play, who did what', () => {
    const game = table().on(rollSlot, slot('axis', 'supply')).undo();
    const report = () => turnReport('Blau', game.state, game.now, 'text', { whole: game.replay });
    expect(report()).toContain('(undone) Roll 1. Supply');
    game.replay = replay(kind, game.replay.entries, 'Bob');
    game.on(rollSlot, slot('axis', 'repls'));
    expect(report()).toMatch(/Roll 2\. Repls.*By Bob/s);
  });
});
