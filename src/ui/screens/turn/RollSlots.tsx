// The buttons that get dice for the weather or a table: to roll it, and to work it out again.
import { Show, type JSX } from 'solid-js';
import { resultOf, type Slot } from '../../../campaign/steps/slots.ts';
import type { CampaignCommand } from '../../../campaign/state.ts';
import { nextThrow } from '../../../campaign/steps/roll.ts';
import { reworked, reworkSlot } from '../../../campaign/steps/rework.ts';
import { lazy } from '../../parts/lazy.ts';
import { useSheet } from './context.ts';
import { Changed, Unrolled } from './Step.tsx';

const SlotDice = lazy(() => import('./dialogs/SlotDice.tsx'));

export function RollSlots(props: {
  title: string;
  /** What the buttons' names end with, if not the title. */
  label?: string;
  slots: readonly Slot[];
  command: CampaignCommand;
}): JSX.Element {
  const { campaign, act } = useSheet();
  const typed = (close: () => void): JSX.Element => (
    <SlotDice title={props.title} slots={props.slots} onClose={close} />
  );
  const takesDice = (slot: Slot): boolean =>
    Boolean(slot.step ? slot.step.dice : nextThrow(campaign(), slot, {}));
  return (
    <Unrolled
      label={props.label ?? props.title.toLowerCase()}
      onRoll={() => act(props.command)}
      typed={props.slots.some(takesDice) ? typed : undefined}
    />
  );
}

/** Says so when a slot's result has lost its footing. */
export function Rework(props: { title: string; slot: Slot }): JSX.Element {
  const { campaign, record, turn, act } = useSheet();
  const command = (): CampaignCommand => reworkSlot(turn(), props.slot);
  return (
    <Changed about={({ event }) => event === resultOf(record(), props.slot)}>
      <Show
        when={reworked(campaign(), record(), props.slot)?.fresh}
        fallback={
          <button type="button" onClick={() => act(command())}>
            Work it out again with the same dice
          </button>
        }
      >
        <RollSlots
          title={props.title}
          label={`the further ${props.slot.step ? 'allocation' : 'weather'}`}
          slots={[props.slot]}
          command={command()}
        />
      </Show>
    </Changed>
  );
}
