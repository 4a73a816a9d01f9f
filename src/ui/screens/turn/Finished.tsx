import { Show, type JSX } from 'solid-js';
import { changeSettings } from '../../../campaign/situation.ts';
import { plural } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Section } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';

export default function Finished(): JSX.Element {
  const game = useGame();
  const { campaign, turn, act } = useSheet();
  const end = game.turns.at(-1) ?? '';
  return (
    <Section title="The campaign is over">
      <p>
        {plural(campaign().records.length, 'turn')}, from {turnText(campaign().setup.turn)} to{' '}
        {turnText(turn())}. Every turn can still be read, and Undo reopens the last one.
      </p>
      <div class="row">
        <a class="button primary" href="#/campaigns">
          Back it up
        </a>
        <a class="button" href="#/log">
          Read the log
        </a>
        <Show when={turn() < end}>
          <button type="button" onClick={() => act(changeSettings({ last: end }))}>
            Play on to {turnText(end)}
          </button>
        </Show>
      </div>
    </Section>
  );
}
