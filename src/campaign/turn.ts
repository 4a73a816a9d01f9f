// The turn as a whole: what is left to roll, its note, and its end.
import { InputError } from '../kernel/errors.ts';
import { unique } from '../kernel/lists.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import { capsFor, type Caps } from '../ocs/caps/caps.ts';
import type { Side } from '../ocs/side.ts';
import { entriesToKeep } from './arrivals/as-played.ts';
import { mergedNote } from './basis.ts';
import { changesOn } from './changes.ts';
import { checklistOf, isApplied, isCarried } from './arrivals/checklist.ts';
import { MAX_NOTE_LENGTH } from './fields.ts';
import { oneTimesOn } from './weather/one-time.ts';
import { canRoll, openSlots, slotKeys, type Slot } from './steps/slots.ts';
import {
  eventsOf,
  onTurn,
  recordOf,
  sidesKept,
  situationOf,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from './state.ts';

/** Whether the app has anything left to roll on the open turn, among the slots that `counts`. */
export const hasUnrolled = (campaign: Campaign, counts: (slot: Slot) => boolean = () => true): boolean =>
  openSlots(campaign).some((slot) => counts(slot) && canRoll(campaign.current, slot));

/** The steps that ending the open turn would skip: `weather:north`, `supply:axis`, and one-time rules such as `frostbite:north`. */
export function openSteps(campaign: Campaign): string[] {
  const oneTimes = oneTimesOn(campaign, campaign.current).filter(({ result }) => !result);
  return [
    ...unique(openSlots(campaign).flatMap(slotKeys)),
    ...oneTimes.map(({ rule, zone }) => `${rule.id}:${zone}`),
  ];
}

/** The steps of the open turn that rest on something that has changed. */
export const staleSteps = (campaign: Campaign): string[] =>
  unique(changesOn(campaign, campaign.current).flatMap(({ step, settled }) => (settled ? [] : step)));

/** A turn's caps: as they were recorded, once it is closed. */
export function capsOf(record: TurnRecord, side: Side): Caps {
  return record.closed?.caps[side.id] ?? capsFor(record.game, side, situationOf(record, side));
}

/** Ends the turn, recording its caps, the orders carried out and the steps skipped. Repeating it does nothing. */
export function closeTurn(turn: Turn): CampaignCommand {
  const close = onTurn(turn, (campaign) => {
    const { current } = campaign;
    const items = checklistOf(campaign, current);
    // The first turn also has the offers that stand from before it.
    const offered = turn === campaign.setup.turn ? items.map(({ order }) => order.turn) : [];
    return [
      {
        type: 'close',
        turn,
        caps: Object.fromEntries(sidesKept(current).map((side) => [side.id, capsOf(current, side)])),
        applied: items.filter(isApplied).map(({ order: { id, effect, sets, counters } }) => ({
          order: id,
          effect,
          sets,
          counters: counters.map((counter) => counter.id),
        })),
        entries: entriesToKeep(sidesKept(current), unique([turn, ...offered])),
        carried: items.filter(isCarried).map(({ order }) => order.id),
        skipped: openSteps(campaign),
      },
    ];
  });
  return (campaign, replay) => (recordOf(campaign, turn)?.closed ? [] : close(campaign, replay));
}

export const noteOf = (record: TurnRecord): string => eventsOf(record, 'note').at(-1)?.text ?? '';

/** Replaces the note of any turn so far. `seen` is the note that the player began from. */
export function writeNote(turn: Turn, typed: string, seen?: string): CampaignCommand {
  return (campaign) => {
    const record = recordOf(campaign, turn);
    if (!record) throw new InputError('wrong-turn', `The campaign has not reached ${turnText(turn)}.`);
    const text = mergedNote(seen ?? noteOf(record), typed.trim(), noteOf(record));
    if (text.length > MAX_NOTE_LENGTH) {
      throw new InputError(
        'too-long',
        `A note can have ${MAX_NOTE_LENGTH} characters; this one has ${text.length}.`,
      );
    }
    return noteOf(record) === text ? [] : [{ type: 'note', turn, text }];
  };
}
