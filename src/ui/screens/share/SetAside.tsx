import { createMemo, For, Show, type JSX } from 'solid-js';
import { logOf, type LogTurn } from '../../../campaign/log.ts';
import { reportLine, rowsOf } from '../../../campaign/report/log.ts';
import { clashOf, dismiss, useInstead } from '../../../kernel/merge.ts';
import { turnText } from '../../../ocs/calendar.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import { Section } from '../../parts/Page.tsx';
import { TaskButton } from '../../parts/TaskButton.tsx';

/** The steps that a merge left out of force, each with who took it, and the two ways to settle it. */
export function SetAside(props: { live: LiveCampaign }): JSX.Element {
  const steps = createMemo(() => {
    const { replay } = props.live.snapshot();
    if (replay.setAside.length === 0) return [];
    const turns = logOf(replay).filter(({ lines }) => lines.some(({ setAside }) => setAside));
    const linesOf = (id: string): LogTurn[] =>
      turns.map(({ turn, lines }) => ({ turn, lines: lines.filter(({ setAside }) => setAside?.id === id) }));
    return replay.setAside.map((tap) => ({
      ...clashOf(props.live.kind, tap),
      results: rowsOf(replay.state.game, linesOf(tap.id)).flatMap(({ date, events }) =>
        events.map((row) => `${turnText(date)}, ${row.topic}: ${reportLine(row).text}`),
      ),
    }));
  });
  return (
    <Show when={steps().length > 0}>
      <Section title="Set aside">
        <ul class="list">
          <For each={steps()}>
            {({ id, seat, what, why, results }) => (
              <li class="stack tight">
                <h3 class="user-text">
                  {seat}'s {what}
                </h3>
                <For each={results}>{(result) => <p class="user-text">{result}</p>}</For>
                <small class="user-text">{why}</small>
                <div class="row">
                  <TaskButton task={() => props.live.act(useInstead(props.live.kind, id))}>
                    Use it instead
                  </TaskButton>
                  <TaskButton class="quiet" task={() => props.live.act(dismiss(id))}>
                    Dismiss
                  </TaskButton>
                </div>
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
