import { createSignal, For, Show, type JSX } from 'solid-js';
import type { Grid } from '../../../kernel/explain.ts';
import { Dialog } from '../../../ui/parts/Dialog.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Icon } from '../../../ui/parts/Icon.tsx';
import { Section } from '../../../ui/parts/Page.tsx';
import { chooseChit, reveal } from '../rules/commands.ts';
import { CHITS, SIDES, type Side } from '../rules/events.ts';
import { CHIT_NAMES, SIDE_NAMES } from '../rules/words.ts';
import { tables } from '../star.table.ts';
import type { MatchProps } from './props.ts';

const OUTCOMES: Grid = {
  title: 'What your chit brings',
  corner: 'You, then they',
  columns: ['Scenario', 'Your points'],
  rows: tables.scenarios.flatMap(({ name, points }) =>
    points.map(({ chit, purchase, fortification }) => ({
      label: `${CHIT_NAMES[chit]}, ${CHIT_NAMES[points.find((row) => row.chit !== chit)?.chit ?? chit]}`,
      cells: [name, fortification > 0 ? `${purchase} + ${fortification} to fortify` : String(purchase)],
    })),
  ),
};

/** Each player picks alone. Until both are shown, the page is the same whichever was picked. */
export function Chits(props: MatchProps & { players: Record<Side, { name: string }> }): JSX.Element {
  const [picking, setPicking] = createSignal<Side>();
  const chosen = (side: Side): boolean => props.live.state().chits[side] !== undefined;
  return (
    <Section title="Secret chits">
      <p>Take the device in turn, and pick where the other player cannot see.</p>
      <For each={SIDES}>
        {(side) => (
          <div class="star-row">
            <span>
              <span class="user-text">{props.players[side].name}</span>
              <small>{SIDE_NAMES[side]}</small>
            </span>
            <div class="row">
              <Show
                when={chosen(side)}
                fallback={
                  <button type="button" class="primary" onClick={() => setPicking(side)}>
                    Pick the {SIDE_NAMES[side]} chit
                  </button>
                }
              >
                <span class="badge good">
                  <Icon name="check" /> Picked, face down
                </span>
              </Show>
            </div>
          </div>
        )}
      </For>
      <Show when={SIDES.every(chosen)}>
        <button type="button" class="primary" onClick={() => void props.live.act(reveal('chits'))}>
          Show both chits
        </button>
      </Show>
      <Show when={picking()} keyed>
        {(side) => (
          <Dialog title={`For ${props.players[side].name} alone`} onClose={() => setPicking(undefined)}>
            <GridTable grid={OUTCOMES} wordy />
            <div class="star-pair">
              <For each={CHITS}>
                {(chit) => (
                  <button
                    type="button"
                    class="big"
                    onClick={() => {
                      void props.live.act(chooseChit(side, chit));
                      setPicking(undefined);
                    }}
                  >
                    {CHIT_NAMES[chit]}
                  </button>
                )}
              </For>
            </div>
          </Dialog>
        )}
      </Show>
    </Section>
  );
}
