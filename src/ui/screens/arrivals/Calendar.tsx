import { createComputed, createMemo, createSignal, For, on, type JSX } from 'solid-js';
import { groupBy } from '../../../kernel/lists.ts';
import type { Counter } from '../../../ocs/arrivals/counters.ts';
import { countText } from '../../../ocs/arrivals/words.ts';
import { dayOf, monthName, monthOf, monthText, turnText, yearOf, type Turn } from '../../../ocs/calendar.ts';
import { useGame } from '../../game/GameContext.tsx';

/** Every month is in view, and the turns of one, so that any turn is two taps away. */
export function Calendar(props: {
  first: Turn;
  last: Turn;
  counters: ReadonlyMap<Turn, readonly Counter[]>;
  onTurn: (turn: Turn) => void;
  onSpan: (first: Turn, last: Turn) => void;
}): JSX.Element {
  const game = useGame();
  const byMonth = groupBy(game.turns, monthOf);
  const [browsed, setBrowsed] = createSignal<string>();
  createComputed(
    on(
      () => props.first,
      () => setBrowsed(undefined),
    ),
  );
  const month = createMemo(() => browsed() ?? monthOf(props.first));
  const days = (): readonly Turn[] => byMonth.get(month()) ?? [];
  const countersOf = (turn: Turn): readonly Counter[] => props.counters.get(turn) ?? [];
  const count = (turn: Turn): number => countersOf(turn).length;
  const most = createMemo(() => Math.max(1, ...game.turns.map(count)));
  // The square root keeps a turn of three counters visible beside one of a hundred.
  const bar = (turn: Turn): JSX.CSSProperties => ({ '--busy': Math.sqrt(count(turn) / most()) });
  const isShown = (turn: Turn): boolean => turn >= props.first && turn <= props.last;
  const span = (turns: readonly Turn[]): void => props.onSpan(turns[0] ?? '', turns.at(-1) ?? '');
  return (
    <div class="arrivals-calendar">
      <div class="arrivals-months" role="group" aria-label="Months">
        <For each={[...byMonth]}>
          {([id, turns]) => (
            <button
              type="button"
              aria-label={monthText(id)}
              aria-pressed={id === month()}
              onClick={() => setBrowsed(id)}
            >
              <span>
                {monthName(id)} <small>{yearOf(id) % 100}</small>
              </span>
              <span class="arrivals-bars">
                <For each={turns}>
                  {(turn) => <i style={bar(turn)} classList={{ shown: isShown(turn) }} />}
                </For>
              </span>
            </button>
          )}
        </For>
        <button type="button" class="arrivals-whole" onClick={() => span(game.turns)}>
          All turns
        </button>
      </div>
      <div class="arrivals-days" role="group" aria-label={`Turns of ${monthText(month())}`}>
        <For each={days()}>
          {(turn) => (
            <button
              type="button"
              style={bar(turn)}
              aria-label={`${turnText(turn)}, ${countText(countersOf(turn))}`}
              aria-pressed={isShown(turn)}
              onClick={() => props.onTurn(turn)}
            >
              <b>
                {dayOf(turn)} {monthName(turn)}
              </b>
              <small>{count(turn) > 0 ? countText(countersOf(turn)) : 'none'}</small>
            </button>
          )}
        </For>
        <button type="button" class="arrivals-whole" onClick={() => span(days())}>
          Whole month
        </button>
      </div>
    </div>
  );
}
