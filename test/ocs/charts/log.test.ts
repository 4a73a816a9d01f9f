import { expect, it } from 'vitest';
import { chartRoll } from '../../../src/campaign/charts/roll.ts';
import { campaignKind } from '../../../src/campaign/kind.ts';
import { startCampaign } from '../../../src/campaign/setup.ts';
import { combatTable } from '../../../src/data/charts.table.ts';
import { typedTotal } from '../../../src/kernel/dice.ts';
import { checkEvent } from '../../../src/kernel/journal.ts';
import { replay } from '../../../src/kernel/replay.ts';
import { diceSheet } from '../../../src/ocs/charts/dice-words.ts';
import { quickEngagement } from '../../../src/ocs/combat/weigh.ts';
import { combatSheet } from '../../../src/ocs/combat/words.ts';
import { playSheet } from '../../../src/ui/screens/combat/play-sheet.ts';
import { caseBlue } from '../../support/games.ts';
import { combat } from '../combat/support.ts';

const kind = campaignKind(caseBlue);
const campaign = replay(kind, startCampaign(caseBlue, {}, { lineage: 'test', seed: 'test' }).entries).state;

const scene = { sides: { attacker: 'axis', defender: 'soviet' }, phase: 'combat', place: 'Tula' };

const logged = (chart, sheet, typed = []) =>
  checkEvent(
    kind,
    chartRoll(campaign, chart, (dice) => playSheet(sheet, { attack: '17' }, scene, typed, dice)).event,
    2,
  );

it('logs a combat with its inputs, each throw and the result in words', () => {
  const sheet = combatSheet(combatTable, quickEngagement(combat(17, 10, { attackerAr: 5, defenderAr: 2 })));
  expect(logged('combat', sheet, [typedTotal(8, 2), typedTotal(2, 1), typedTotal(3, 2)])).toMatchObject({
    title: 'Combat (17 against 10, 2:1 on the Open line, AR 5 against 2)',
    inputs: { attack: '17' },
    side: 'axis',
    phase: 'combat',
    place: 'Tula',
    summary: '2:1 → 4:1 · Ao1/Do1',
    rolls: [
      { label: 'surprise', roll: { total: 8, typed: true } },
      { label: 'shift', roll: { total: 2 } },
      { label: 'combat', roll: { total: 3 } },
    ],
    result: expect.stringMatching(/^Ao1\/Do1\. The attacker takes 1 option.*4:1 column\)$/),
  });
});

it("logs plain dice under the player's label, from the campaign's seed", () => {
  const event = logged('dice', diceSheet('Frostbite', 8));
  const [{ roll }] = event.rolls;
  expect(event).toMatchObject({ title: 'Frostbite (8 dice)', result: `${roll.total}.` });
  expect(roll.faces).toHaveLength(8);
  expect(logged('dice', diceSheet('Another label', 8)).rolls).toEqual(event.rolls);
});
