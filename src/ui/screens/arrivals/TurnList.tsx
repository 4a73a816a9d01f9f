import {
  createEffect,
  createMemo,
  createSignal,
  For,
  on,
  onCleanup,
  onMount,
  Show,
  type JSX,
} from 'solid-js';
import { plural } from '../../../kernel/text.ts';
import type { ScheduledOrder } from '../../../ocs/arrivals/order.ts';
import { turnText, type Turn } from '../../../ocs/calendar.ts';
import { remindersOn } from '../../../ocs/reminders.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';
import type { Inputs } from './inputs.ts';
import { OrderView } from './OrderView.tsx';

export interface TurnOrders {
  readonly turn: Turn;
  /** What is in view. */
  readonly open: readonly ScheduledOrder[];
  /** What does not apply. */
  readonly folded: readonly ScheduledOrder[];
}

/** A long range is drawn this many turns at a time, as it is scrolled. */
const TURNS_AT_A_TIME = 4;

function TurnCard(props: { listed: TurnOrders; empty: string; inputs: Inputs }): JSX.Element {
  const { turns } = useGame();
  const folded = (): readonly ScheduledOrder[] => props.listed.folded;
  const draw = (order: ScheduledOrder): JSX.Element => <OrderView order={order} inputs={props.inputs} />;
  return (
    <Section
      title={turnText(props.listed.turn)}
      class="arrivals-turn"
      actions={<small>{`turn ${turns.indexOf(props.listed.turn) + 1} of ${turns.length}`}</small>}
    >
      <For each={props.listed.open} fallback={<p class="muted">{props.empty}</p>}>
        {draw}
      </For>
      <For
        each={remindersOn(props.inputs.side, props.listed.turn).filter(
          ({ from }) => from === props.listed.turn,
        )}
      >
        {({ name, text }) => (
          <p>
            <b>{name}:</b> {text}
          </p>
        )}
      </For>
      <Show when={folded().length > 0}>
        <Disclosure summary={`${plural(folded().length, 'entry does', 'entries do')} not apply, and why`}>
          <For each={folded()}>{draw}</For>
        </Disclosure>
      </Show>
    </Section>
  );
}

export function TurnList(props: {
  turns: readonly TurnOrders[];
  empty: string;
  inputs: Inputs;
}): JSX.Element {
  // A new list starts short again, before any of it is drawn.
  const limit = createMemo(
    on(
      () => props.turns,
      () => {
        const [count, setCount] = createSignal(TURNS_AT_A_TIME);
        return { count, raise: (more: number) => setCount((before) => before + more) };
      },
    ),
  );
  const left = (): number => props.turns.length - limit().count();
  const more = (): unknown => limit().raise(TURNS_AT_A_TIME);
  const all = (): unknown => limit().raise(Infinity);
  const watch = (button: HTMLElement): void =>
    createEffect(
      on(left, () => {
        const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && more(), {
          rootMargin: '600px',
        });
        observer.observe(button);
        onCleanup(() => observer.disconnect());
      }),
    );
  onMount(() => addEventListener('beforeprint', all));
  onCleanup(() => removeEventListener('beforeprint', all));
  return (
    <>
      <For each={props.turns.slice(0, limit().count())} fallback={<p class="card muted">{props.empty}</p>}>
        {(listed) => <TurnCard listed={listed} empty={props.empty} inputs={props.inputs} />}
      </For>
      <Show when={left() > 0}>
        <button ref={watch} type="button" class="no-print" onClick={more}>
          Show more ({plural(left(), 'turn')} to go)
        </button>
      </Show>
    </>
  );
}
