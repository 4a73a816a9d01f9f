import { For, onCleanup, Show, untrack, type JSX, type Signal } from 'solid-js';
import { Section } from '../../../ui/parts/Page.tsx';
import { SIDES, type Side } from '../rules/events.ts';
import { isOver } from '../rules/secrets.ts';
import { SIDE_NAMES } from '../rules/words.ts';
import type { SituationProps } from './props.ts';
import { Sheet } from './Sheet.tsx';

/** Which sheet is open is kept nowhere, so a reload or another view finds both covered. */
export function Sheets(props: SituationProps & { openSheet: Signal<Side | undefined> }): JSX.Element {
  const [open, setOpen] = untrack(() => props.openSheet);
  onCleanup(() => setOpen(undefined));
  const coverIfHidden = (): void => {
    // A player in the middle of a form may have gone to look up a price, and must not lose what is typed.
    if (document.hidden && !document.querySelector('dialog[open]')) setOpen(undefined);
  };
  document.addEventListener('visibilitychange', coverIfHidden);
  onCleanup(() => document.removeEventListener('visibilitychange', coverIfHidden));
  return (
    <Show
      when={open()}
      keyed
      fallback={
        <Section title="Purchase sheets">
          <p>
            {isOver(props.live.state())
              ? 'The game is over, so either player may look at both. Neither can be changed.'
              : 'Each sheet is secret. Open only your own, and cover it before you hand the device over.'}
          </p>
          <div class="star-pair">
            <For each={SIDES}>
              {(side) => (
                <button type="button" onClick={() => setOpen(side)}>
                  <span class="stack tight">
                    <span>Open the {SIDE_NAMES[side]} sheet</span>
                    <small class="user-text">{props.situation.sides[side].name}</small>
                  </span>
                </button>
              )}
            </For>
          </div>
        </Section>
      }
    >
      {(side) => (
        <Sheet live={props.live} situation={props.situation} side={side} onCover={() => setOpen(undefined)} />
      )}
    </Show>
  );
}
