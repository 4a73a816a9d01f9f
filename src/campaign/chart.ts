import type { Roll } from '../kernel/dice.ts';
import { chartPurpose, rollFor } from './dice.ts';
import type { EventOf } from './events.ts';
import { eventsOf, type Campaign } from './state.ts';

/** Gives one throw of a chart: `typed` if the player rolled real dice. Each throw needs its own label. */
export type ChartDice = (label: string, count: number, typed?: Roll) => Roll;

/** What came of a chart: `value` for the screen, and the rest for the log. */
export interface ChartPlay<T> extends Pick<EventOf<'chart'>, 'title' | 'inputs' | 'result'> {
  readonly value: T;
}

/** Plays a chart with the campaign's dice, and gives the event that records it. */
export function chartRoll<T>(
  campaign: Campaign,
  chart: string,
  play: (dice: ChartDice) => ChartPlay<T>,
): { value: T; event: EventOf<'chart'> } {
  const ordinal = eventsOf(campaign.current, 'chart').filter((event) => event.chart === chart).length;
  const rolls: { label: string; roll: Roll }[] = [];
  const { value, title, inputs, result } = play((label, count, typed) => {
    const roll = typed ?? rollFor(campaign, chartPurpose(chart, label, ordinal), count);
    rolls.push({ label, roll });
    return roll;
  });
  return {
    value,
    event: { type: 'chart', turn: campaign.current.turn, chart, title, inputs, rolls, result },
  };
}
