import { createMemo, For, Show, type JSX } from 'solid-js';
import type { Pooled } from '../../../campaign/forces/books.ts';
import { groupBy } from '../../../kernel/lists.ts';
import { unitName } from '../../../ocs/arrivals/words.ts';
import { CounterFace } from '../../game/Counter.tsx';

/** Pooled counters by formation, each a button. */
export function PoolTray(props: {
  counters: readonly Pooled[];
  /** Goes before a counter's name in its button's label. */
  verb?: string;
  disabled?: boolean;
  onPick: (id: string) => void;
}): JSX.Element {
  const groups = createMemo(() => groupBy(props.counters, ({ unit }) => unit.formation ?? ''));
  const names = (): string[] => [...groups().keys()].sort((a, b) => Number(!a) - Number(!b));
  return (
    <div class="tray">
      <For each={names()}>
        {(name) => (
          <div class="tray-group">
            <Show when={name || groups().size > 1}>
              <span class="tray-title user-text">{name || 'Others'}</span>
            </Show>
            <div class="tray-counters">
              <For
                each={groups()
                  .get(name)
                  ?.map(({ id }) => id)}
              >
                {(id) => (
                  <Show when={props.counters.find((one) => one.id === id)?.unit}>
                    {(unit) => (
                      <button
                        type="button"
                        class="forces-counter"
                        aria-label={`${props.verb ?? ''} ${unitName(unit())}`.trim()}
                        disabled={props.disabled}
                        onClick={() => props.onPick(id)}
                      >
                        <CounterFace unit={unit()} />
                      </button>
                    )}
                  </Show>
                )}
              </For>
            </div>
          </div>
        )}
      </For>
    </div>
  );
}
