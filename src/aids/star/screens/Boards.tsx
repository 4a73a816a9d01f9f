import { For, Show, type JSX } from 'solid-js';
import { Dice } from '../../../ui/parts/Dice.tsx';
import { RollButtons } from '../../../ui/parts/DiceEntry.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { rollBoards } from '../rules/commands.ts';
import { boardRolls } from '../rules/setup.ts';
import { Contest } from './Contest.tsx';
import type { SituationProps } from './props.ts';

export function Boards(props: SituationProps): JSX.Element {
  const steps = (): ReturnType<typeof boardRolls> => boardRolls(props.situation);
  return (
    <Section title="Boards">
      <p>
        Lay out {props.situation.scenario.boards[props.situation.terms.deluxe ? 'deluxe' : 'standard']}, long
        sides together and numbers facing the same way.
      </p>
      <Show when={props.situation.scenario.contests.includes('edge')}>
        <Disclosure
          summary="If you cannot agree who sits where"
          open={props.live.state().contests.edge.some((rolls) => rolls.length > 0)}
        >
          <Contest live={props.live} terms={props.situation.terms} contest="edge" />
        </Disclosure>
      </Show>
      <ul class="list">
        <For each={steps()}>
          {(step) => (
            <li class="star-row">
              <span>
                {step.name}
                <For each={step.results}>{(band) => <small>{`${band.label}: ${band.result}`}</small>}</For>
              </span>
              <Show
                when={props.live.state().boards.get(step.id)}
                fallback={
                  <RollButtons
                    label={step.name.toLowerCase()}
                    count={1}
                    onRoll={(typed) => void props.live.act(rollBoards([step], typed))}
                  />
                }
              >
                {(made) => (
                  <div class="row">
                    <strong>{made().outcome}</strong>
                    <Dice roll={made().roll} />
                  </div>
                )}
              </Show>
            </li>
          )}
        </For>
      </ul>
      <Show when={steps().some(({ id }) => !props.live.state().boards.has(id))}>
        <button type="button" class="no-print" onClick={() => void props.live.act(rollBoards(steps()))}>
          Roll the rest
        </button>
      </Show>
    </Section>
  );
}
