import { describe, expect, it } from 'vitest';
import { openCampaign } from '../../src/campaign/file.ts';
import { lineWords, logOf } from '../../src/campaign/log.ts';
import { noteOf } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { formatJournal, readJournals } from '../../src/kernel/file.ts';
import { chainTap } from '../../src/kernel/journal.ts';
import { begun, combat, device } from '../campaign/seats.ts';
import { caseBlue } from '../support/games.ts';
import { refused } from './file-support.ts';

const turn = '1942-06-05';

function fileWith(event, seat?) {
  const { entries, ...start } = begun();
  return readJournals(
    formatJournal({ ...start, entries: [...entries, ...chainTap(entries, [event], seat)] }),
  )[0];
}

const warning = { n: 3, cause: 'newer', message: expect.stringContaining('made by a newer Adjutant') };

describe('what a newer Adjutant wrote', () => {
  it.each([
    ['type', { type: 'morale', turn, level: 3 }],
    ['word', { type: 'order', turn, order: 'e1', mark: 'vetoed' }],
  ])('with an unknown %s opens and merges whole, says so, and stops only its own seat', (_, event) => {
    const journal = fileWith(event);
    const opened = openCampaign(caseBlue, journal);
    expect(discrepancies(opened)).toMatchObject([warning]);
    expect(lineWords(caseBlue, logOf(opened)[0].lines.at(-1)).details.join()).toContain('newer Adjutant');
    const anna = device('Anna').do(combat);
    anna.takeIn({ journal });
    expect(anna.journal.entries.map((entry) => entry.event)).toContainEqual(event);
    expect(anna.do(combat).state.current.events.filter(({ type }) => type === 'chart')).toHaveLength(2);
    expect(refused(() => device('', anna.journal).do(combat)).code).toBe('newer-format');
  });

  it('with an unknown field stands, and keeps the field through further play', () => {
    const event = { type: 'note', turn, text: 'Oskol', colour: { ink: 'red' } };
    const anna = device('Anna', fileWith(event)).do(combat);
    expect(noteOf(anna.state.current)).toBe('Oskol');
    expect(readJournals(formatJournal(anna.journal))[0].entries[2].event).toEqual(event);
    expect(discrepancies(anna.replay)).toMatchObject([warning]);
  });
});

it.each([
  [{ type: 'note', turn, text: 7 }, /is not valid/],
  [{ type: 'extra', turn, step: 'nobody', how: 'overruled', roll: null }, /makes no sense/],
  [{ type: 'undo', tap: 2, taps: ['nothing'] }, /not there/],
])("another seat's senseless tap is set aside, and play goes on (%#)", (event, why) => {
  const anna = device('Anna');
  expect(anna.takeIn({ journal: fileWith(event, 'Boris') }).setAside).toMatchObject([
    { seat: 'Boris', why: expect.stringMatching(why) },
  ]);
  const { lines } = logOf(anna.do(combat).replay)[0];
  expect(lines.map((line) => lineWords(caseBlue, line).details.join())[1]).toMatch(why);
});
