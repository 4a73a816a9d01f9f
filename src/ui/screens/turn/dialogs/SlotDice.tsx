import { untrack, type JSX } from 'solid-js';
import { resultOf, type Slot } from '../../../../campaign/steps/slots.ts';
import { situationOf, type Campaign } from '../../../../campaign/state.ts';
import { diceOf, isSameSlot, nextThrow, rollSlots } from '../../../../campaign/steps/roll.ts';
import { reworkSlot } from '../../../../campaign/steps/rework.ts';
import { diceZone, sharedWeather } from '../../../../campaign/weather/weather.ts';
import { zonesText } from '../../../../campaign/words.ts';
import type { Roll } from '../../../../kernel/dice.ts';
import type { NamedDice, Throw } from '../../../../kernel/procedure.ts';
import { capitalised } from '../../../../kernel/text.ts';
import { ALLOCATION, pointsToAllocate } from '../../../../ocs/steps/allocation.ts';
import { diceText } from '../../../../ocs/steps/grids.ts';
import { outcomeOf } from '../../../../ocs/steps/outcome.ts';
import { sideOf } from '../../../../ocs/steps/step.ts';
import { awardName } from '../../../../ocs/steps/words.ts';
import { DiceSequence, type Throw as Asked } from '../../../parts/DiceSequence.tsx';
import { useSheet } from '../context.ts';

function throwLabel({ game, current }: Campaign, slot: Slot, wanted: Throw, given: NamedDice): string {
  const { step } = slot;
  if (!step) {
    const where = game.zones.length > 1 ? `${zonesText(game, slot.zones)} ` : '';
    return capitalised(`${where}${wanted.name}: ${diceText(wanted)}`);
  }
  if (wanted.name !== ALLOCATION) {
    return capitalised(diceText(wanted)) + (step.modifiers.length > 0 ? ', before modifiers' : '');
  }
  const situation = situationOf(current, sideOf(game, step));
  const { points } = outcomeOf(game, step, situation, given[step.id]?.[0]?.total ?? 0);
  const place = `${(given[ALLOCATION]?.length ?? 0) + 1} of ${pointsToAllocate(game, step, situation, points).length}`;
  // Where a die may be thrown again, it is not known how many there will be.
  const which = situation.options.includes('reroll-lost-repls') ? '' : ` for point ${place}`;
  return `Allocation die${which}: ${awardName(step, wanted.subject ?? '')}`;
}

const added = (dice: NamedDice, name: string, roll: Roll): NamedDice => ({
  ...dice,
  [name]: [...(dice[name] ?? []), roll],
});

/** Hands the rolls to the slots in order, and says what is wanted next. */
function deal(
  campaign: Campaign,
  slots: readonly Slot[],
  rolls: readonly Roll[],
): { typed: NamedDice[]; next?: Asked } {
  const { current } = campaign;
  const left = [...rolls];
  const typed: NamedDice[] = [];
  for (const [i, slot] of slots.entries()) {
    const zone = slot.step ? undefined : slot.zones[0];
    const shares = zone !== undefined && diceZone(current, zone) !== zone;
    const made = resultOf(current, slot) ?? (shares ? sharedWeather(current, zone) : undefined);
    let given = made ? diceOf(made) : ((shares ? typed[0] : undefined) ?? {});
    for (let wanted; (wanted = nextThrow(campaign, slot, given));) {
      const roll = left.shift();
      if (!roll) {
        const label = throwLabel(campaign, slot, wanted, given);
        return { typed, next: { label, count: wanted.count, faces: wanted.die } };
      }
      given = added(given, wanted.name, roll);
      typed[i] = added(typed[i] ?? {}, wanted.name, roll);
    }
  }
  return { typed };
}

/** Real dice for the weather or a table; or, once it is rolled, the further dice that reworking it needs. */
export default function SlotDice(props: {
  title: string;
  slots: readonly Slot[];
  onClose: () => void;
}): JSX.Element {
  const { campaign, record, turn, act } = useSheet();
  const slots = untrack(() => props.slots);
  const made = slots.find((slot) => resultOf(record(), slot));
  const done = (rolls: readonly Roll[]): void => {
    const { typed } = deal(campaign(), slots, rolls);
    const diceFor = (open: Slot): NamedDice | undefined => {
      const at = slots.findIndex((slot) => isSameSlot(slot, open));
      return at < 0 ? undefined : (typed[at] ?? {});
    };
    act(made ? reworkSlot(turn(), made, typed[0]) : rollSlots(turn(), diceFor));
  };
  return (
    <DiceSequence
      title={`${props.title}: your dice`}
      next={(rolls) => deal(campaign(), slots, rolls).next}
      onDone={done}
      onClose={props.onClose}
    />
  );
}
