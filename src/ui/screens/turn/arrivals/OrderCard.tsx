import { createMemo, For, Show, Suspense, type JSX } from 'solid-js';
import {
  isApplied,
  ruleOnOrder,
  tickCounters,
  type Item,
  type Ruling,
} from '../../../../campaign/arrivals/checklist.ts';
import { keepsForces } from '../../../../campaign/forces/entries.ts';
import { unique } from '../../../../kernel/lists.ts';
import {
  counterName,
  adviceText,
  countersText,
  entryHeading,
  isPick,
  orderHeading,
  questionText,
  reasonText,
} from '../../../../ocs/arrivals/words.ts';
import { turnText } from '../../../../ocs/calendar.ts';
import type { Side } from '../../../../ocs/side.ts';
import { CounterFace } from '../../../game/Counter.tsx';
import { CounterTray, type Stack } from '../../../game/CounterTray.tsx';
import { useGame } from '../../../game/GameContext.tsx';
import { EffectHeading, OrderNotes } from '../../../game/OrderNotes.tsx';
import { lazy } from '../../../parts/lazy.ts';
import { Unbroken } from '../../../parts/Unbroken.tsx';
import { DialogButton } from '../../../parts/DialogButton.tsx';
import { Icon } from '../../../parts/Icon.tsx';
import { Disclosure } from '../../../parts/Page.tsx';
import { useSheet } from '../context.ts';

const OrderDialog = lazy(() => import('../dialogs/OrderDialog.tsx'));
const OrderRecords = lazy(() => import('../../forces/sheet/OrderRecords.tsx'));

function badgeOf({ mark, choice, scheduled }: Item): string | undefined {
  const answer = scheduled.question?.choices.find(({ id }) => id === choice)?.label;
  return {
    open: undefined,
    'set-up': undefined,
    later: 'later',
    skipped: 'skipped',
    done: answer ?? 'overruled',
  }[mark];
}

/** It is nothing but a few loose counters, which fit beside its heading. */
function isShort({ counters, question, place, entry, warnings, reason }: Item['scheduled']): boolean {
  const says = Boolean(question ?? place ?? entry.note) || warnings.length > 0 || reason === 'transfer-out';
  return (
    !says &&
    counters.every(({ formation, role }) => !formation && !role) &&
    unique(counters.map(counterName)).length <= 3
  );
}

/** One entry of the checklist. Its counters are drawn when there is something to do with them. */
export function OrderCard(props: { side: Side; item: Item; ticked: ReadonlySet<string> }): JSX.Element {
  const game = useGame();
  const { campaign, turn, editable, act } = useSheet();
  const order = createMemo(() => props.item.order);
  const active = createMemo(() => isApplied(props.item) || props.item.mark === 'later');
  const asking = createMemo(() => order().effect === 'decide' && props.item.mark !== 'skipped');
  const rule = (ruling: Ruling): void => act(ruleOnOrder(turn(), order().id, ruling));
  const allTicked = (ids: readonly string[]): boolean => ids.every((id) => props.ticked.has(id));
  const Tick = (tick: {
    ids: readonly string[];
    label: string;
    class: string;
    children: JSX.Element;
  }): JSX.Element => (
    <button
      type="button"
      role="checkbox"
      class={tick.class}
      aria-label={tick.label}
      aria-checked={allTicked(tick.ids)}
      disabled={!editable() || asking()}
      onClick={() => act(tickCounters(turn(), tick.ids, !allTicked(tick.ids)))}
    >
      <span class="tick">
        <Icon name="check" />
      </span>
      {tick.children}
    </button>
  );
  const StackTick = (one: { stack: Stack }): JSX.Element => (
    <Tick class="counter-tick" ids={one.stack.ids} label={one.stack.name}>
      <CounterFace unit={one.stack.first} count={one.stack.ids.length} />
    </Tick>
  );
  const GroupTick = (group: { title: string; ids: readonly string[] }): JSX.Element => (
    <Tick class="group-tick" ids={group.ids} label={`All of ${group.title}`}>
      {group.title}
    </Tick>
  );
  const Question = (): JSX.Element => (
    <div class="stack order-question">
      <p>{questionText(game, props.item.scheduled)}</p>
      <Show when={asking() && order().turn < campaign().setup.turn}>
        <small>This dates from before your first turn, so your scenario's set-up may have settled it.</small>
      </Show>
      <Show when={editable() && asking()}>
        <div class="row no-print">
          <For each={order().question?.choices}>
            {({ id, label }) => (
              <button type="button" onClick={() => rule({ choice: id })}>
                {label}
              </button>
            )}
          </For>
        </div>
      </Show>
    </div>
  );
  const heading = (): string =>
    order().effect === 'ignored' ? entryHeading(game, order().entry) : orderHeading(game, order());
  return (
    <article
      class="order"
      classList={{ short: active() && isShort(props.item.scheduled) }}
      aria-label={heading()}
    >
      <header>
        <EffectHeading effect={props.item.mark === 'skipped' ? 'ignored' : order().effect}>
          {heading()}{' '}
          <Show when={order().turn !== turn()}>
            <span class="badge">from {turnText(order().turn)}</span>{' '}
          </Show>
          <Show when={badgeOf(props.item)}>{(badge) => <span class="badge warn">{badge()}</span>}</Show>
        </EffectHeading>
        <DialogButton
          class="quiet"
          text={editable() ? 'Options' : 'Why'}
          label={`${editable() ? 'Options' : 'Why'}: ${heading()}`}
        >
          {(close) => <OrderDialog side={props.side} item={props.item} onClose={close} />}
        </DialogButton>
      </header>
      <Show
        when={active() || asking()}
        fallback={
          <p>
            <Unbroken text={countersText(order().counters)} />
          </p>
        }
      >
        <Show when={order().reason === 'transfer-out'}>
          <small>{reasonText(game, order())}</small>
        </Show>
        <OrderNotes order={order()} />
        <div class="order-body">
          <CounterTray counters={order().counters} stack={StackTick} title={GroupTick} />
          <Show when={asking() || order().question?.kind === 'reorganise'}>
            <Question />
          </Show>
        </div>
        <Show
          when={
            (isPick(order()) || (order().effect === 'exchange' && order().entry.at)) &&
            adviceText(game, order())
          }
        >
          {(advice) => (
            <Disclosure summary="How to exchange">
              <p>{advice()}</p>
            </Disclosure>
          )}
        </Show>
      </Show>
      <Show when={['ignored', 'check-scenario'].includes(props.item.scheduled.effect) && !active()}>
        <small>{reasonText(game, order())}</small>
      </Show>
      <Show when={order().entry.kind === 'convert' || keepsForces(campaign(), props.side)}>
        <Suspense>
          <OrderRecords side={props.side} item={props.item} />
        </Suspense>
      </Show>
      <Show when={editable() && props.item.mark === 'later' && isApplied({ ...props.item, mark: 'open' })}>
        <div class="row no-print">
          <button type="button" onClick={() => rule({ mark: 'open' })}>
            Do it this turn
          </button>
        </div>
      </Show>
    </article>
  );
}
