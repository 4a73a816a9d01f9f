// Plays the sample campaign with the commands that a player's taps make.
import { chartRoll } from '../../../campaign/charts/roll.ts';
import { campaignKind } from '../../../campaign/kind.ts';
import { opponentOf } from '../../../campaign/sequence.ts';
import { startCampaign } from '../../../campaign/setup.ts';
import type { CampaignCommand } from '../../../campaign/state.ts';
import { rollTheRest } from '../../../campaign/steps/roll.ts';
import { addToTracker, startTrackers } from '../../../campaign/own/trackers.ts';
import { closeTurn, writeNote } from '../../../campaign/turn.ts';
import { chartsOf } from '../../../data/charts.ts';
import { sample, type SampleAttack } from '../../../data/sample.table.ts';
import type { Journal } from '../../../kernel/journal.ts';
import { replay, run } from '../../../kernel/replay.ts';
import { parseStrength } from '../../../ocs/combat/odds.ts';
import { quickEngagement } from '../../../ocs/combat/weigh.ts';
import { combatSheet } from '../../../ocs/combat/words.ts';
import type { Game, Reference } from '../../../ocs/game.ts';
import { playSheet } from '../combat/play-sheet.ts';

function fight({ terrain }: Reference, { side, place, line, ars, ...totals }: SampleAttack): CampaignCommand {
  const [attack, defence] = [String(totals.attack), String(totals.defence)];
  const settings = { line, attackerAr: ars[0], defenderAr: ars[1], hedgehog: 0, overrun: false };
  const combat = { ...settings, attack: parseStrength(attack), defence: parseStrength(defence) };
  return (campaign) => {
    const { combatTable } = chartsOf(campaign.game);
    const sheet = combatSheet(combatTable, quickEngagement(combat, terrain));
    const scene = { sides: { attacker: side, defender: opponentOf(campaign.game, side) }, place };
    const inputs = { ...settings, attack, defence };
    return [chartRoll(campaign, combatTable.id, (dice) => playSheet(sheet, inputs, scene, [], dice)).event];
  };
}

/** `game` is the sample's, with every side's order of arrival. */
export function playSample(game: Game, reference: Reference, lineage: string): Journal {
  const { name, scenario, seed, tracker, turns } = sample;
  const sides = game.sides.map(({ id }) => id);
  const journal = startCampaign(game, { name, scenario, sides }, { lineage, seed });
  const kind = campaignKind(game);
  let played = replay(kind, journal.entries);
  const tap = (command: CampaignCommand): void => {
    played = run(kind, played, command);
  };
  tap(startTrackers(played.state.current.turn, [{ name: tracker, value: 0 }]));
  for (const [index, { combats, count, note }] of turns.entries()) {
    if (index > 0) tap(closeTurn(played.state.current.turn));
    const { turn } = played.state.current;
    tap(rollTheRest(turn));
    tap(addToTracker(turn, tracker, count));
    tap(writeNote(turn, note));
    // Last, so that Undo first offers something that is in view.
    for (const combat of combats) tap(fight(reference, combat));
  }
  return { ...journal, entries: played.entries };
}
