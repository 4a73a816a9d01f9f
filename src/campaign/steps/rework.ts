// Working a step out again with the same dice, after something that it rested on has changed.
import { sameJson } from '../../kernel/hash.ts';
import type { NamedDice } from '../../kernel/procedure.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { awarded, unrolled } from '../../ocs/steps/outcome.ts';
import { sideOf } from '../../ocs/steps/step.ts';
import { rehearsal } from '../dice/keys.ts';
import type { TableEvent } from '../events.ts';
import { canRoll, resultOf, rollsDue, type Slot, type StepEvent, type TableSlot } from './slots.ts';
import { onTurn, situationOf, type Campaign, type CampaignCommand, type TurnRecord } from '../state.ts';
import { diceOf, worked } from './roll.ts';

/** What a result says, without how it came about. */
function essence(event: StepEvent): unknown {
  if (event.type === 'weather') return [event.ground, event.flight];
  const { status, terms, modifiers, points, spared, allocation, sp, text, final } = event;
  return { status, terms, modifiers, points, spared, allocation, sp, text, final };
}

/** The result of a roll that is not called for after all. */
function emptied(record: TurnRecord, { step }: TableSlot, before: TableEvent): TableEvent {
  const { type, turn, side, nth, how, roll, dice } = before;
  const nothing = {
    ...unrolled(record.game, step, situationOf(record, sideOf(record.game, step))),
    ...awarded(step, {}),
  };
  return { type, turn, ...(side && { side }), step: step.id, nth, how, roll, ...nothing, dice };
}

const diceCount = (event: StepEvent): number => Object.values(diceOf(event)).flat().length;

/**
 * What the same dice give as things stand now, if that is not what was recorded. Further dice that it needs are
 * those in `more`, and then those of `roller`: a look ahead takes no witnessed ones.
 */
export function reworked(
  campaign: Campaign,
  record: TurnRecord,
  slot: Slot,
  more: NamedDice = {},
  roller = rehearsal(campaign),
): StepEvent | undefined {
  const before = resultOf(record, slot);
  if (!before || before.how === 'overruled' || !canRoll(record, slot)) return undefined;
  const given = Object.entries(diceOf(before)).map(
    ([name, rolls]) => [name, [...rolls, ...(more[name] ?? [])]] as const,
  );
  const now =
    slot.step && before.type !== 'weather' && slot.nth >= rollsDue(campaign, record, slot.step)
      ? emptied(record, slot, before)
      : worked(roller, record, slot, Object.fromEntries(given)).event;
  const fresh = diceCount(now) - diceCount(before);
  // What fresh witnessed dice give is not known until they are taken, and once taken they must be logged.
  const unforeseen = fresh > 0 && campaign.witnessing?.server;
  if (!unforeseen && sameJson(essence(now), essence(before))) return undefined;
  return { ...now, how: 'reworked', ...(fresh > 0 && { fresh }) };
}

export function reworkSlot(turn: Turn, slot: Slot, more: NamedDice = {}): CampaignCommand {
  return onTurn(turn, (campaign) =>
    [reworked(campaign, campaign.current, slot, more, campaign) ?? []].flat(),
  );
}
