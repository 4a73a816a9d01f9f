import { createSignal, For, Show, type JSX } from 'solid-js';
import { reportLine, type TurnRows } from '../../campaign/report/log.ts';
import { turnText } from '../../ocs/calendar.ts';
import './company.css';

/** How many of the latest turns are drawn until the player asks for all. */
const LATEST = 4;

/** Lines of the log, by turn. */
export function News(props: { title: string; turns: readonly TurnRows[] }): JSX.Element {
  const [limit, setLimit] = createSignal(LATEST);
  return (
    <section class="news stack tight" aria-label={props.title}>
      <span class="label">{props.title}</span>
      <Show when={props.turns.length > limit()}>
        <button type="button" onClick={() => setLimit(Infinity)}>
          Show all {props.turns.length} turns
        </button>
      </Show>
      <For each={props.turns.slice(-limit())} fallback={<p class="muted">Nothing that the log lists.</p>}>
        {({ date, events }) => (
          <>
            <strong>{turnText(date)}</strong>
            <For each={events.map(reportLine)}>
              {({ topic, text, details = [] }) => (
                <p class="user-text">
                  <span class="muted">{topic}:</span> {text} <small>{details.join(' · ')}</small>
                </p>
              )}
            </For>
          </>
        )}
      </For>
    </section>
  );
}
