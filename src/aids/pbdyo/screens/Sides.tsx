import { createSignal, For, Show, type JSX } from 'solid-js';
import { Dialog } from '../../../ui/parts/Dialog.tsx';
import { Section } from '../../../ui/parts/Page.tsx';
import { tables } from '../pbdyo.table.ts';
import { send, type LiveRoster } from './props.ts';
import { OwnTerms } from './OwnTerms.tsx';

/** Chooses a side of a scenario, or terms of the players' own. */
export function Sides(props: { live: LiveRoster; onChosen: () => void }): JSX.Element {
  const [own, setOwn] = createSignal(false);
  return (
    <div class="columns">
      <For each={tables.scenarios}>
        {(scenario) => (
          <Section title={scenario.name}>
            <p>
              {scenario.place} · {scenario.turns} turns
            </p>
            <div class="fields">
              <For each={scenario.sides}>
                {(side) => (
                  <button
                    type="button"
                    onClick={() => {
                      send(props.live, { type: 'scenario', scenario: scenario.id, side: side.id });
                      props.onChosen();
                    }}
                  >
                    {side.name}, {side.budget}&nbsp;SPP
                  </button>
                )}
              </For>
            </div>
          </Section>
        )}
      </For>
      <Section title="Without a scenario">
        <p>Any of the {tables.lists.length} lists, with a budget that you agree with your opponent.</p>
        <button type="button" onClick={() => setOwn(true)}>
          Set your own terms
        </button>
      </Section>
      <Show when={own()}>
        <Dialog title="Your own terms" onClose={() => setOwn(false)}>
          <OwnTerms live={props.live} onDone={props.onChosen} />
        </Dialog>
      </Show>
    </div>
  );
}
