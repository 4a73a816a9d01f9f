// The player's own word in place of a table's.
import { sameJson } from '../../kernel/hash.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { keptPoints, type Points } from '../../ocs/steps/allocation.ts';
import { awarded, unrolled, type Outcome } from '../../ocs/steps/outcome.ts';
import { sideOf } from '../../ocs/steps/step.ts';
import { checkSp, checkWhole } from '../fields.ts';
import { resultOf, type TableSlot } from './slots.ts';
import { onTurn, situationOf, type CampaignCommand } from '../state.ts';
import { tableEvent } from './roll.ts';

export const MAX_SP = 999;
export const MAX_POINTS = 99;
const MAX_RESULT_LENGTH = 200;

function byHand(
  { step }: TableSlot,
  wanted: Points | string,
): Pick<Outcome, 'points' | 'sp' | 'text' | 'final'> {
  if (typeof wanted === 'string') {
    const text = wanted.trim();
    checkWhole(text.length, "A result's length", 1, MAX_RESULT_LENGTH);
    const final = step.rows.some(
      ({ label, cells }) => step.when.until.includes(label) && cells.includes(text),
    );
    return { points: {}, text, ...(final && { final }) };
  }
  const counts = step.awards.map(({ id, name }): [string, number] => {
    const count = wanted[id] ?? 0;
    if (step.kind === 'supply') return [id, checkSp(count, 'The number of SPs', MAX_SP)];
    return [id, checkWhole(count, name, -MAX_POINTS, MAX_POINTS)];
  });
  return awarded(step, Object.fromEntries(counts));
}

/** Sets by hand what reaches the table: counts by award, or the text of an extra roll. */
export function overruleSlot(turn: Turn, slot: TableSlot, wanted: Points | string): CampaignCommand {
  return onTurn(turn, ({ current }) => {
    const { game } = current;
    const given = byHand(slot, wanted);
    const before = resultOf(current, slot);
    const had = before && {
      points: keptPoints(before.points, before.allocation),
      sp: before.sp,
      text: before.text,
      final: before.final,
    };
    if (sameJson(had, given)) return [];
    const outcome = { ...unrolled(game, slot.step, situationOf(current, sideOf(game, slot.step))), ...given };
    return [{ ...tableEvent(current, slot, outcome), how: 'overruled' }];
  });
}
