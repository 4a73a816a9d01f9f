import { createMemo, For, Index, lazy, Show, Suspense, type JSX } from 'solid-js';
import type { EventOf } from '../../../campaign/events.ts';
import { keepsForces } from '../../../campaign/forces/hooks.ts';
import { replRolls, replsOf, reworkedRepls, reworkRepls, rollRepls } from '../../../campaign/repls.ts';
import { factsOf } from '../../../campaign/state.ts';
import { sideTopic } from '../../../campaign/words.ts';
import { rules } from '../../../data/rules.ts';
import { keptPoints } from '../../../ocs/repls/allocation.ts';
import {
  columnName,
  factNotes,
  fateText,
  pointsText,
  sparedText,
  useTexts,
} from '../../../ocs/repls/words.ts';
import type { Side } from '../../../ocs/side.ts';
import { modifiersText } from '../../../ocs/terms.ts';
import { Unbroken } from '../../game/Unbroken.tsx';
import { Dice, Die } from '../../parts/Dice.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';
import { Scheduled } from './Scheduled.tsx';
import { Changed, HowBadge, Step, Unrolled } from './Step.tsx';

const ReplsDialog = lazy(() => import('./dialogs/ReplsDialog.tsx'));
const ReplsDice = lazy(() => import('./dialogs/ReplsDice.tsx'));
const ReplsToUse = lazy(() => import('../forces/sheet/ReplsToUse.tsx'));

const { game } = rules;
const SCHEDULED = ['pax', 'eq', 'truck'];

function keptText(side: Side, { points, allocation }: EventOf<'repls'>): string {
  const text = pointsText(side, keptPoints(points, allocation));
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function Result(props: { side: Side; event: EventOf<'repls'> }): JSX.Element {
  const { record } = useSheet();
  return (
    <>
      <p class="result">
        <Show when={props.event.roll}>{(roll) => <Dice roll={roll()} />}</Show>
        <b class="repls-kept">
          <Unbroken text={keptText(props.side, props.event)} />
        </b>
        <HowBadge how={props.event.how} />
      </p>
      <Show when={props.event.modifiedRoll !== null}>
        <small>
          Modified roll {props.event.modifiedRoll} ({modifiersText(game, props.side, props.event.modifiers)})
          <Show when={props.event.allocation.length > 0}>
            : <Unbroken text={pointsText(props.side, props.event.points)} /> before allocation
          </Show>
          . {props.event.spared > 0 && sparedText(game, props.side, props.event.spared)}
        </small>
      </Show>
      <Show when={props.event.allocation.length > 0}>
        <ul class="allocation">
          <Index each={props.event.allocation}>
            {(point) => (
              <li classList={{ lost: !point().kept }}>
                <Die face={point().die} />
                <span>
                  <span class="sr-only">Die {point().die}: </span>
                  <b>{columnName(props.side, point().kind)}</b> {fateText(game, point(), props.event.points)}
                  {point().rerolled && ` (after ${point().rerolled?.join(', ') ?? ''})`}
                </span>
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <Index each={useTexts(props.side, keptPoints(props.event.points, props.event.allocation))}>
        {(use) => (
          <p class="step-note">
            <b>{use().name}:</b> {use().text}
          </p>
        )}
      </Index>
      <Index each={factNotes(props.side, factsOf(record(), props.side).facts)}>
        {(text) => <Notice tone="warn">{text()}</Notice>}
      </Index>
    </>
  );
}

function ReplsRow(props: { side: Side; nth: number }): JSX.Element {
  const { campaign, record, turn, act } = useSheet();
  const title = (): string => sideTopic(rules, props.side, props.nth === 0 ? 'repls' : 'repls, second roll');
  const event = createMemo(() => replsOf(record(), props.side, props.nth));
  const rework = (): void => act(reworkRepls(turn(), props.side, props.nth));
  return (
    <Step
      title={title()}
      details={(close) => <ReplsDialog side={props.side} nth={props.nth} onClose={close} />}
    >
      <Show
        when={event()}
        fallback={
          <Show
            when={replRolls(game, record(), props.side).length > 0}
            fallback={
              <p class="muted">
                No roll: no map set is full or short-sheeted, so your scenario's rules apply.
              </p>
            }
          >
            <Unrolled
              label={title().toLowerCase()}
              onRoll={() => act(rollRepls(turn(), props.side, props.nth))}
              typed={(close) => <ReplsDice side={props.side} nth={props.nth} onClose={close} />}
            />
          </Show>
        }
      >
        {(result) => <Result side={props.side} event={result()} />}
      </Show>
      <Scheduled side={props.side} kinds={props.nth === 0 ? SCHEDULED : []} />
      <Show when={props.side === rules.sides[0] && props.nth === 0 && event() && keepsForces(campaign())}>
        <Suspense>
          <ReplsToUse />
        </Suspense>
      </Show>
      <Changed about={(change) => change.event === event()}>
        <Show
          when={reworkedRepls(campaign(), props.side, props.nth)?.fresh}
          fallback={
            <button type="button" onClick={rework}>
              Work it out again with the same dice
            </button>
          }
        >
          <Unrolled
            label="the further allocation"
            onRoll={rework}
            typed={(close) => <ReplsDice side={props.side} nth={props.nth} onClose={close} />}
          />
        </Show>
      </Changed>
      <Show when={props.side === rules.sides[0] && props.nth === 0}>
        <Changed about={(change) => change.event.type === 'forces'} />
      </Show>
    </Step>
  );
}

export function ReplsRows(props: { side: Side }): JSX.Element {
  const { record } = useSheet();
  return (
    <For each={[0, ...replRolls(game, record(), props.side).slice(1)]}>
      {(nth) => <ReplsRow side={props.side} nth={nth} />}
    </For>
  );
}
