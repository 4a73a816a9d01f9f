import { expect, test } from 'vitest';
import * as v from 'valibot';
import { checklistOf, ruleOnOrder } from '../../src/campaign/arrivals/checklist.ts';
import { eventWords } from '../../src/campaign/event-words.ts';
import { campaignKind } from '../../src/campaign/kind.ts';
import { packEntry, playedEntry, unpackEntry } from '../../src/campaign/arrivals/played-entries.ts';
import { arrivalLines } from '../../src/campaign/report/arrivals.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { fetchGameFiles } from '../../src/data/on-demand.ts';
import { replay } from '../../src/kernel/replay.ts';
import { countersText } from '../../src/ocs/arrivals/words.ts';
import { loadGame } from '../../src/ocs/load-game.ts';
import { caseBlue, smolensk } from '../support/games.ts';
import { table } from './play.ts';

test('every shipped entry is stored whole', () => {
  const entries = [caseBlue, smolensk].flatMap(({ sides }) =>
    sides.flatMap(({ schedule }) => Object.values(schedule?.turns ?? {}).flat()),
  );
  expect(entries.length).toBeGreaterThan(500);
  expect(entries.map((entry) => unpackEntry(v.parse(playedEntry, packEntry(entry))))).toMatchObject(entries);
});

test('later tables change the turns to come, and no played one', async () => {
  const game = table({ game: smolensk, first: '1941-07-22' });
  const leftOver = checklistOf(game.state, game.now)[1].order.id;
  game.on(ruleOnOrder, leftOver, { mark: 'later' }).on(closeTurn);
  expect(game.state.game).toBe(smolensk);

  const files = structuredClone(await fetchGameFiles('smolensk'));
  const { days } = files['axis/arrivals/1941-07'];
  days[26].push(days[22].shift());
  days[22] = [{ id: 'a99', items: ['Ju.52'] }];
  days[26][0].items = ['20-4-3 Inf Div (999)'];
  files['soviet/arrivals/1941-07'].days[22][1].items = ['9-9-9 Cav Div (1)'];
  const later = replay(campaignKind(loadGame(files)), game.replay.entries).state;

  const played = (campaign) => {
    const [record] = campaign.records;
    return [
      checklistOf(campaign, record),
      record.game.sides.map((side) => arrivalLines(campaign, record, side, true)),
      eventWords(campaign.game, record.closed),
    ];
  };
  expect(played(later)).toEqual(played(game.state));
  expect(
    checklistOf(later, later.current, later.game.sides[0]).map(({ order }) => countersText(order.counters)),
  ).toEqual([
    '20-4-3 Inf Div (112, 131)',
    '20-4-3 Inf Div (999)',
    '20-4-3 Inf Div (8, 15)',
    '20-4-3 Inf Div (197) [less one step]',
  ]);
});
