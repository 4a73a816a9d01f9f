import { createMemo, For, Show, type JSX } from 'solid-js';
import type { EventOf } from '../../../campaign/events.ts';
import { eventsOf } from '../../../campaign/state.ts';
import { plural } from '../../../kernel/text.ts';
import { RollLine, spendingText } from '../../game/RollLine.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';
import './play.css';

const ON_SHOW = 5;

/** The turn's chart rolls, newest first, each a line that opens to its whole result. */
export default function TurnRolls(): JSX.Element {
  const { record } = useSheet();
  const rolls = createMemo(() => eventsOf(record(), 'chart').toReversed());
  const Lines = (props: { rolls: readonly EventOf<'chart'>[] }): JSX.Element => (
    <div>
      <For each={props.rolls}>
        {(roll) => (
          <Disclosure summary={<RollLine record={record()} roll={roll} />}>
            <p class="step-note">
              <bdi>{roll.title}</bdi>: {roll.result}
            </p>
          </Disclosure>
        )}
      </For>
    </div>
  );
  return (
    <Section
      title="Rolls"
      class="turn-rolls"
      actions={<small>{spendingText(record()) && `Spent: ${spendingText(record())}`}</small>}
    >
      <Lines rolls={rolls().slice(0, ON_SHOW)} />
      <Show when={rolls().length > ON_SHOW}>
        <Disclosure summary={plural(rolls().length - ON_SHOW, 'earlier roll')}>
          <Lines rolls={rolls().slice(ON_SHOW)} />
        </Disclosure>
      </Show>
    </Section>
  );
}
