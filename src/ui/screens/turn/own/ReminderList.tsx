import { Index, Show, type JSX } from 'solid-js';
import { dueText } from '../../../../campaign/own/words.ts';
import { markReminder, type OwnReminder } from '../../../../campaign/own/reminders.ts';
import { sequence } from '../../../../data/sequence.table.ts';
import type { Game } from '../../../../ocs/game.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { Toggle } from '../../../parts/Choice.tsx';
import { Icon } from '../../../parts/Icon.tsx';
import { useSheet } from '../context.ts';
import '../play.css';

export const whenText = (game: Game, reminder: OwnReminder): string =>
  dueText(game, reminder, sequence.phases.find(({ id }) => id === reminder.phase)?.name);

/** Reminders that are due. One with a date is ticked off, and stays where it is. */
export function ReminderList(props: { reminders: readonly OwnReminder[]; inPhase?: boolean }): JSX.Element {
  const game = useGame();
  const { turn, editable, act } = useSheet();
  const hint = (reminder: OwnReminder): string => (props.inPhase ? '' : whenText(game, reminder));
  return (
    <Index each={props.reminders}>
      {(reminder) => (
        <Show
          when={reminder().on}
          fallback={
            <p class="own-reminder">
              <Icon name="history" />
              <span class="user-text">
                {reminder().text}
                <small>{hint(reminder())}</small>
              </span>
            </p>
          }
        >
          <Toggle
            label={reminder().text}
            hint={hint(reminder())}
            checked={reminder().act === 'done'}
            disabled={!editable()}
            onChange={(done) => act(markReminder(turn(), reminder(), done ? 'done' : 'set'))}
          />
        </Show>
      )}
    </Index>
  );
}
