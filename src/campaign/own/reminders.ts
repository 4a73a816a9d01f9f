// The player's own reminders: for a date, a phase or every turn.
import { checkTurn, type Turn } from '../../ocs/calendar.ts';
import type { EventOf } from '../events.ts';
import { checkTyped } from '../fields.ts';
import { eventsUpTo, onTurn, type Campaign, type CampaignCommand, type TurnRecord } from '../state.ts';

const MAX_TEXT_LENGTH = 300;

/** The latest word on one reminder. */
export type OwnReminder = EventOf<'reminder'>;

type Wanted = Pick<OwnReminder, 'text' | 'on' | 'phase' | 'side'>;

const reminderKey = ({ text, on, phase, side }: Wanted): string => JSON.stringify([text, on, phase, side]);

/** Those that stand on a turn, due or not. One that is done stays to the end of that turn. */
export function ownReminders(campaign: Campaign, record: TurnRecord): OwnReminder[] {
  const latest = new Map(eventsUpTo(campaign, record, 'reminder').map((one) => [reminderKey(one), one]));
  return [...latest.values()].filter(
    ({ act, turn }) => act === 'set' || (act === 'done' && turn === record.turn),
  );
}

/** One with a date stays due until it is done. */
export const dueReminders = (campaign: Campaign, record: TurnRecord): OwnReminder[] =>
  ownReminders(campaign, record).filter(({ on = record.turn }) => on <= record.turn);

/** Whether it waits for its phase of this turn. One that is left from an earlier turn does not. */
export const awaitsPhase = ({ on, phase }: Wanted, turn: Turn): boolean =>
  phase !== undefined && (on ?? turn) === turn;

export function markReminder(turn: Turn, wanted: Wanted, act: OwnReminder['act']): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const { on, phase, side } = wanted;
    const reminder = {
      text: checkTyped(wanted.text, 'A reminder', MAX_TEXT_LENGTH),
      ...(on && { on: checkTurn(campaign.game, on) }),
      ...(phase && { phase }),
      ...(phase && side && { side }),
    };
    const now = ownReminders(campaign, campaign.current).find(
      (one) => reminderKey(one) === reminderKey(reminder),
    );
    const idle = now ? now.act === act : act !== 'set';
    return idle ? [] : [{ type: 'reminder', turn, act, ...reminder }];
  });
}
