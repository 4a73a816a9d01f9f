// A turn's order of arrival, as lines of a report.
import type { Order } from '../../ocs/arrivals/order.ts';
import { upcomingWithdrawals } from '../../ocs/arrivals/outlook.ts';
import {
  countersText,
  orderHeading,
  placementText,
  questionText,
  reasonText,
  warningText,
} from '../../ocs/arrivals/words.ts';
import { turnText } from '../../ocs/calendar.ts';
import type { Game } from '../../ocs/game.ts';
import type { Side } from '../../ocs/side.ts';
import { checklistOf, type Item } from '../arrivals/checklist.ts';
import { sidesScheduled } from '../arrivals/scheduled-sides.ts';
import type { Campaign, TurnRecord } from '../state.ts';
import { isNamed, sideTopic } from '../words.ts';
import type { ReportLine } from './document.ts';

const TURNS_AHEAD = 5;

const MARKS: Readonly<Partial<Record<Item['mark'], string>>> = {
  later: 'left for later',
  skipped: 'skipped',
  'set-up': 'part of the set-up',
};

function adviceTexts(game: Game, order: Order): string[] {
  return [
    ...(order.effect === 'decide' ? [questionText(game, order)] : []),
    ...(order.effect === 'check-scenario' ? [reasonText(game, order)] : []),
    ...(order.place ? [placementText(game, order.place)] : []),
    ...(order.entry.note ? [order.entry.note] : []),
    ...order.warnings.map((warning) => warningText(order, warning)),
  ];
}

export function arrivalLines(
  campaign: Campaign,
  record: TurnRecord,
  side: Side,
  advice: boolean,
): ReportLine[] {
  const { game } = record;
  if (!sidesScheduled(record).some(({ id }) => id === side.id)) return [];
  const whose = isNamed(game, side) ? `${side.name} · ` : '';
  const lines = checklistOf(campaign, record, side)
    .filter(({ order, scheduled }) => order.effect !== 'ignored' || scheduled.effect !== 'ignored')
    .map(({ order, mark }) => {
      const carried = order.turn !== record.turn;
      const remarks = [
        MARKS[mark] ?? (order.effect === 'decide' ? 'pending' : ''),
        carried ? `from ${turnText(order.turn)}` : '',
      ].filter((remark) => remark !== '');
      const heading = order.effect === 'ignored' ? 'Declined' : orderHeading(game, order);
      return {
        topic: whose + (remarks.length === 0 ? heading : `${heading} (${remarks.join(', ')})`),
        text: countersText(order.counters),
        details: advice && !carried && mark === 'open' ? adviceTexts(game, order) : [],
      };
    });
  return lines.length > 0 ? lines : [{ topic: sideTopic(game, side, 'arrivals'), text: 'none' }];
}

export function withdrawalLines(record: TurnRecord, side: Side): ReportLine[] {
  const { game, turn, settings } = record;
  if (!side.schedule || !sidesScheduled(record).some(({ id }) => id === side.id)) return [];
  const details = upcomingWithdrawals(game, side.schedule, turn, settings.maps, TURNS_AHEAD)
    .filter((order) => order.turn <= settings.last)
    .map((order) => `${turnText(order.turn)}. ${orderHeading(game, order)}: ${countersText(order.counters)}`);
  const text = `${isNamed(game, side) ? `${side.name} ` : ''}withdrawals in the next turns`;
  return details.length === 0 ? [] : [{ topic: 'Coming', text, details }];
}
