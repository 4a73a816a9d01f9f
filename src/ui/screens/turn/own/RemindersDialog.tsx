import { createMemo, Index, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { markReminder, ownReminders } from '../../../../campaign/own/reminders.ts';
import { sequence } from '../../../../data/sequence.table.ts';
import { turnsBetween } from '../../../../ocs/calendar.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { turnOptions } from '../../../game/turn-options.ts';
import { optionsOf, Segmented, Select } from '../../../parts/Choice.tsx';
import { CommandForm } from '../../../parts/CommandForm.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { TextField } from '../../../parts/Field.tsx';
import { IconButton } from '../../../parts/Icon.tsx';
import { announce } from '../../../parts/Toast.tsx';
import { useSheet } from '../context.ts';
import { whenText } from './ReminderList.tsx';

const FIELDS = v.object({ text: v.string(), on: v.string(), phase: v.string(), side: v.string() });
type Fields = v.InferOutput<typeof FIELDS>;

/** Sets a reminder, and lists those that stand. */
export default function RemindersDialog(props: { onClose: () => void }): JSX.Element {
  const game = useGame();
  const { live, campaign, record, turn, draftKey, act } = useSheet();
  const [fields, setFields, clear] = createDraft(draftKey('reminder'), FIELDS, {
    text: '',
    on: '',
    phase: '',
    side: '',
  });
  const change = (part: Partial<Fields>): void => setFields({ ...fields(), ...part });
  const standing = createMemo(() => ownReminders(campaign(), record()));
  const dates = createMemo(() => turnOptions(turnsBetween(game, turn(), record().settings.last)));
  const finish = (): void => {
    announce('The reminder is set.');
    props.onClose();
    clear();
  };
  return (
    <Dialog title="Remind me" onClose={props.onClose}>
      <CommandForm
        live={live}
        submit="Set reminder"
        command={() => markReminder(turn(), fields(), 'set')}
        onDone={finish}
      >
        <TextField label="Of what" autofocus value={fields().text} onInput={(text) => change({ text })} />
        <div class="fields">
          <Select
            label="On"
            options={[{ value: '', label: 'Every turn' }, ...dates()]}
            value={fields().on}
            onChange={(on) => change({ on })}
          />
          <Select
            label="In the phase"
            options={[{ value: '', label: 'Any' }, ...optionsOf(sequence.phases)]}
            value={fields().phase}
            onChange={(phase) => change({ phase })}
          />
        </div>
        <Show when={fields().phase}>
          <Segmented
            label="Whose player turn"
            options={[{ value: '', label: 'Both' }, ...optionsOf(game.sides)]}
            value={fields().side}
            onChange={(side) => change({ side })}
          />
        </Show>
      </CommandForm>
      <Show when={standing().length > 0}>
        <div>
          <Index each={standing()}>
            {(reminder) => (
              <div class="own-reminder">
                <span class="user-text">
                  {reminder().text}
                  <small>{whenText(game, reminder())}</small>
                </span>
                <IconButton
                  icon="bin"
                  label={`Remove: ${reminder().text}`}
                  onClick={() => act(markReminder(turn(), reminder(), 'drop'))}
                />
              </div>
            )}
          </Index>
        </div>
      </Show>
    </Dialog>
  );
}
