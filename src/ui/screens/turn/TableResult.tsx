import { Index, Show, type JSX, type ParentProps } from 'solid-js';
import type { TableEvent } from '../../../campaign/events.ts';
import { capitalised } from '../../../kernel/text.ts';
import { isByHand, type Step } from '../../../ocs/steps/step.ts';
import * as words from '../../../ocs/steps/words.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Unbroken } from '../../parts/Unbroken.tsx';
import { Dice, Die } from '../../parts/Dice.tsx';
import { Disclosure } from '../../parts/Page.tsx';
import { HowBadge } from './Step.tsx';

/** What a table gave, where each point went and what it buys. The children follow the result. */
export function TableResult(props: ParentProps<{ step: Step; event: TableEvent }>): JSX.Element {
  const game = useGame();
  const text = (): string => capitalised(words.resultText(props.step, props.event));
  const working = (): string => {
    const { spared } = props.event;
    return [
      ...words.workingTexts(game, props.step, { ...props.event, status: null, modifiers: [] }),
      ...(spared > 0 ? [words.sparedText(game, props.step, spared)] : []),
    ].join('. ');
  };
  // The sums behind these are in the step's dialog.
  const entered = (): string => {
    const { status, modifiers, modifiedRoll } = props.event;
    return [
      status !== null && `Status ${status}`,
      modifiers.length > 0 && `Modified roll ${modifiedRoll ?? ''}`,
    ]
      .filter(Boolean)
      .join(', ');
  };
  const uses = (): ReturnType<typeof words.useTexts> => words.useTexts(props.step, props.event);
  const Uses = (): JSX.Element => (
    <Index each={uses()}>
      {(use) => (
        <p class="step-note">
          <b>{use().name}:</b> {use().text}
        </p>
      )}
    </Index>
  );
  return (
    <>
      <p class="result">
        <Show when={props.event.roll}>{(roll) => <Dice roll={roll()} die={props.step.dice?.die} />}</Show>
        <b class={{ supply: 'big', repls: 'repls-kept', extra: '' }[props.step.kind]}>
          {props.step.kind === 'repls' ? <Unbroken text={text()} /> : text()}
        </b>
        <Show when={!isByHand(props.step)}>
          <HowBadge how={props.event.how} />
        </Show>
        <small>{entered()}</small>
      </p>
      {props.children}
      <Show when={working()}>
        <small>{working()}</small>
      </Show>
      <Show when={props.event.allocation.length > 0}>
        <ul class="allocation">
          <Index each={props.event.allocation}>
            {(point) => (
              <li classList={{ lost: !point().kept }}>
                <Die face={point().die} />
                <span>
                  <span class="sr-only">Die {point().die}: </span>
                  <b>{words.awardName(props.step, point().kind)}</b>{' '}
                  {words.fateText(game, point(), props.event.points)}
                  {point().rerolled && ` (after ${point().rerolled?.join(', ') ?? ''})`}
                </span>
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <Show when={uses().length > 1} fallback={<Uses />}>
        <Disclosure summary="What each buys, and when it lapses">
          <Uses />
        </Disclosure>
      </Show>
    </>
  );
}
