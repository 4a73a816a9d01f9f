// Campaigns of a given size, played by the real engine.
import { chartRoll } from '../src/campaign/charts/roll.ts';
import { checklistOf, isApplied } from '../src/campaign/arrivals/checklist.ts';
import type { CampaignEvent } from '../src/campaign/events.ts';
import { campaignKind } from '../src/campaign/kind.ts';
import { startCampaign } from '../src/campaign/setup.ts';
import type { Campaign } from '../src/campaign/state.ts';
import { rollTheRest } from '../src/campaign/steps/roll.ts';
import { closeTurn } from '../src/campaign/turn.ts';
import { shippedGame } from '../src/data/shipped.ts';
import { collectionPieces, formatJournal } from '../src/kernel/file.ts';
import { chainTap, type Journal } from '../src/kernel/journal.ts';
import { range } from '../src/kernel/lists.ts';
import { extend, replay, run } from '../src/kernel/replay.ts';

const game = shippedGame('case-blue');
const kind = campaignKind(game);

/** Weather for two zones, supply, repls and the end of the turn. */
const ADMIN_EVENTS = 5;

/** What else a player does in a turn: ticks each counter, and then fights. */
function otherEvents(campaign: Campaign, count: number): CampaignEvent[] {
  const { turn } = campaign.current;
  const counters = checklistOf(campaign, campaign.current)
    .filter(isApplied)
    .flatMap(({ order }) => order.counters);
  return range(0, count - 1).map((i) => {
    const counter = counters[i];
    if (counter) return { type: 'tick', turn, counters: [counter.id], on: true };
    return chartRoll(campaign, 'combat', (dice) => ({
      value: [dice(`Surprise ${i}`, 2), dice(`Combat ${i}`, 2)],
      title: 'Combat at 3:1, Open',
      inputs: {
        attack: 24,
        defence: 8,
        line: 'open',
        attackerAr: 4,
        defenderAr: 2,
        hedgehog: 0,
        overrun: false,
      },
      result: 'Ao1/DL1o1: the attacker takes one option; the defender loses a step and takes one option.',
    })).event;
  });
}

/** A full game with `closed` turns played, and about `events` events. */
function campaign(name: string, closed: number, events: number): Journal {
  const journal = startCampaign(game, { name }, { lineage: name, seed: 'bench' });
  let now = replay(kind, journal.entries);
  for (const left of range(1, closed).reverse()) {
    const { turn } = now.state.current;
    now = run(kind, now, rollTheRest(turn));
    const entries = [...now.entries];
    const share = Math.round((events - entries.length - 1 - (left - 1) * ADMIN_EVENTS) / left);
    for (const event of otherEvents(now.state, share)) entries.push(...chainTap(entries, [event]));
    now = run(kind, extend(kind, now, entries.slice(now.entries.length)), closeTurn(turn));
  }
  return { ...journal, entries: now.entries };
}

export const campaignFile = (name: string, closed: number, events: number): string =>
  formatJournal(campaign(name, closed, events));

/** The file of `count` different campaigns. */
export const collectionFile = (count: number, closed: number, events: number): string =>
  collectionPieces(range(1, count).map((n) => campaign(`Bench ${n}`, closed, events))).join('');
