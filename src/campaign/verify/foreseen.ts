// A witnessed roll can be drawn ahead on a copy that is then thrown away. Once it is played, only its number tells.
import { saw, type Step } from '../../kernel/history.ts';
import { isSameServer, type SignedRoll } from '../../kernel/signed-roll.ts';
import type { Turn } from '../../ocs/calendar.ts';
import type { CampaignEvent } from '../events.ts';

type Tap = Step<CampaignEvent>;

/**
 * Gives the test of whether a step's roll had been drawn before the turn before it ended: whoever ended that turn
 * had this roll, or a later one, in the journal. `kept` has the genuine rolls, each with the tap that holds it.
 */
export function foreseenIn(
  steps: readonly Tap[],
  kept: readonly { readonly step: Tap; readonly roll: SignedRoll }[],
): (step: Tap, turn: Turn, roll: SignedRoll) => boolean {
  const latestFirst = kept.toSorted((a, b) => b.roll.number - a.roll.number);
  const closes = steps.flatMap((step) =>
    step.entries.flatMap(({ event }) => (event.type === 'close' ? { step, turn: event.turn } : [])),
  );
  const lastSeen = new Map<string, number>();
  return (step, turn, roll) => {
    const close = closes.findLast((one) => one.turn < turn && saw(step, one.step))?.step;
    if (!close) return false;
    const key = close.id + roll.key + roll.room;
    const last =
      lastSeen.get(key) ??
      latestFirst.find((one) => isSameServer(one.roll, roll) && saw(close, one.step))?.roll.number ??
      0;
    lastSeen.set(key, last);
    return last >= roll.number;
  };
}
