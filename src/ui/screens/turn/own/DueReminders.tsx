import { createMemo, Show, type JSX } from 'solid-js';
import { awaitsPhase, dueReminders } from '../../../../campaign/own/reminders.ts';
import { SEQUENCE } from '../../../../campaign/state.ts';
import { Section } from '../../../parts/Page.tsx';
import { useSheet } from '../context.ts';
import { ReminderList } from './ReminderList.tsx';

/** The player's reminders for this turn, but for those that the sequence of play shows in their phase. */
export default function DueReminders(): JSX.Element {
  const { campaign, record, turn, editable } = useSheet();
  const follows = (): boolean => editable() && record().settings.extras.includes(SEQUENCE);
  const due = createMemo(() =>
    dueReminders(campaign(), record()).filter((one) => !(follows() && awaitsPhase(one, turn()))),
  );
  return (
    <Show when={due().length > 0}>
      <Section title="Reminders" class="reminders">
        <ReminderList reminders={due()} />
      </Section>
    </Show>
  );
}
