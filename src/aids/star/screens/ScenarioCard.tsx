import { For, Show, type JSX } from 'solid-js';
import { Section } from '../../../ui/parts/Page.tsx';
import { SIDES, type Side } from '../rules/events.ts';
import { attackerOf, type Situation } from '../rules/setup.ts';
import { CHIT_NAMES, SIDE_NAMES } from '../rules/words.ts';

/** What the chits came to. */
export function ScenarioCard(props: { situation: Situation }): JSX.Element {
  const role = (side: Side): string => {
    const attacker = attackerOf(props.situation);
    if (!attacker) return SIDE_NAMES[side];
    return `${SIDE_NAMES[side]} ${attacker === side ? 'attacker' : 'defender'}`;
  };
  return (
    <Section title="Scenario">
      <p class="big">{props.situation.scenario.name}</p>
      <div class="star-pair">
        <For each={SIDES}>
          {(side) => {
            const own = (): Situation['sides'][Side] => props.situation.sides[side];
            return (
              <div class="star-tile" role="group" aria-label={role(side)}>
                <span class="label">{role(side)}</span>
                <span class="user-text">
                  {own().name} chose {CHIT_NAMES[own().chit]}
                </span>
                <strong>{own().purchase} purchase points</strong>
                <Show when={own().bonus > 0}>
                  <small>{own().bonus} of them for the lower rating</small>
                </Show>
                <Show when={own().fortification > 0}>
                  <strong>{own().fortification} to fortify</strong>
                </Show>
              </div>
            );
          }}
        </For>
      </div>
    </Section>
  );
}
