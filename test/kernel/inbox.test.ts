import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { logReport } from '../../src/campaign/report/log.ts';
import { rollSlot, rollTheRest } from '../../src/campaign/steps/roll.ts';
import { writeNote } from '../../src/campaign/turn.ts';
import { formatJournal, readJournals } from '../../src/kernel/file.ts';
import { Inbox } from '../../src/kernel/inbox.ts';
import { chainTap, entryHash } from '../../src/kernel/journal.ts';
import { entriesOf, tapsOf } from '../../src/kernel/order.ts';
import { replay, run } from '../../src/kernel/replay.ts';
import { kind, slot, table } from '../campaign/play.ts';

const fixture = (name) => readJournals(readFileSync(`test/fixtures/${name}.json`, 'utf8'))[0];
const sent = (entries) => tapsOf(entries).map((tap) => JSON.parse(JSON.stringify(tap)));
const asFile = ({ entries }) => readJournals(formatJournal({ kind: 'campaign', name: 'x', entries }))[0];

function takenIn(before, ...values) {
  const inbox = new Inbox();
  inbox.add(values);
  return inbox.takeIn(kind, before);
}

describe('taps that arrive singly', () => {
  it.each(['format-2/three-seats', 'format-1/every-event', 'format-1/forces', 'format-1/both-sides'])(
    'give the journal and the log of %s, though the last comes first',
    (name) => {
      const { entries } = fixture(name);
      const [first, second, ...rest] = sent(entries);
      const inbox = new Inbox();
      inbox.add([...rest.toReversed(), first]);
      const part = inbox.takeIn(kind, replay(kind, inbox.beginning()));
      expect(part.added).toEqual([]);
      inbox.add([second]);
      const whole = inbox.takeIn(kind, part.replay).replay;
      expect(asFile(whole).entries).toEqual(entries);
      expect(logReport('x', whole, 'csv')).toBe(logReport('x', replay(kind, entries), 'csv'));
    },
  );

  it('are taken in amid garbage', () => {
    const game = table();
    const before = game.replay;
    const [good] = sent(game.on(writeNote, 'Hello').replay.entries).slice(-1);
    const rehashed = (changes) => {
      const entry = { ...good[0], ...changes };
      return [{ ...entry, hash: entryHash('', entry) }];
    };
    const deep = JSON.parse('['.repeat(40) + ']'.repeat(40));
    const garbage = [
      ...[null, 7, 'text', [], [null], {}],
      [{ ...good[0], seat: 'Edited' }],
      rehashed({ n: 9, tap: 9 }),
      rehashed({ after: ['0'.repeat(64)] }),
      rehashed({ event: { ...good[0].event, deep } }),
      ...sent(table({ seed: 'another' }).on(rollTheRest).replay.entries),
    ];
    const { replay: after, added } = takenIn(before, ...garbage, good);
    expect(added).toEqual([good[0].hash]);
    expect(after.entries).toEqual(game.replay.entries);
  });

  it.each([
    ['', 0],
    ['Bob', 1],
  ])('leave out or set aside a 50 on two dice by seat "%s"', (seat, aside) => {
    const game = table();
    const before = game.replay;
    const [event] = game.on(rollSlot, slot('axis', 'supply')).replay.entries.slice(-1);
    const roll = { faces: [], total: 50, typed: true };
    const entries = [...before.entries, ...chainTap(before.entries, [{ ...event.event, roll }], seat)];
    const news = takenIn(before, ...sent(entries));
    expect(news.setAside.map(({ why }) => why)).toEqual(
      Array(aside).fill(expect.stringContaining('cannot show 50')),
    );
    expect(news.replay.state.current.events).toHaveLength(1);
  });

  it('go on after one tap that is the start of another', () => {
    const before = table().replay;
    const all = run(kind, before, rollTheRest(before.state.current.turn)).entries;
    const both = entriesOf([...tapsOf(all), ...tapsOf(all.slice(0, before.entries.length + 1))]);
    const next = run(kind, replay(kind, both), writeNote(before.state.current.turn, 'On'));
    expect(takenIn(before, ...sent(next.entries)).replay.entries).toEqual(asFile(next).entries);
  });
});
