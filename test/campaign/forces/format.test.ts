import { expect, test } from 'vitest';
import { eventSchema } from '../../../src/campaign/events.ts';
import { openCampaign } from '../../../src/campaign/file.ts';
import { exceptionLines } from '../../../src/campaign/forces/history.ts';
import { ledgerOf } from '../../../src/campaign/forces/ledger.ts';
import { damageText } from '../../../src/campaign/forces/words.ts';
import { readJournals } from '../../../src/kernel/file.ts';
import { unitName } from '../../../src/ocs/arrivals/words.ts';
import { fixture } from '../../kernel/file-support.ts';
import { caseBlue } from '../../support/games.ts';
import { tables } from './play-forces.ts';

// It runs from the Aufk reorganisation of 29 Mar 1942 to the conversion of 8 Feb 1943, and rolls only on its first turn.
const [journal] = readJournals(fixture('forces'));
const ledger = ledgerOf(tables, openCampaign(caseBlue, journal).state);

test('the committed campaign uses every kind of entry', () => {
  const forces = eventSchema.options.find(({ entries }) => entries.type.literal === 'forces');
  expect(new Set(ledger.entries.map(({ act }) => act))).toEqual(new Set(forces.entries.act.options));
});

test('its books read as they were written', () => {
  // Set to 6 Pax and 1 Eq; a 12 adds 3 and 2; rebuilds take 5 Pax; the schedule adds 4 Eq, and the conversion 3 and 7.
  expect(ledger.stock).toEqual({ pax: 7, eq: 14 });
  const entered = ledger.losses.filter(({ id }) => id.startsWith('f'));
  expect(entered.map((loss) => `${unitName(loss.unit)} ${damageText(loss)}`)).toEqual([
    '20-4-3 Inf Div (294) less 1 step',
  ]);
  expect(ledger.pool.filter(({ id }) => id.startsWith('f'))).toEqual([]);
  expect(ledger.released.map(({ unit, turn }) => [unit.designation, turn])).toEqual([
    ['122', undefined],
    ['126', '1942-03-29'],
  ]);
  expect(exceptionLines(ledger).map(({ text }) => text)).toEqual([
    '20-4-3 Inf Div (62) in place of 20-4-3 Inf Div (162)',
    'shortfall of Ju.87b',
  ]);
});
