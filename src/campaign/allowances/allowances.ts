// A side's monthly allowance, such as partisan attacks: how much is used, and the Pax that the rest becomes.
import { InputError } from '../../kernel/errors.ts';
import { sum } from '../../kernel/lists.ts';
import { turnAfter, type Turn } from '../../ocs/calendar.ts';
import { valueOn, type Figure, type Side } from '../../ocs/side.ts';
import type { EventOf } from '../events.ts';
import { checkWhole } from '../fields.ts';
import { playedWith } from '../arrivals/scheduled-sides.ts';
import {
  eventsUpTo,
  onTurn,
  recordsBefore,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from '../state.ts';

export const MAX_PAX = 99;

export interface Allowance {
  /** `1942-11`. */
  readonly month: string;
  readonly total: number;
  readonly left: number;
  /** The entry that turned the rest into Pax. */
  readonly settled?: EventOf<'allowance'>;
}

const monthOf = (turn: Turn): string => turn.slice(0, 7);

/** The allowance of the month of `turn`, as it stands on the record's turn. */
export function allowanceOn(
  campaign: Campaign,
  record: TurnRecord,
  side: Side,
  figure: Figure,
  turn = record.turn,
): Allowance {
  const month = monthOf(turn);
  const total = valueOn(figure.from, turn) ?? 0;
  const own = eventsUpTo(campaign, record, 'allowance').filter(
    (event) => event.side === side.id && event.name === figure.name && event.month === month,
  );
  const left = Math.max(0, total - sum(own.map(({ used }) => used)));
  return { month, total, left, settled: own.find(({ pax }) => pax !== undefined) };
}

/** What a month that ends with the open turn, or ended with the one before, has left unused. */
export function unusedAllowance(campaign: Campaign, side: Side, figure: Figure): Allowance | undefined {
  const { current, game } = campaign;
  const before = recordsBefore(campaign, current).at(-1);
  const kept = before?.closed && playedWith(game, before.closed, side.id) ? [before.turn] : [];
  return [...kept, current.turn]
    .filter((turn) => monthOf(turnAfter(game, turn) ?? '') !== monthOf(turn))
    .map((turn) => allowanceOn(campaign, current, side, figure, turn))
    .find(({ left }) => left > 0);
}

export function spendAllowance(turn: Turn, side: Side, figure: Figure): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const { month, left } = allowanceOn(campaign, campaign.current, side, figure);
    if (left === 0) throw new InputError('none-left', `${figure.name}: none is left this month.`);
    return [{ type: 'allowance', turn, side: side.id, name: figure.name, month, used: 1 }];
  });
}

/** Gives up what a month has left, for as many Pax as the player says. Repeating it does nothing. */
export function settleAllowance(turn: Turn, side: Side, figure: Figure, pax: number): CampaignCommand {
  return onTurn(turn, (campaign) => {
    checkWhole(pax, 'The number of Pax', 0, MAX_PAX);
    const unused = unusedAllowance(campaign, side, figure);
    if (!unused) return [];
    return [
      {
        type: 'allowance',
        turn,
        side: side.id,
        name: figure.name,
        month: unused.month,
        used: unused.left,
        pax,
      },
    ];
  });
}
