import type { Roll } from '../../kernel/dice.ts';
import { correctedTexts } from '../../ocs/corrections/marks.ts';
import { chartDeclaration, chartPurpose, rehearsal, rollFor } from '../dice/keys.ts';
import type { EventOf } from '../events.ts';
import { eventsOf, type Campaign, type TurnRecord } from '../state.ts';

/** Gives one throw of a chart: `typed` if the player rolled real dice. Each throw needs its own label. */
export type ChartDice = (label: string, count: number, typed?: Roll) => Roll;

/** What came of a chart: `value` for the screen, and the rest for the log. */
export interface ChartPlay<T> extends Pick<
  EventOf<'chart'>,
  'side' | 'phase' | 'place' | 'title' | 'inputs' | 'result' | 'summary' | 'costs'
> {
  readonly value: T;
}

/** One more than that of any roll on this chart that the seat has standing this turn. */
export const nextOrdinal = (record: TurnRecord, chart: string, seat?: string): number =>
  eventsOf(record, 'chart')
    .filter((event) => event.chart === chart && event.seat === seat)
    .reduce((next, { ordinal = next }) => Math.max(next, ordinal + 1), 0);

/** A chart reads the series table of its own name, and some read another. */
const ALSO_READ: Readonly<Record<string, string>> = { combat: 'surprise' };

function played<T>(
  campaign: Campaign,
  chart: string,
  play: (dice: ChartDice) => ChartPlay<T>,
  declared?: object,
): { value: T; event: EventOf<'chart'> } {
  const { seat, current } = campaign;
  const ordinal = nextOrdinal(current, chart, seat);
  const rolls: { label: string; roll: Roll }[] = [];
  const { value, ...said } = play((label, count, typed) => {
    const roll = typed ?? rollFor(campaign, chartPurpose(chart, label, ordinal, seat, declared), count);
    rolls.push({ label, roll });
    return roll;
  });
  const read = [chart, ALSO_READ[chart] ?? chart].map((name) => `series/${name}`);
  const [corrected] = correctedTexts(current.game, (table) => read.includes(table));
  return {
    value,
    event: {
      type: 'chart',
      turn: current.turn,
      chart,
      ...(seat && { seat }),
      ordinal,
      ...said,
      ...(corrected && { corrected }),
      rolls,
    },
  };
}

/** Plays a chart with the campaign's dice, and gives the event that records it. */
export function chartRoll<T>(
  campaign: Campaign,
  chart: string,
  play: (dice: ChartDice) => ChartPlay<T>,
): { value: T; event: EventOf<'chart'> } {
  if (!campaign.witnessing?.server) return played(campaign, chart, play);
  // Its inputs are declared before its dice are drawn, and only playing it tells them.
  return played(campaign, chart, play, chartDeclaration(played(rehearsal(campaign), chart, play).event));
}
